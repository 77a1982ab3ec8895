#pragma once

#include "views/common/job_lane.h"
#include "views/panel.h"

class QLabel;
class QTreeView;

namespace opscope {

class MatchesModel;
class QueryBox;

/// A search box over the list of what it finds, which is everything in the model while the box is empty.
class SearchPanel : public Panel {
    Q_OBJECT

public:
    explicit SearchPanel(Session& session);

private:
    void makeActions();
    void layOut();
    /// Searches anew, unless nobody is looking or the list is up to date.
    void refresh();
    void showResult();
    void showCount();
    void followSelection();
    /// To the next match, or with -1 the previous one; as soon as there is a result.
    void step(int direction);
    void goTo(const QModelIndex& index);
    void selectMatches();

    MatchesModel* m_model;
    QueryBox* m_box;
    QTreeView* m_tree;
    QLabel* m_count;
    QLabel* m_note;
    QLabel* m_syntax;
    QAction* m_help = nullptr;
    /// Those that need a match.
    QList<QAction*> m_matchActions;
    JobLane m_lane;
    bool m_isStale = true;
    /// Whether the text has changed since the last jump to a match.
    bool m_isNewText = false;
    int m_wantedStep = 0;
    /// Set while the list is being brought in line with the session, so that it does not answer back.
    bool m_isFollowing = false;
};

} // namespace opscope
