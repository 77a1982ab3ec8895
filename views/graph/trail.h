#pragma once

#include <QLabel>

namespace opscope {

class GraphCanvas;
class Session;

/// The breadcrumb: the bodies that lead to the graph on show, then the open groups round the middle of the view.
class Trail : public QLabel {
    Q_OBJECT

public:
    Trail(Session& session, GraphCanvas& canvas);

    /// Shows the graph at this depth of the path, with the caller that was followed from it selected.
    void goUp(size_t depth);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rewrite();
    void follow(const QString& link);

    Session& m_session;
    GraphCanvas& m_canvas;
};

} // namespace opscope
