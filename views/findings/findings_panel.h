#pragma once

#include "views/panel.h"

class QLabel;
class QTreeView;

namespace opscope {

class FindingsModel;

/// What is wrong with the model at the current step, or stands in the way of converting it.
class FindingsPanel : public Panel {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session);

private:
    void refresh();
    void followSelection();

    FindingsModel* m_model;
    QTreeView* m_tree;
    QLabel* m_allClear;
    /// The groups that the user has opened or closed, which stay so from step to step.
    std::map<FindingKind, bool> m_isOpen;
    bool m_isFollowing = false;
};

/// Does what the button of an unsupported op's finding says.
void mendFinding(Session& session, const Finding& finding);

} // namespace opscope
