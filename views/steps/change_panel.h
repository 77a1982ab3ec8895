#pragma once

#include "views/common/job_lane.h"
#include "views/panel.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace opscope {

class SceneView;
class TensorViewer;
struct BadStep;
struct ChangeExcerpt;

/// The present step's neighbourhood before and after it, side by side; and for a bad step, the tensor on either side.
class ChangePanel : public Panel {
    Q_OBJECT

public:
    explicit ChangePanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSide(const QString& name, const QString& title, SceneView* view);
    void takeStage();
    void expect(const std::shared_ptr<const Stage>& stage);
    void showExcerpt(const ChangeExcerpt& excerpt);
    void showMessage(const QString& message);
    void showBadStep();

    SceneView* m_before;
    SceneView* m_after;
    TensorViewer* m_tensors;
    QLabel* m_summary;
    QLabel* m_fault;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    /// Points into the verification, which it keeps alive.
    std::shared_ptr<const BadStep> m_bad;
    /// It opens by itself at the first step only, so that it stays shut once the user has shut it.
    bool m_hasOpened = false;
    /// Drawn ahead for a stage that is likely to come next.
    std::weak_ptr<const Stage> m_expected;
    std::shared_ptr<const ChangeExcerpt> m_prepared;
    JobLane m_lane;
    JobLane m_preparing;
};

} // namespace opscope
