#pragma once

#include <QPixmap>
#include <QWidget>

namespace opscope {

class SceneView;

/// A small picture of a view's whole scene, with a rectangle round what is in view. Dragging on it moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(SceneView& view);

    /// Unless it is wanted, it never shows. Otherwise it does while part of the scene is out of view.
    void setWanted(bool isWanted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void follow();
    QTransform fromScene() const;

    SceneView& m_view;
    bool m_isWanted = true;
    /// Null when it is out of date.
    QPixmap m_picture;
};

} // namespace opscope
