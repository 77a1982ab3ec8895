#include "views/steps/steps_panel.h"

#include "core/rewrite/lineage.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/steps/pass_list.h"
#include "views/steps/steps_model.h"
#include "views/steps/timeline.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

#include <algorithm>

namespace opscope {

StepsPanel::StepsPanel(Session& session)
    : Panel(session), m_model(new StepsModel(session.conversion(), this)), m_tree(makeTree("steps-list", m_model)),
      m_timeline(new Timeline), m_place(makeNote("steps-place")), m_status(makeNote("steps-status"))
{
    // A row has its ops at the front, and its count or its place at the end.
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setIndentation(m_tree->indentation() * 4 / 5);

    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(StepsModel::Name, QHeaderView::Stretch);
    header->resizeSection(StepsModel::Nodes, fontMetrics().horizontalAdvance("00000") + 28);
    header->resizeSection(StepsModel::Error, fontMetrics().horizontalAdvance(StepsModel::tr("by definition")) + 12);
    // Fixed heights keep the list from jumping under the pointer.
    m_place->setWordWrap(false);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_place->setStyleSheet("font-weight: 600");
    m_status->setFixedHeight(fontMetrics().lineSpacing() * 4 + 6);
    m_status->setAlignment(Qt::AlignTop);
    for (QLabel* label : {m_place, m_status})
        label->setContentsMargins(8, 0, 8, 0);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeStepBar());
    column->addWidget(m_timeline);
    column->addWidget(m_place);
    column->addWidget(m_status);
    column->addWidget(m_tree);
    column->addWidget(makeCheckBar());
    makeRowActions();

    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &StepsPanel::goToRow);
    connect(m_timeline, &QAbstractSlider::actionTriggered, this, [this] { goToRewrite(m_timeline->sliderPosition()); });
    connect(&control(), &ConversionControl::changed, this, &StepsPanel::follow);
    connect(&control(), &ConversionControl::badStepFound, this, &Panel::attentionWanted);
    connect(&session, &Session::stageChanged, this, &StepsPanel::follow);
    connect(&session, &Session::selectionChanged, this, &StepsPanel::updateActions);
    follow();
}

