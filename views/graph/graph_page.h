#pragma once

#include "views/session.h"

#include <QWidget>

class QLabel;

namespace opscope {

/// The middle of the window: the graph, with the way to it above and the legend below.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    explicit GraphPage(Session& session);

private:
    void updateTrail();
    void goUp(size_t depth);

    Session& m_session;
    QLabel* m_trail;
    QAction* m_up;
};

} // namespace opscope
