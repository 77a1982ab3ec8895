#pragma once

#include "views/panel.h"

class QLabel;
class QMenu;
class QTreeView;

namespace opscope {

class StepsModel;

/// The conversion as a list of passes and rewrites, to step through in both directions.
class StepsPanel : public Panel {
    Q_OBJECT

public:
    explicit StepsPanel(Session& session);

private:
    ConversionControl& control() const { return session().conversion(); }
    void goToRewrite(size_t position);
    /// To the end of the pass that holds this step, with the whole pass marked.
    void goToPassOf(size_t step);
    void goBackAPass();
    void goToRow(const QModelIndex& index);
    void fillOptions(QMenu* menu);
    void takeConversion();
    void followStage();
    QString statusText() const;

    StepsModel* m_model;
    QTreeView* m_tree;
    QLabel* m_status;
    QList<QAction*> m_backwards;
    QList<QAction*> m_forwards;
    /// The node of a decline that the user picked, to be shown once its step is reached.
    NodeId m_toReveal = NodeId::None;
    bool m_isFollowing = false;
};

} // namespace opscope
