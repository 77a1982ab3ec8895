#include "views/findings/findings_panel.h"

#include "core/rewrite/target.h"
#include "views/common/widgets.h"
#include "views/findings/finding_delegate.h"
#include "views/findings/findings_model.h"
#include "views/findings/target_choice.h"
#include "views/steps/conversion_control.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

FindingsPanel::FindingsPanel(Session& session)
    : Panel(session), m_model(new FindingsModel(this)), m_tree(makeTree("findings-list", m_model)),
      m_allClear(makeEmptyNote("findings-note", m_tree->viewport())), m_target(new TargetChoice(session))
{
    auto* delegate = new FindingDelegate(m_tree);
    m_tree->setItemDelegate(delegate);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(false);
    m_tree->setAutoScroll(false);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_allClear->setText(tr("No findings.\nEvery op is supported, and there are no asserts or control edges."));
    makeColumn(this)->addWidget(m_tree);
    layout()->addWidget(m_target);
    connect(m_target, &TargetChoice::changed, this, &FindingsPanel::refresh);

    const auto mend = [this](const QModelIndex& index) {
        if (const Finding* finding = m_model->findingAt(index); finding && finding->kind == FindingKind::UnsupportedOp)
            mendFinding(this->session(), *finding);
    };
    connect(delegate, &FindingDelegate::actionClicked, this, mend);
    opscope::addAction(m_tree, "mend", tr("Mend"), Qt::Key_Return, [=, this] {
        mend(m_tree->currentIndex());
    })->setShortcutContext(Qt::WidgetShortcut);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        const Finding* finding = m_model->findingAt(index);
        if (finding && !m_isFollowing)
            this->session().reveal({finding->node});
        // Scrolling under a pressed mouse would move the button away from it.
        if (!m_tree->viewport()->rect().intersects(m_tree->visualRect(index)))
            m_tree->scrollTo(index);
    });
    const auto remember = [this](const QModelIndex& group) {
        if (!m_isFollowing)
            m_isOpen[m_model->kindOfGroup(group.row())] = m_tree->isExpanded(group);
    };
    connect(m_tree, &QTreeView::expanded, this, remember);
    connect(m_tree, &QTreeView::collapsed, this, remember);
    session.watch(m_lane);
    connect(&session.conversion(), &ConversionControl::changed, this, &FindingsPanel::followConversion);
    connect(&session, &Session::stageChanged, this, &FindingsPanel::refresh);
    connect(&session, &Session::selectionChanged, this, &FindingsPanel::followSelection);
}

void FindingsPanel::followConversion()
{
    const ConversionState& conversion = session().conversion().state();
    if (std::exchange(m_history, conversion.history) == conversion.history)
        return;
    m_lane.cancel();
    if (!std::exchange(m_unconverted, {}).empty())
        refresh();
    if (!m_history)
        return;
    m_lane.start(tr("Checking the conversion"), [this, history = m_history, registry = conversion.registry] {
        return [this, obstacles = targets().front().obstacles(*history, registry)] {
            // Unsupported ops are listed already, and others may be left only because of them.
            if (obstacles.empty() || obstacles.front().kind == FindingKind::UnsupportedOp)
                return;
            m_unconverted = obstacles;
            refresh();
        };
    });
}

std::vector<Finding> FindingsPanel::unconvertedHere() const
{
    // A new stage is announced before its history is.
    if (m_history != session().conversion().state().history)
        return {};
    std::vector<Finding> findings = m_unconverted;
    for (Finding& finding : findings)
        finding.node = counterpartOf(state().stage->model, m_history->result.node(finding.node)).node;
    return findings;
}

void FindingsPanel::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    std::vector<Finding> more = unconvertedHere();
    std::ranges::copy(m_target->findings(), std::back_inserter(more));
    m_model->setStage(state().stage, std::move(more));
    m_allClear->setVisible(m_model->rowCount() == 0);
    for (int group = 0; group < m_model->rowCount(); ++group) {
        const FindingKind kind = m_model->kindOfGroup(group);
        const QModelIndex index = m_model->index(group, 0);
        constexpr int mostShownAtOnce = 200;
        const bool isLong =
            kind == FindingKind::ControlEdge || ((kind == FindingKind::Unconverted || kind == FindingKind::Target) &&
                                                 m_model->rowCount(index) > mostShownAtOnce);
        m_tree->setExpanded(index, m_isOpen.contains(kind) ? m_isOpen[kind] : !isLong);
    }
    followSelection();
}

void FindingsPanel::followSelection()
{
    const Finding* current = m_model->findingAt(m_tree->currentIndex());
    if (current && current->node == state().selection.node)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex index = m_model->firstIndexOf(state().selection.node);
    m_tree->setCurrentIndex(m_tree->isExpanded(index.parent()) ? index : QModelIndex());
}

void mendFinding(Session& session, const Finding& finding)
{
    const OpId op = session.state().stage->model.node(finding.node).op;
    if (finding.suggestion)
        session.conversion().mapOp(op, *finding.suggestion);
    else
        emit session.conversion().mappingWanted(op);
}

} // namespace opscope
