#include "views/runtimes/numbers_dialog.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/graph/graph_control.h"
#include "views/table/sheet_view.h"

#include <QComboBox>
#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace opscope {

NumbersDialog::NumbersDialog(Session& session, const QString& title, std::function<NodeNumbers(const Model&)> make,
                             QWidget* parent)
    : QDialog(parent), m_session(session), m_summary(makeNote("numbers-summary")), m_colours(new QComboBox),
      m_table(new SheetView(session, "profile", {"time", Qt::DescendingOrder}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize(900, 340);
    move(parent->geometry().bottomRight() - QPoint(width() + 24, height() + 48));
    m_summary->setText(tr("Working…"));
    m_colours->setObjectName("numbers-colours");
    m_colours->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_colours->setAccessibleName(tr("Colour by"));
    QToolBar* bar = makeToolBar();
    bar->addActions(m_table->actions());
    auto* head = new QHBoxLayout;
    head->setSpacing(6);
    head->addWidget(m_summary, 1);
    head->addWidget(new QLabel(tr("Colour by")));
    head->addWidget(m_colours);
    head->addWidget(bar);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(head);
    column->addWidget(m_table, 1);

    connect(&session, &Session::stageChanged, this, &QDialog::reject);
    connect(m_colours, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_session.graph().setColouring(m_numbers.measures.at(index)); });
    connect(m_table, &SheetView::orderChanged, this, [this] { m_table->setSorted(m_numbers.sheet); });
    connect(m_table, &SheetView::itemChosen, this, [this](size_t item) {
        if (const std::vector<NodeId>& nodes = m_numbers.nodes[item]; !nodes.empty()) {
            m_session.reveal({nodes.front()});
            m_session.selectNodes(nodes, {nodes.front()});
        }
    });
    connect(&m_lane, &JobLane::failed, this, [this](const QString& message) { m_summary->setText(sentence(message)); });
    session.watch(m_lane);
    m_lane.start(title, [this, make = std::move(make), stage = session.state().stage] {
        return [this, numbers = make(stage->model)] { showNumbers(numbers); };
    });
}

void NumbersDialog::showNumbers(NodeNumbers numbers)
{
    m_numbers = std::move(numbers);
    m_summary->setText(m_numbers.summary);
    m_table->setSorted(m_numbers.sheet);
    for (const auto& measure : m_numbers.measures)
        m_colours->addItem(measure->title);
}

} // namespace opscope
