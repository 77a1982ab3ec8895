#include "views/findings/findings_panel.h"

#include "views/common/widgets.h"
#include "views/findings/finding_delegate.h"
#include "views/findings/findings_model.h"
#include "views/steps/conversion_control.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

FindingsPanel::FindingsPanel(Session& session)
    : Panel(session), m_model(new FindingsModel(this)), m_tree(makeTree("findings-list", m_model)),
      m_allClear(makeEmptyNote("findings-note", m_tree->viewport()))
{
    auto* delegate = new FindingDelegate(m_tree);
    m_tree->setItemDelegate(delegate);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(false);
    m_tree->setAutoScroll(false);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_allClear->setText(tr("No findings.\nEvery op is supported, and there are no asserts or control edges."));
    makeColumn(this)->addWidget(m_tree);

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
    connect(&session, &Session::stageChanged, this, &FindingsPanel::refresh);
    connect(&session, &Session::selectionChanged, this, &FindingsPanel::followSelection);
}

void FindingsPanel::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->setStage(state().stage);
    m_allClear->setVisible(m_model->rowCount() == 0);
    for (int group = 0; group < m_model->rowCount(); ++group) {
        const FindingKind kind = m_model->kindOfGroup(group);
        m_tree->setExpanded(m_model->index(group, 0),
                            m_isOpen.contains(kind) ? m_isOpen[kind] : kind != FindingKind::ControlEdge);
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
