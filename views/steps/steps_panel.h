#pragma once

#include "views/panel.h"

class QLabel;
class QMenu;
class QToolBar;
class QTreeView;

namespace opscope {

class StepsModel;
class Timeline;

/// The conversion as a list of passes and rewrites, to step through in both directions, to steer and to verify.
class StepsPanel : public Panel {
    Q_OBJECT

public:
    explicit StepsPanel(Session& session);

private:
    ConversionControl& control() const { return session().conversion(); }

    QToolBar* makeStepBar();
    QToolBar* makeCheckBar();
    void makeRowActions();

    void goToRewrite(size_t position);
    /// By a rewrite, or by a chapter.
    void goOn(bool isForward);
    /// To the end of the pass that holds this step, with the whole pass marked.
    void goToPassOf(size_t step);
    void goBackAPass();
    void goToTouch();
    void goToRow(const QModelIndex& index);

    /// Skips the current rewrite, or takes back a skip or an edit.
    void toggleRewrite();
    void confinePass();
    void movePass(int offset);

    void arrangeRows();
    void follow();
    void updateActions();
    QString statusText() const;

    StepsModel* m_model;
    QTreeView* m_tree;
    Timeline* m_timeline;
    QLabel* m_place;
    QLabel* m_status;
    QList<QAction*> m_backwards;
    QList<QAction*> m_forwards;
    QList<QAction*> m_checks;
    QList<QAction*> m_moves;
    QAction* m_touch = nullptr;
    QAction* m_skip = nullptr;
    QAction* m_confine = nullptr;
    QAction* m_keepAsserts = nullptr;
    QAction* m_showIdle = nullptr;
    QAction* m_byChapter = nullptr;
    /// Until the user has, the length of the conversion sets it.
    bool m_hasSetStride = false;

    bool m_isFollowing = false;
};

} // namespace opscope