QToolBar* StepsPanel::makeStepBar()
{
    using opscope::addAction;
    const auto position = [this] { return control().state().wantedPosition; };
    m_backwards = {
        addAction(this, "first", tr("Back to the &Start"), Qt::CTRL | Qt::Key_F7, [this] { goToRewrite(0); }),
        addAction(this, "pass-back", tr("Previous P&ass"), Qt::SHIFT | Qt::Key_F7, [this] { goBackAPass(); }),
        addAction(this, "step-back", tr("&Previous Rewrite"), Qt::Key_F7, [this] { goOn(false); }),
    };
    m_forwards = {
        addAction(this, "step-forward", tr("&Next Rewrite"), Qt::Key_F8, [this] { goOn(true); }),
        addAction(this, "pass-forward", tr("Ne&xt Pass"), Qt::SHIFT | Qt::Key_F8,
                  [=, this] { goToPassOf(position()); }),
        addAction(this, "last", tr("To the &End"), Qt::CTRL | Qt::Key_F8,
                  [this] { goToPassOf(control().state().history->steps.size() - 1); }),
    };
    m_touch = addAction(this, "until-touched", tr("Convert &Until the Selection Changes"),
                        Qt::CTRL | Qt::SHIFT | Qt::Key_F8, [this] { goToTouch(); });
    m_touch->setIcon(themedIcon("focus"));
    session().addSelectionAction(m_touch);

    m_byChapter = addAction(this, "by-group", tr("Step &Group by Group"), {}, [this] { m_hasSetStride = true; });
    m_byChapter->setCheckable(true);
    m_byChapter->setIcon(themedIcon("group"));
    m_byChapter->setToolTip(tr("Let F7 and F8 go over a whole group of rewrites"));

    auto* options = new QMenu(tr("&Options"), this);
    options->setObjectName("conversion-options");
    options->setIcon(themedIcon("options"));
    m_keepAsserts = addAction(options, "keep-asserts", tr("&Keep Asserts"), {}, [this] {
        ConversionOptions changed = control().state().options;
        changed.keepAsserts = !changed.keepAsserts;
        control().changeOptions(changed.keepAsserts ? tr("Keep Asserts") : tr("Strip Asserts"), changed);
    });
    m_keepAsserts->setCheckable(true);
    addAction(options, "default-passes", tr("Restore the &Default Passes"), {}, [this] {
        control().changeOptions(tr("Restore the Default Passes"), withDefaultPasses(control().state().options));
    });
    m_showIdle =
        addAction(options, "idle-passes", tr("Show Passes That &Change Nothing"), {}, [this] { arrangeRows(); });
    m_showIdle->setCheckable(true);
    QAction* byBlock = addAction(options, "by-block", tr("Group Rewrites by &Block"), {}, [] {});
    byBlock->setCheckable(true);
    connect(byBlock, &QAction::toggled, this, [this](bool isOn) {
        m_model->setByBlock(isOn);
        arrangeRows();
        follow();
    });
    QWidget::addAction(options->menuAction());

    QToolBar* bar = makeToolBar();
    bar->addActions(m_backwards + m_forwards);
    bar->addAction(m_touch);
    bar->addSeparator();
    bar->addAction(m_byChapter);
    bar->addAction(options->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(options->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    return bar;
}

QToolBar* StepsPanel::makeCheckBar()
{
    using opscope::addAction;
    m_checks = {
        addAction(this, "verify", tr("&Verify"), Qt::Key_F6,
                  [this] {
                      emit attentionWanted();
                      control().verify();
                  }),
        addAction(this, "find-bad-step", tr("Find the First &Bad Step"), Qt::SHIFT | Qt::Key_F6,
                  [this] { control().findBadStep(); }),
    };
    m_checks.front()->setToolTip(
        tr("Run the model after each pass on the present inputs, and show how far the results move (F6)"));
    m_checks.back()->setIcon(themedIcon("search"));
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(m_checks);
    return bar;
}

void StepsPanel::makeRowActions()
{
    using opscope::addAction;
    m_skip = addAction(this, "skip-rewrite", {}, {}, [this] { toggleRewrite(); });
    m_skip->setIcon(themedIcon("bypass"));
    m_confine = addAction(this, "confine-pass", {}, {}, [this] { confinePass(); });
    m_confine->setIcon(themedIcon("filter"));
    m_moves = {addAction(this, "pass-earlier", tr("Run This Pass Ear&lier"), {}, [this] { movePass(-1); }),
               addAction(this, "pass-later", tr("Run This Pass La&ter"), {}, [this] { movePass(1); })};
    m_tree->addActions(QList{m_skip, m_confine} + m_moves);
}

void StepsPanel::goToRewrite(size_t position)
{
    // A key that repeats can ask for more steps than there are before the buttons are disabled.
    if (position <= control().state().history->steps.size())
        control().goToStep({std::max<size_t>(position, 1) - 1, position});
}

void StepsPanel::goOn(bool isForward)
{
    const size_t position = control().state().wantedPosition;
    if (!m_byChapter->isChecked())
        goToRewrite(isForward ? position + 1 : position - 1);
    else if (const StepRange range = isForward ? m_model->chapterAfter(position) : m_model->chapterBefore(position);
             range.to > 0 || !isForward)
        control().goToStep(range);
}

void StepsPanel::goToPassOf(size_t step)
{
    if (step >= control().state().history->steps.size())
        return;
    const PassRun& pass = control().state().history->passOfStep(step);
    control().goToStep({pass.firstStep, pass.endStep});
}

void StepsPanel::goBackAPass()
{
    const size_t position = control().state().wantedPosition;
    const size_t start = position == 0 ? 0 : control().state().history->passOfStep(position - 1).firstStep;
    if (start == 0)
        goToRewrite(0);
    else
        goToPassOf(start - 1);
}

void StepsPanel::goToTouch()
{
    const Selection& selection = state().selection;
    if (const auto step =
            nextStepTouching(*control().state().history, state().stage->position, selection.node, selection.value))
        goToRewrite(*step + 1);
    else
        emit session().noted(tr("No later step changes the selection."));
}

void StepsPanel::goToRow(const QModelIndex& index)
{
    if (m_isFollowing || !index.isValid())
        return;
    const StepRange range = m_model->rangeAt(index);
    const Decline* decline = m_model->declineAt(index);
    control().goToStep(range, {decline && decline->node ? decline->node->id : NodeId::None});
    updateActions();
}

void StepsPanel::toggleRewrite()
{
    const QModelIndex current = m_tree->currentIndex();
    ConversionOptions options = control().state().options;
    if (const Decline* decline = m_model->declineAt(current)) {
        std::erase(options.skippedRewrites, *decline->skipped);
        control().changeOptions(tr("Restore Rewrite"), options);
    } else if (const std::optional<size_t> edit = m_model->stepAt(current)->edit) {
        options.edits.erase(options.edits.begin() + static_cast<ptrdiff_t>(*edit));
        control().changeOptions(tr("Remove Edit"), options);
    } else {
        control().skipRewrite(m_model->rangeAt(current).from);
    }
}

void StepsPanel::confinePass()
{
    const ConversionOptions& options = control().state().options;
    const std::string pass = m_model->groupAt(m_tree->currentIndex()).name;
    const bool frees = options.onlyNodes.contains(pass);
    control().changeOptions(
        (frees ? tr("Apply %1 Everywhere") : tr("Apply %1 to the Selection")).arg(lineText(pass)),
        withPassConfined(options, pass, state().stage->model, frees ? std::vector<NodeId>() : state().selectedNodes));
}

void StepsPanel::movePass(int offset)
{
    const int row = m_tree->currentIndex().row();
    int neighbour = row + offset;
    const auto isPassedOver = [this](int other) {
        const QModelIndex index = m_model->index(other, 0);
        return !m_model->groupAt(index).place || (m_tree->isRowHidden(other, {}) && m_model->isOptional(index));
    };
    while (neighbour > 0 && isPassedOver(neighbour))
        neighbour += offset;
    m_model->movePass(row, neighbour + (offset > 0 ? 1 : 0));
}

void StepsPanel::arrangeRows()
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        const StepsModel::Group& group = m_model->groupAt(index);
        // A pass that the user has steered stays in reach.
        const bool isIdle = group.run && (group.place || group.name == Pass::rules) && m_model->rowCount(index) == 0 &&
                            index != m_tree->currentIndex().siblingAtColumn(0) &&
                            !control().state().options.onlyNodes.contains(group.name);
        m_tree->setRowHidden(row, {}, isIdle && !m_showIdle->isChecked());
        for (int chapter = 0; chapter < std::ssize(group.chapters); ++chapter)
            m_tree->setFirstColumnSpanned(chapter, index, group.chapters[chapter].steps->size() > 1);
    }
}

