#include "views/steps/steps_panel.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"
#include "views/steps/steps_model.h"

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
    : Panel(session), m_model(new StepsModel(this)), m_tree(makeTree("steps-list", m_model)),
      m_status(makeNote("steps-status"))
{
    using opscope::addAction;
    const auto position = [this] { return control().state().wantedPosition; };
    m_backwards = {
        addAction(this, "first", tr("Back to the &Start"), Qt::CTRL | Qt::Key_F7, [this] { goToRewrite(0); }),
        addAction(this, "pass-back", tr("Previous P&ass"), Qt::SHIFT | Qt::Key_F7, [this] { goBackAPass(); }),
        addAction(this, "step-back", tr("&Previous Rewrite"), Qt::Key_F7, [=, this] { goToRewrite(position() - 1); }),
    };
    m_forwards = {
        addAction(this, "step-forward", tr("&Next Rewrite"), Qt::Key_F8, [=, this] { goToRewrite(position() + 1); }),
        addAction(this, "pass-forward", tr("Ne&xt Pass"), Qt::SHIFT | Qt::Key_F8,
                  [=, this] { goToPassOf(position()); }),
        addAction(this, "last", tr("To the &End"), Qt::CTRL | Qt::Key_F8,
                  [this] { goToPassOf(control().state().history->steps.size() - 1); }),
    };
    auto* options = new QMenu(tr("&Options"), this);
    options->setObjectName("conversion-options");
    options->setIcon(themedIcon("options"));
    options->setToolTipsVisible(true);
    connect(options, &QMenu::aboutToShow, this, [=, this] { fillOptions(options); });
    QWidget::addAction(options->menuAction());

    QToolBar* bar = makeToolBar();
    bar->addActions(m_backwards + m_forwards);
    bar->addSeparator();
    bar->addAction(options->menuAction());
    auto* optionsButton = static_cast<QToolButton*>(bar->widgetForAction(options->menuAction()));
    optionsButton->setPopupMode(QToolButton::InstantPopup);
    optionsButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, 56);
    // A fixed height keeps the list from jumping under the pointer.
    m_status->setFixedHeight(fontMetrics().lineSpacing() * 3 + 10);
    m_status->setAlignment(Qt::AlignTop);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(m_status);
    column->addWidget(m_tree);

    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &StepsPanel::goToRow);
    connect(&control(), &ConversionControl::changed, this, &StepsPanel::takeConversion);
    connect(&session, &Session::stageChanged, this, &StepsPanel::followStage);
    followStage();
}

void StepsPanel::goToRewrite(size_t position)
{
    // A key that repeats can ask for more steps than there are before the buttons are disabled.
    if (position <= control().state().history->steps.size())
        control().goToStep(position, std::max<size_t>(position, 1) - 1);
}

void StepsPanel::goToPassOf(size_t step)
{
    if (step >= control().state().history->steps.size())
        return;
    const PassRun& pass = control().state().history->passOfStep(step);
    control().goToStep(pass.endStep, pass.firstStep);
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

void StepsPanel::goToRow(const QModelIndex& index)
{
    if (m_isFollowing || !index.isValid())
        return;
    const StepsModel::Range range = m_model->rangeAt(index);
    m_toReveal = m_model->declineAt(index) ? m_model->declineAt(index)->node->id : NodeId::None;
    control().goToStep(range.to, range.from);
}

void StepsPanel::fillOptions(QMenu* menu)
{
    const auto addToggle = [=, this](const QString& text, bool isOn,
                                     const std::function<void(ConversionOptions&)>& flip) {
        QAction* action = menu->addAction(text, this, [=, this] {
            ConversionOptions options = control().state().options;
            flip(options);
            control().setOptions(options);
        });
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    const auto isOn = [](const ConversionOptions& options, const Pass& pass) {
        return options.passes.empty() ? pass.isDefault : std::ranges::count(options.passes, pass.name) > 0;
    };

    menu->clear();
    addToggle(tr("Keep Asserts"), control().state().options.keepAsserts,
              [](ConversionOptions& o) { o.keepAsserts = !o.keepAsserts; });
    menu->addSection(tr("Passes"));
    const std::vector<Pass> passes = allPasses();
    for (const Pass& pass : passes) {
        QAction* action =
            addToggle(lineText(pass.name), isOn(control().state().options, pass), [=](ConversionOptions& options) {
                std::vector<std::string> names;
                for (const Pass& other : passes) {
                    if (isOn(options, other) != (other.name == pass.name))
                        names.push_back(other.name);
                }
                options.passes = names;
            });
        action->setToolTip(lineText(pass.summary));
        action->setEnabled(&pass != &passes.back());
    }
}

void StepsPanel::takeConversion()
{
    m_model->setConversion(control().state().history);
    followStage();
}

void StepsPanel::followStage()
{
    const auto& conversion = control().state().history;
    const StepsModel::Range range =
        conversion ? StepsModel::Range{state().stage->markedFrom, state().stage->position} : StepsModel::Range{0, 0};
    for (QAction* action : m_backwards)
        action->setEnabled(conversion && range.to > 0);
    for (QAction* action : m_forwards)
        action->setEnabled(conversion && range.to < conversion->steps.size());

    m_model->setCurrent(range);
    const QModelIndex current = m_tree->currentIndex();
    const StepsModel::Range shown = m_model->rangeAt(current);
    if (!current.isValid() || shown.from != range.from || shown.to != range.to) {
        const QScopedValueRollback following(m_isFollowing, true);
        const QModelIndex next = m_model->indexOfRange(range);
        if (current.parent().isValid() && current.parent() != next.parent())
            m_tree->collapse(current.parent());
        m_tree->setCurrentIndex(next);
        m_tree->scrollTo(next, QAbstractItemView::PositionAtCenter);
    } else if (m_toReveal != NodeId::None) {
        // Not from within the session's signal, which may be telling of a model that is on its way out.
        QMetaObject::invokeMethod(
            this, [this, node = m_toReveal] { session().reveal({node}); }, Qt::QueuedConnection);
    }
    m_toReveal = NodeId::None;
    m_status->setText(statusText());
    m_status->setToolTip(toolTipText(m_status->text()));
}

QString StepsPanel::statusText() const
{
    const auto& conversion = control().state().history;
    if (!conversion)
        return control().state().isConverting ? tr("Converting…")
                                              : tr("The conversion was stopped. Change an option to run it again.");
    if (conversion->steps.empty())
        return tr("The passes find nothing to change.");
    const QModelIndex current = m_tree->currentIndex();
    const size_t position = state().stage->position;
    const QString place = tr("Step %1 of %2").arg(position).arg(conversion->steps.size());
    if (!current.parent().isValid() && current.row() == 0)
        return place + '\n' + tr("The model as it was opened. Press F8 to apply the first rewrite.");
    const QString explanation = current.data(Qt::AccessibleDescriptionRole).toString().section('\n', -1);
    const int pass = GroupedModel::positionOf(current).group - 1;
    return place + " · " + lineText(conversion->passes[pass].name) + '\n' + explanation;
}

} // namespace opscope
