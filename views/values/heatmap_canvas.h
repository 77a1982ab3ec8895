#pragma once

#include "core/analysis/tensors/tensor_picture.h"
#include "views/values/color_scale.h"
#include "views/values/tensor_page.h"

#include <QImage>

namespace opscope {

/// A tensor, ready to be painted. Made on a worker; immutable.
struct Heatmap {
    ShownTensor shown;
    Statistics statistics;
    TensorPicture picture;
    ColorScale scale;
    /// Each image has three tiles of the picture as red, green and blue, or else one.
    bool isRgb = false;
    /// Each image spans `scale` from its own least number to its own greatest.
    bool isScaledByTile = false;
    /// The axes of the shown part that run down and across a tile; negative for one that it lacks.
    int64_t rowAxis = -1;
    int64_t columnAxis = -1;
    std::vector<QImage> images{};
};

/// Paints a heatmap's images in a grid, above their scale and the value under the pointer. The wheel zooms.
class HeatmapCanvas : public QWidget {
    Q_OBJECT

public:
    HeatmapCanvas();

    /// May be null.
    void setHeatmap(std::shared_ptr<const Heatmap> heatmap);
    /// Where an image is in the widget.
    QRectF rectOf(size_t image) const;
    /// The positions in the whole tensor that tell an image from the others, such as its head or channel.
    QString titleOf(size_t image) const;
    /// What the bottom line says.
    QString readout() const;

signals:
    void elementChosen(qint64 index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF gridArea() const;
    void arrange();
    void panBy(QPointF distance);
    /// The element under the pointer, or those of its three colours.
    Ints pointedElements() const;
    void paintScale(QPainter& painter, QRect room) const;
    void paintAxes(QPainter& painter) const;
    void paintTitle(QPainter& painter, size_t image) const;

    std::shared_ptr<const Heatmap> m_heatmap;
    int m_columns = 1;
    /// Without zoom.
    QSizeF m_tileSize;
    QPointF m_origin;
    double m_zoom = 1;
    QPointF m_pan;
    std::optional<QPointF> m_pointer;
};

} // namespace opscope