void StepsPanel::follow()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const ConversionState& conversion = control().state();
    // The pass that the user is steering stays the current row.
    const QModelIndex before = m_tree->currentIndex();
    const auto steered = before.isValid() && !before.parent().isValid() ? m_model->groupAt(before).place : std::nullopt;
    const StepRange range = conversion.history ? state().stage->marked : StepRange();
    const bool isNew = m_model->refresh();
    m_model->setCurrent(range);
    m_tree->setColumnHidden(StepsModel::Error, !conversion.verification);
    m_timeline->setConversion(conversion.history.get(), conversion.verification.get());
    if (!m_timeline->isSliderDown())
        m_timeline->setValue(static_cast<int>(conversion.wantedPosition));

    for (int row = 0; isNew && steered && row < m_model->rowCount(); ++row) {
        if (const QModelIndex index = m_model->index(row, 0); m_model->groupAt(index).place == steered)
            m_tree->setCurrentIndex(index);
    }
    if (isNew)
        arrangeRows();
    constexpr size_t mostSingleSteps = 60;
    if (isNew && !m_hasSetStride && conversion.history)
        m_byChapter->setChecked(conversion.history->steps.size() > mostSingleSteps);
    const QModelIndex current = m_tree->currentIndex();
    const StepRange shown = m_model->rangeAt(current);
    const bool fits = current.isValid() && (shown == range || shown == StepRange{range.to, range.to});
    if (!fits && range.to == conversion.wantedPosition) {
        const QModelIndex next = m_model->indexOfRange(range);
        for (QModelIndex above = current.parent(); above.isValid(); above = above.parent()) {
            if (above != next.parent() && above != next.parent().parent())
                m_tree->collapse(above);
        }
        m_tree->setCurrentIndex(next);
        m_tree->scrollTo(next, QAbstractItemView::PositionAtCenter);
    }

    const QModelIndex row = m_tree->currentIndex();
    QString place =
        conversion.history ? tr("Step %L1 of %L2").arg(range.to).arg(conversion.history->steps.size()) : QString();
    if (row.isValid() && (row.parent().isValid() || row.row() > 0))
        place += " · " + lineText(m_model->groupAt(row).name);
    m_place->setText(place);
    m_status->setText(statusText());
    m_status->setToolTip(toolTipText(m_status->text()));
    updateActions();
}

