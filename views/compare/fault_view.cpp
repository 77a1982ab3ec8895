#include "views/compare/fault_view.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/compare/compared_graph.h"
#include "views/compare/comparison_report.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace opscope {

FaultView::FaultView(Session& session)
    : m_failure(makeNote("fault-failure")), m_remedyRow(new QWidget),
      m_remedy(makeNote("fault-remedy")), m_graphs{new ComparedGraph(session, "fault-before"),
                                                   new ComparedGraph(session, "fault-after")}
{
    for (QLabel* label : {m_failure, m_remedy}) {
        label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    auto* copy = new QPushButton(tr("Copy"));
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_remedy->text()); });
    auto* row = new QHBoxLayout(m_remedyRow);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(new QLabel(tr("To avoid it:")));
    row->addWidget(m_remedy, 1);
    row->addWidget(copy);
    auto* graphs = new QSplitter;
    for (ComparedGraph* graph : m_graphs)
        graphs->addWidget(graph);
    graphs->setSizes({1000, 1000});
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_failure);
    column->addWidget(m_remedyRow);
    column->addWidget(graphs, 1);
    column->addStretch();
}

bool FaultView::setReport(const ComparisonReport* report)
{
    const RuntimeFault fault = report ? report->comparison.fault.value_or(RuntimeFault()) : RuntimeFault();
    m_failure->setText(QString::fromStdString(fault.failure));
    m_failure->setVisible(!fault.failure.empty());
    m_remedy->setText(QString::fromStdString(fault.remedy));
    m_remedyRow->setVisible(!fault.remedy.empty());
    for (const size_t side : {0, 1}) {
        const std::vector<NodeId>& nodes = (side == 0 ? fault.before : fault.after).nodes;
        const auto stage = report ? report->rewriting[side] : nullptr;
        m_graphs[side]->setStage(
            stage, (side == 0 ? tr("Without %1") : tr("With %1")).arg(lineText(join(fault.optimizers, " + "))));
        m_graphs[side]->setVisible(stage != nullptr);
        if (stage && !nodes.empty())
            m_graphs[side]->reveal({nodes.front()}, nodes);
    }
    return !fault.failure.empty() || !fault.remedy.empty();
}

} // namespace opscope
