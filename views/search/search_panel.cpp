#include "views/search/search_panel.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/search/matches_model.h"
#include "views/search/query_box.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

SearchPanel::SearchPanel(Session& session)
    : Panel(session), m_model(new MatchesModel(this)),
      m_box(new QueryBox("search-box", "search", tr("Name, op, shape or a pasted error"))),
      m_tree(makeTree("search-list", m_model)), m_count(makeNote("search-count")), m_note(makeNote("search-note")),
      m_syntax(makeNote("search-syntax"))
{
    makeActions();
    layOut();
    session.watch(m_lane);

    const auto invalidate = [this] {
        m_isStale = true;
        refresh();
    };
    connect(m_box, &QLineEdit::textChanged, this, [=, this] {
        m_isNewText = true;
        m_wantedStep = 0;
        invalidate();
    });
    connect(m_box, &QLineEdit::returnPressed, this, [this] { step(1); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_isFollowing)
            goTo(index);
        showCount();
    });
    connect(m_tree, &QTreeView::activated, this, &SearchPanel::goTo);
    connect(this, &Panel::cameIntoView, this, &SearchPanel::refresh);
    connect(&m_lane, &JobLane::abandoned, this, [this] { m_isStale = true; });
    connect(&session, &Session::modelChanged, this, [this] {
        m_lane.cancel();
        m_model->setResult({}, {});
        m_box->clear();
    });
    connect(&session, &Session::stageChanged, this, invalidate);
    connect(&session, &Session::selectionChanged, this, &SearchPanel::followSelection);
}

void SearchPanel::makeActions()
{
    using opscope::addAction;
    const auto takeFocus = [this] {
        emit attentionWanted();
        m_box->setFocus();
        m_box->selectAll();
    };
    addAction(this, "search", tr("&Search"), QKeySequence::Find, takeFocus);
    m_matchActions = {
        addAction(this, "previous", tr("Pre&vious Match"), Qt::SHIFT | Qt::Key_F3, [this] { step(-1); }),
        addAction(this, "next", tr("&Next Match"), Qt::Key_F3, [this] { step(1); }),
        addAction(m_tree, "select-all", tr("Select All Matches in the Graph"), {}, [this] { selectMatches(); }),
    };
    addAction(this, "paste", tr("Go to Pasted &Error"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, [=, this] {
        takeFocus();
        m_box->setText(QGuiApplication::clipboard()->text());
        m_isNewText = true;
        step(1);
    });
    m_help = addAction(m_syntax, "help", tr("Show What Can Be Searched"), {}, [this] { showCount(); });
    m_help->setCheckable(true);
    for (const auto& [key, direction] :
         {std::pair(QKeySequence(Qt::SHIFT | Qt::Key_Return), -1), std::pair(QKeySequence(Qt::Key_Up), -1),
          std::pair(QKeySequence(Qt::Key_Down), 1)})
        new QShortcut(
            key, m_box, [this, way = direction] { step(way); }, Qt::WidgetShortcut);
}

void SearchPanel::layOut()
{
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, fontMetrics().horizontalAdvance("ReduceMean") + 20);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_count->setWordWrap(false);
    m_syntax->setTextFormat(Qt::RichText);
    m_syntax->setText(QueryBox::syntax() + "<p>" +
                      tr("Or paste an error from ONNX Runtime, TensorFlow, tf2onnx or TensorRT.") + "</p>");
    m_syntax->setForegroundRole(QPalette::PlaceholderText);
    m_syntax->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_syntax->setAlignment(Qt::AlignTop);
    m_syntax->hide();
    tint(m_note, &Theme::side);
    m_note->hide();

    QToolBar* bar = makeToolBar();
    bar->addActions(m_matchActions);
    bar->addAction(m_help);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 8, 8, 0);
    top->addWidget(m_box);
    auto* status = new QHBoxLayout;
    status->addWidget(m_count, 1);
    status->addWidget(bar);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addLayout(status);
    column->addWidget(m_note);
    column->addWidget(m_syntax, 1);
    column->addWidget(m_tree, 1);
}

void SearchPanel::refresh()
{
    if (!m_isStale || !state().stage || !isOnShow())
        return;
    m_isStale = false;
    m_lane.start(tr("Searching"), [this, stage = state().stage, text = m_box->text().toStdString()] {
        return [this, stage, result = search(text, stage->model, stage->registry, stage->facts)]() mutable {
            m_model->setResult(stage, std::move(result));
            showResult();
        };
    });
}

void SearchPanel::showResult()
{
    const SearchResult& result = m_model->result();
    for (int group = 0; group < m_model->rowCount(); ++group)
        m_tree->setFirstColumnSpanned(group, {}, true);
    m_tree->expandToDepth(0);
    m_note->setText(sentence(lineText(result.note)));
    m_note->setVisible(!result.note.empty());
    for (QAction* action : m_matchActions)
        action->setEnabled(result.count() > 0);
    if (m_isNewText && !m_box->text().isEmpty())
        m_help->setChecked(false);
    followSelection();
    showCount();
    // A pasted message jumps by itself, but words that are being typed do not.
    const int wanted = std::exchange(m_wantedStep, 0);
    if (wanted != 0 || (m_isNewText && result.isMessage && result.best))
        step(wanted != 0 ? wanted : 1);
}

void SearchPanel::showCount()
{
    const auto count = static_cast<qint64>(m_model->result().count());
    const std::optional<int64_t> number = m_model->numberAt(m_tree->currentIndex());
    const QString total = QString::number(count);
    if (m_box->text().trimmed().isEmpty())
        m_count->setText(tr("Try op:Conv, 56x56 or axis=1"));
    else if (number)
        m_count->setText(tr("%1 of %2").arg(QString::number(*number + 1), total));
    else
        m_count->setText(count == 0 ? tr("No match") : count == 1 ? tr("1 match") : tr("%1 matches").arg(total));
    const bool showsSyntax = m_help->isChecked() || count == 0;
    m_syntax->setVisible(showsSyntax);
    m_tree->setVisible(!showsSyntax);
}

void SearchPanel::followSelection()
{
    if (m_model->selectionAt(m_tree->currentIndex()) == state().selection)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentIndex(m_model->indexOfSelection(state().selection));
}

void SearchPanel::step(int direction)
{
    emit attentionWanted();
    refresh();
    if (m_isStale || m_lane.isBusy()) {
        m_wantedStep = direction;
        return;
    }
    const auto count = static_cast<int64_t>(m_model->result().count());
    if (count == 0)
        return;
    const std::optional<int64_t> number = m_model->numberAt(m_tree->currentIndex());
    if (direction > 0 && (m_isNewText || !number))
        goTo(m_model->indexOfBest());
    else
        goTo(m_model->indexOfNumber((number.value_or(0) + direction + count) % count));
}

void SearchPanel::goTo(const QModelIndex& index)
{
    const Selection selection = m_model->selectionAt(index);
    if (selection.isEmpty())
        return;
    m_isNewText = false;
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentIndex(index);
    session().reveal(selection);
}

void SearchPanel::selectMatches()
{
    const Model& model = state().stage->model;
    const GraphId shown = graphAt(model, state().path);
    std::vector<NodeId> nodes;
    for (const MatchGroup& group : m_model->result().groups) {
        for (const Match& match : group.matches) {
            if (const auto& node = model.find(match.node); node && node->graph == shown)
                nodes.push_back(match.node);
        }
    }
    session().selectNodes(std::move(nodes));
}

} // namespace opscope