void StepsPanel::updateActions()
{
    const ConversionState& conversion = control().state();
    const bool isSettled = conversion.history && !conversion.isConverting;
    for (QAction* action : m_backwards)
        action->setEnabled(conversion.history && conversion.wantedPosition > 0);
    for (QAction* action : m_forwards)
        action->setEnabled(conversion.history && conversion.wantedPosition < conversion.history->steps.size());
    for (QAction* action : m_checks)
        action->setEnabled(isSettled && !conversion.history->steps.empty());
    m_touch->setEnabled(conversion.history && !state().selection.isEmpty());
    m_keepAsserts->setChecked(conversion.options.keepAsserts);

    const QModelIndex current = m_tree->currentIndex();
    const Step* step = m_model->stepAt(current);
    const Decline* decline = m_model->declineAt(current);
    const bool isSkipped = decline && decline->skipped;
    m_skip->setText(isSkipped            ? tr("Restore This &Rewrite")
                    : step && step->edit ? tr("&Remove This Edit")
                                         : tr("Skip This &Rewrite"));
    m_skip->setEnabled(isSettled && (isSkipped || (step && step->rewrite.rule != PassRun::boundary)));

    const bool isOptional = isSettled && m_model->isOptional(current);
    const bool isConfined = isOptional && conversion.options.onlyNodes.contains(m_model->groupAt(current).name);
    m_confine->setText(isConfined ? tr("Appl&y This Pass Everywhere") : tr("Appl&y This Pass to the Selection Only"));
    m_confine->setEnabled(isConfined || (isOptional && !state().selectedNodes.empty()));
    m_moves.front()->setEnabled(isOptional && current.row() > 1);
    m_moves.back()->setEnabled(isOptional && m_model->isOptional(current.siblingAtRow(current.row() + 1)));
}

QString StepsPanel::statusText() const
{
    const ConversionState& conversion = control().state();
    if (conversion.isConverting)
        return tr("Converting…");
    if (!conversion.history)
        return tr("The conversion was stopped. Change an option to run it again.");
    const QModelIndex current = m_tree->currentIndex();
    if (current.isValid() && (current.parent().isValid() || current.row() > 0))
        return (m_model->explanationAt(current) + '\n' + m_model->placeAt(current)).trimmed();
    return conversion.history->steps.empty() ? tr("The passes find nothing to change.")
                                             : tr("The model as it was opened. Press F8 to begin.");
}

} // namespace opscope
