#pragma once

#include "views/common/job_lane.h"
#include "views/panel.h"

class QLabel;
class QTreeView;

namespace opscope {

class FindingsModel;
class TargetChoice;
struct Conversion;

/// What is wrong with the model at the current step, or stands in the way of converting it.
class FindingsPanel : public Panel {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session);

private:
    void followConversion();
    std::vector<Finding> unconvertedHere() const;
    void refresh();
    void followSelection();

    FindingsModel* m_model;
    QTreeView* m_tree;
    QLabel* m_allClear;
    TargetChoice* m_target;
    /// The groups that the user has opened or closed, which stay so from step to step.
    std::map<FindingKind, bool> m_isOpen;
    bool m_isFollowing = false;
    std::shared_ptr<const Conversion> m_history;
    /// On the nodes of its result.
    std::vector<Finding> m_unconverted;
    JobLane m_lane;
};

/// Does what the button of an unsupported op's finding says.
void mendFinding(Session& session, const Finding& finding);

} // namespace opscope
