#include "views/steps/change_panel.h"

#include "core/rewrite/verification.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/minimap.h"
#include "views/graph/scene_view.h"
#include "views/steps/change_excerpt.h"
#include "views/values/tensor_viewer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace opscope {

ChangePanel::ChangePanel(Session& session)
    : Panel(session), m_before(new SceneView), m_after(new SceneView), m_tensors(new TensorViewer),
      m_summary(makeNote("change-summary")), m_fault(makeNote("change-fault")), m_tabs(new QTabBar),
      m_pages(new QStackedWidget)
{
    session.watch(m_lane);
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(makeSide("change-before", tr("Before"), m_before));
    sides->addWidget(makeSide("change-after", tr("After"), m_after));
    m_tensors->setObjectName("change-tensors");
    m_tensors->attachTo(session);
    m_pages->addWidget(sides);
    m_pages->addWidget(m_tensors);

    m_tabs->addTab(tr("Graphs"));
    m_tabs->addTab(tr("Tensors"));
    m_tabs->setDrawBase(false);
    m_summary->setWordWrap(false);
    tint(m_fault, &Theme::problem);
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_tabs);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_fault);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    m_fault->hide();
    m_tabs->hide();

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(&session, &Session::stageChanged, this, &ChangePanel::takeStage);
    connect(&session.conversion(), &ConversionControl::changed, this, &ChangePanel::showBadStep);
    connect(&session.conversion(), &ConversionControl::stageExpected, this, &ChangePanel::expect);
    connect(&session.conversion(), &ConversionControl::badStepFound, this, [this] {
        m_tabs->setCurrentIndex(m_bad && m_bad->before ? 1 : 0);
        emit attentionWanted();
    });
}

QWidget* ChangePanel::makeSide(const QString& name, const QString& title, SceneView* view)
{
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setMinimumSize(120, 100);
    view->minimap().setWanted(false);
    auto* side = new QWidget;
    auto* caption = new QLabel(title);
    caption->setStyleSheet("font-weight: 600");
    caption->setForegroundRole(QPalette::PlaceholderText);
    caption->setContentsMargins(10, 3, 10, 3);
    QVBoxLayout* column = makeColumn(side);
    column->addWidget(caption);
    column->addWidget(view, 1);
    // What the main view does not have cannot be selected there.
    connect(view, &SceneView::selected, this, [this](const Selection& current) {
        if (graphOf(state().stage->model, current) != GraphId::None)
            session().reveal(current);
    });
    return side;
}

void ChangePanel::showEvent(QShowEvent*)
{
    m_hasOpened = true;
    if (state().stage)
        takeStage();
}

void ChangePanel::takeStage()
{
    showBadStep();
    m_preparing.cancel();
    const auto& stage = state().stage;
    const auto& history = session().conversion().state().history;
    if (!history || stage->marked.from == stage->position) {
        m_lane.cancel();
        showMessage(tr("Step through the conversion with F7 and F8 to see what each rewrite changes."));
    } else if (isVisible() && stage == m_expected.lock()) {
        m_lane.cancel();
        showExcerpt(*m_prepared);
    } else if (isVisible()) {
        m_lane.start(tr("Drawing the change"), [this, stage, history] {
            return [this, excerpt = makeChangeExcerpt(*stage, *history)] { showExcerpt(excerpt); };
        });
    } else if (!m_hasOpened) {
        emit attentionWanted();
    }
}

void ChangePanel::expect(const std::shared_ptr<const Stage>& stage)
{
    if (!isVisible())
        return;
    m_preparing.start({}, [this, stage, history = session().conversion().state().history] {
        return [this, stage, excerpt = std::make_shared<const ChangeExcerpt>(makeChangeExcerpt(*stage, *history))] {
            m_expected = stage;
            m_prepared = excerpt;
        };
    });
}

void ChangePanel::showMessage(const QString& message)
{
    m_summary->setText(message);
    for (SceneView* view : {m_before, m_after}) {
        view->setEmptyText({});
        view->setScene(nullptr);
    }
}

void ChangePanel::showExcerpt(const ChangeExcerpt& excerpt)
{
    const QString counts =
        (excerpt.firstOf > 0 ? tr("The first of %L1 rewrites.").arg(excerpt.firstOf) + ' ' : "") +
        tr("Nodes: %L1 removed, %L2 added, %L3 altered.").arg(excerpt.removed).arg(excerpt.added).arg(excerpt.altered);
    if (excerpt.isTooLarge) {
        showMessage(counts + ' ' + tr("That is too many to draw here."));
        return;
    }
    m_summary->setText(counts);
    for (const auto& [view, scene] : {std::pair(m_before, excerpt.before), std::pair(m_after, excerpt.after)}) {
        view->setEmptyText(tr("No nodes"));
        view->setScene(scene);
    }
}

void ChangePanel::showBadStep()
{
    const auto& verification = session().conversion().state().verification;
    std::shared_ptr<const BadStep> bad;
    for (size_t i = 0; verification && i < verification->passes.size(); ++i) {
        const std::optional<BadStep>& found = verification->passes[i].bad;
        if (found && found->step >= state().stage->marked.from && found->step < state().stage->position)
            bad = {verification, &*found};
    }
    if (std::exchange(m_bad, bad) == bad)
        return;
    m_fault->setVisible(bad != nullptr);
    m_tabs->setVisible(bad && bad->before);
    if (bad)
        m_fault->setText(tr("Step %L1: %2.").arg(bad->step + 1).arg(lineText(bad->message)));
    if (bad && bad->before) {
        m_tensors->setPair({tr("Before"), bad->before}, {tr("After"), bad->after}, lineText(bad->name));
    } else {
        m_tabs->setCurrentIndex(0);
        m_tensors->setData({});
    }
}

} // namespace opscope
