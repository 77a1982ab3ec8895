#pragma once

#include "views/panel.h"

class QLabel;
class QLineEdit;
class QTreeView;

namespace opscope {

class OutlineModel;

/// Everything in the model as a list, with a search box.
class OutlinePanel : public Panel {
    Q_OBJECT

public:
    explicit OutlinePanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void followSelection();
    void goToNextMatch();

    OutlineModel* m_model;
    QLineEdit* m_search;
    QTreeView* m_tree;
    QLabel* m_nothingFound;
    /// Set while the list is being brought in line with the session, so that it does not answer back.
    bool m_isFollowing = false;
};

} // namespace opscope
