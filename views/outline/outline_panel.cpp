#include "views/outline/outline_panel.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/outline/outline_model.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTimer>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

OutlinePanel::OutlinePanel(Session& session)
    : Panel(session), m_model(new OutlineModel(this)), m_search(new QLineEdit),
      m_tree(makeTree("outline-list", m_model)), m_nothingFound(makeNote("outline-note"))
{
    m_search->setObjectName("search-box");
    m_search->setPlaceholderText(tr("Search names and ops"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search", Theme::current().faintText), QLineEdit::LeadingPosition);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(10);
    m_tree->setTextElideMode(Qt::ElideLeft);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, 100);
    m_nothingFound->setText(tr("Nothing matches."));
    m_nothingFound->hide();
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_search);
    column->addWidget(m_nothingFound);
    column->addWidget(m_tree);

    opscope::addAction(this, "search", tr("&Search"), QKeySequence::Find, [this] {
        emit attentionWanted();
        m_search->setFocus();
        m_search->selectAll();
    });
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(120);
    connect(m_search, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &OutlinePanel::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this, pause] {
        if (pause->isActive())
            refresh();
        pause->stop();
        goToNextMatch();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (const Selection selection = m_model->selectionAt(index); !m_isFollowing && !selection.isEmpty())
            this->session().reveal(selection);
    });
    connect(&session, &Session::modelChanged, m_search, &QLineEdit::clear);
    connect(&session, &Session::stageChanged, this, &OutlinePanel::refresh);
    connect(&session, &Session::selectionChanged, this, &OutlinePanel::followSelection);
}

void OutlinePanel::showEvent(QShowEvent*)
{
    refresh();
}

void OutlinePanel::refresh()
{
    if (!state().stage || !isVisible())
        return;
    m_model->setContents(state().stage, m_search->text());
    for (int group = 0; group < m_model->rowCount(); ++group)
        m_tree->setFirstColumnSpanned(group, {}, true);
    m_tree->expandAll();
    m_nothingFound->setVisible(m_model->rowCount() == 0 && !m_search->text().isEmpty());
    followSelection();
}

void OutlinePanel::followSelection()
{
    if (m_model->selectionAt(m_tree->currentIndex()) == state().selection)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentIndex(m_model->indexOfSelection(state().selection));
}

void OutlinePanel::goToNextMatch()
{
    QModelIndex next = m_tree->indexBelow(m_tree->currentIndex());
    if (!next.isValid())
        next = m_model->index(0, 0);
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentIndex(next.parent().isValid() ? next : m_model->index(0, 0, next));
    session().reveal(m_model->selectionAt(m_tree->currentIndex()));
}

} // namespace opscope
