#include "views/compare/diff_window.h"

#include "core/compare/diff/alignment.h"
#include "core/ir/walk.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/compare/compared_graph.h"
#include "views/table/sheet_view.h"
#include "views/values/tensor_viewer.h"

#include <QLabel>
#include <QScreen>
#include <QSplitter>
#include <QVBoxLayout>

namespace opscope {
namespace {

NodeId nodeOn(const ModelChange& change, size_t side)
{
    return side == 0 ? change.a : change.b;
}

/// The graphs on show are the main ones, where a node in a body counts for its owner.
NodeId shownNode(const Model& model, NodeId node)
{
    return node == NodeId::None ? node : enclosingNode(model, node, model.mainGraph().id);
}

std::shared_ptr<const Stage> withChanges(Stage stage, const ModelDiff& diff, size_t side)
{
    for (const ModelChange& change : diff.changes) {
        const NodeId own = nodeOn(change, side);
        if (const NodeId node = shownNode(stage.model, own); node != NodeId::None) {
            Marks& marks = stage.marks[node];
            marks.changed = true;
            marks.added = marks.added || (node == own && change.kind == ModelChange::Kind::Added);
            marks.removed = marks.removed || (node == own && change.kind == ModelChange::Kind::Removed);
        }
        if (change.kind == ModelChange::Kind::Weight)
            stage.newWeights.insert(side == 0 ? change.valueA : change.valueB);
    }
    return std::make_shared<const Stage>(std::move(stage));
}

} // namespace

DiffWindow::DiffWindow(Session& session, const QString& title, const QString& otherTitle, std::function<Model()> open,
                       QWidget* parent)
    : QMainWindow(parent), m_headline(makeNote("diff-headline")), m_graphs{new ComparedGraph(session, "diff-a"),
                                                                           new ComparedGraph(session, "diff-b")},
      m_changes(new SheetView(session, "changes", {})), m_detail(new QWidget), m_message(makeNote("diff-message")),
      m_weights(new TensorViewer)
{
    setObjectName("diff-window");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Changes from %1 to %2 – opscope").arg(title, otherTitle));
    session.watch(m_lane);
    m_headline->setStyleSheet("font-weight: 600");
    m_headline->setContentsMargins(8, 9, 8, 9);
    m_headline->setText(tr("Looking for changes…"));
    m_weights->setObjectName("diff-weights");
    m_weights->attachTo(session);
    QVBoxLayout* detail = makeColumn(m_detail);
    detail->addWidget(m_message, 0, Qt::AlignTop);
    detail->addWidget(m_weights, 1);
    auto* rows = new QSplitter(Qt::Vertical);
    for (const auto& [left, right] : {std::pair<QWidget*, QWidget*>(m_graphs[0], m_graphs[1]),
                                      std::pair<QWidget*, QWidget*>(m_changes, m_detail)}) {
        auto* row = new QSplitter;
        row->addWidget(left);
        row->addWidget(right);
        row->setSizes({1000, 1000});
        rows->addWidget(row);
    }
    m_weights->hide();
    rows->setSizes({1200, 800});
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    column->addWidget(m_headline);
    column->addWidget(rows, 1);
    resize(QSize(1400, 900).boundedTo(screen()->availableSize()));
    opscope::addAction(this, "diff-close", tr("Close"), QKeySequence::Close, [this] { close(); });

    for (const size_t side : {0, 1})
        connect(m_graphs[side], &ComparedGraph::selected, this,
                [this, side](const Selection& selection) { followSelection(side, selection); });
    connect(m_changes, &SheetView::itemChosen, this, &DiffWindow::showChange);
    connect(m_changes, &SheetView::orderChanged, this, &DiffWindow::showSheet);
    connect(&m_lane, &JobLane::abandoned, this, [this] {
        m_headline->setText(m_headline->foregroundRole() == QPalette::BrightText ? m_headline->text()
                                                                                 : tr("The comparison was cancelled."));
    });
    connect(&m_lane, &JobLane::failed, this, [this](const QString& message) {
        m_headline->setForegroundRole(QPalette::BrightText);
        m_headline->setText(message);
    });
    m_lane.start(tr("Comparing with %1").arg(otherTitle), [=, this, open = std::move(open),
                                                           model = session.state().original,
                                                           registry = session.state().stage->registry] {
        Model other = open();
        const ModelDiff diff = diffModels(*model, other);
        const auto report =
            std::make_shared<const Report>(Report{diff,
                                                  {withChanges(makeStage(*model, registry), diff, 0),
                                                   withChanges(makeStage(std::move(other), registry), diff, 1)}});
        return [=, this] {
            m_report = report;
            m_headline->setText(QString::fromStdString(headlineOf(report->diff)));
            m_graphs[0]->setStage(report->stages[0], tr("Before: %1").arg(title));
            m_graphs[1]->setStage(report->stages[1], tr("After: %1").arg(otherTitle));
            m_changes->parentWidget()->setVisible(!report->diff.changes.empty());
            showSheet();
            if (!report->diff.changes.empty()) {
                m_changes->showItem(0);
                showChange(0);
            }
        };
    });
}

void DiffWindow::showSheet()
{
    if (!m_report)
        return;
    const Report* report = m_report.get();
    const auto column = [report](const QString& key, const QString& title,
                                 const std::function<std::string(const ModelChange&)>& text) {
        return Sheet::Column{key, title, Sheet::Format::Text,
                             [=](size_t item) { return text(report->diff.changes[item]); }};
    };
    const auto labelOn = [report](size_t side) {
        return [=](const ModelChange& change) {
            const Model& model = report->stages[side]->model;
            return nodeOn(change, side) == NodeId::None ? std::string() : model.label(model.node(nodeOn(change, side)));
        };
    };
    Sheet sheet{{column("kind", tr("Change"), [](const ModelChange& change) { return titleOf(change.kind); }),
                 column("a", tr("Before"), labelOn(0)), column("b", tr("After"), labelOn(1)),
                 column("message", tr("What"), &ModelChange::message)}};
    for (size_t i = 0; i < report->diff.changes.size(); ++i)
        sheet.rows.push_back(i);
    m_changes->setSorted(std::move(sheet), m_report);
}

void DiffWindow::showChange(size_t index)
{
    const ModelChange& change = m_report->diff.changes.at(index);
    std::array<TensorViewer::Face, 2> faces{TensorViewer::Face{tr("Before"), {}}, TensorViewer::Face{tr("After"), {}}};
    for (const size_t side : {0, 1}) {
        const Model& model = m_report->stages[side]->model;
        const ValueId value = side == 0 ? change.valueA : change.valueB;
        NodeId node = nodeOn(change, side);
        // Where a side lacks the node, it shows the nearest one before that both have.
        const Model& other = m_report->stages[1 - side]->model;
        if (const NodeId theirs = nodeOn(change, 1 - side); node == NodeId::None && theirs != NodeId::None) {
            for (const NodeId id : ancestors(other, {theirs}).nodes)
                node = m_report->diff.partners.contains(id) ? m_report->diff.partners.at(id) : node;
        }
        m_graphs[side]->reveal(node == NodeId::None ? Selection{NodeId::None, value}
                                                    : Selection{shownNode(model, node)});
        if (change.kind == ModelChange::Kind::Weight)
            faces[side].data = fixedTensor(model, value);
    }
    m_message->setText(lineText(change.message));
    m_weights->setVisible(change.kind == ModelChange::Kind::Weight);
    if (change.kind == ModelChange::Kind::Weight && faces[0].data.tensor().shape() == faces[1].data.tensor().shape()) {
        m_weights->setPair(faces[0], faces[1]);
        m_weights->showElement(change.worstElement);
    } else if (change.kind == ModelChange::Kind::Weight) {
        m_weights->setFaces({faces.begin(), faces.end()});
    }
}

void DiffWindow::followSelection(size_t side, const Selection& selection)
{
    const std::vector<ModelChange>& changes = m_report->diff.changes;
    const auto change = std::ranges::find_if(changes, [&](const ModelChange& some) {
        return selection.node != NodeId::None && nodeOn(some, side) == selection.node;
    });
    const auto partner = m_report->diff.partners.find(selection.node);
    m_changes->showItem(change == changes.end() ? std::nullopt : std::optional<size_t>(change - changes.begin()));
    if (change != changes.end())
        return showChange(change - changes.begin());
    m_weights->hide();
    m_message->clear();
    m_graphs[1 - side]->reveal(partner == m_report->diff.partners.end() ? Selection() : Selection{partner->second});
}

} // namespace opscope
