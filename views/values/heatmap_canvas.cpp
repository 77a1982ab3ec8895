#include "views/values/heatmap_canvas.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/values/ticks.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr int margin = 8;
constexpr double gap = 2;

} // namespace

HeatmapCanvas::HeatmapCanvas()
{
    setObjectName("tensor-heatmap");
    setAccessibleName(tr("Heatmap"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumHeight(100);
}

void HeatmapCanvas::setHeatmap(std::shared_ptr<const Heatmap> heatmap)
{
    m_heatmap = heatmap && !heatmap->images.empty() ? std::move(heatmap) : nullptr;
    arrange();
    update();
}

QRectF HeatmapCanvas::gridArea() const
{
    // With room for the ticks.
    int left = margin;
    if (m_heatmap && m_heatmap->rowAxis >= 0) {
        const ShownTensor& shown = m_heatmap->shown;
        const int64_t axis = m_heatmap->rowAxis;
        left += static_cast<int>(widestLabel(fontMetrics(), shown.tensor.dim(axis), [&](int64_t row) {
            return shown.labelAt(shown.slice.keptAxes()[axis], shown.wholePosition(axis, row));
        }));
    }
    return rect().adjusted(left, margin, -margin, -3 * fontMetrics().height() - margin);
}

void HeatmapCanvas::arrange()
{
    m_zoom = 1;
    m_pan = {};
    if (!m_heatmap)
        return;
    // Pixels are square, unless that would leave a thin strip.
    constexpr double thinnest = 8;
    const QSizeF form(std::clamp(m_heatmap->picture.aspect, 1 / thinnest, thinnest), 1);
    const auto count = static_cast<int>(m_heatmap->images.size());
    const QRectF area = gridArea();
    m_tileSize = {0, 0};
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const QSizeF room(std::max((area.width() + gap) / columns - gap, 1.0),
                          std::max((area.height() + gap) / rows - gap, 1.0));
        if (const QSizeF size = form.scaled(room, Qt::KeepAspectRatio); size.width() > m_tileSize.width()) {
            m_tileSize = size;
            m_columns = columns;
            m_origin =
                area.center() - QPointF(columns * (size.width() + gap) - gap, rows * (size.height() + gap) - gap) / 2;
        }
    }
}

QRectF HeatmapCanvas::rectOf(size_t image) const
{
    const std::div_t place = std::div(static_cast<int>(image), m_columns);
    const QPointF corner(place.rem * (m_tileSize.width() + gap), place.quot * (m_tileSize.height() + gap));
    return {(m_origin + corner) * m_zoom + m_pan, m_tileSize * m_zoom};
}

Ints HeatmapCanvas::pointedElements() const
{
    Ints elements;
    for (size_t i = 0; m_heatmap && m_pointer && gridArea().contains(*m_pointer) && i < m_heatmap->images.size(); ++i) {
        const QRectF tile = rectOf(i);
        if (!tile.contains(*m_pointer))
            continue;
        const TensorPicture& picture = m_heatmap->picture;
        const auto pixelAt = [](double fraction, int64_t size) {
            return std::min(static_cast<int64_t>(fraction * static_cast<double>(size)), size - 1);
        };
        const int64_t x = pixelAt((m_pointer->x() - tile.left()) / tile.width(), picture.width);
        const int64_t y = pixelAt((m_pointer->y() - tile.top()) / tile.height(), picture.height);
        const size_t colours = m_heatmap->isRgb ? 3 : 1;
        for (size_t plane = i * colours; plane < (i + 1) * colours; ++plane)
            elements.push_back(picture.elements[(plane * picture.height + y) * picture.width + x]);
    }
    return elements;
}

QString HeatmapCanvas::readout() const
{
    if (!m_heatmap)
        return {};
    const TensorPicture& picture = m_heatmap->picture;
    if (const Ints elements = pointedElements(); !elements.empty()) {
        QStringList texts{m_heatmap->shown.elementText(elements.front())};
        for (size_t i = 1; i < elements.size(); ++i)
            texts << lineText(m_heatmap->shown.tensor.textAt(elements[i]));
        return texts.join(", ");
    }
    if (picture.shownTiles() < picture.tileCount)
        return tr("The first %1 of %2 channels; slice for the rest").arg(picture.shownTiles()).arg(picture.tileCount);
    return picture.isReduced ? tr("Reduced: a pixel shows the largest of its block")
                             : tr("Scroll to zoom; double-click for the table");
}

void HeatmapCanvas::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    if (!m_heatmap)
        return;
    const QRectF area = gridArea();
    const int line = fontMetrics().height();
    const QRect scaleRoom(margin, height() - 2 * line - margin / 2, width() - 2 * margin, line);
    paintScale(painter, scaleRoom);
    painter.setPen(pointedElements().empty() ? theme.faintText : theme.text);
    painter.drawText(scaleRoom.translated(0, line), Qt::AlignLeft | Qt::AlignVCenter,
                     fontMetrics().elidedText(readout(), Qt::ElideRight, scaleRoom.width()));

    paintAxes(painter);
    painter.setClipRect(area.adjusted(-1, -1, 1, 1));
    painter.setPen(blend(theme.card, theme.border, 0.5));
    for (size_t i = 0; i < m_heatmap->images.size(); ++i) {
        const QImage& image = m_heatmap->images[i];
        const QRectF tile = rectOf(i);
        if (!tile.intersects(area))
            continue;
        // Only the pixels in sight are scaled, however far the zoom goes.
        const QTransform toWidget = QTransform::fromTranslate(tile.left(), tile.top())
                                        .scale(tile.width() / image.width(), tile.height() / image.height());
        const QRect source = toWidget.inverted().mapRect(area).toAlignedRect() & image.rect();
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              tile.width() < image.width() && tile.height() < image.height());
        painter.drawImage(toWidget.mapRect(QRectF(source)), image, source);
        if (tile.width() > 4 * margin)
            painter.drawRect(tile.adjusted(-0.5, -0.5, 0, 0));
        paintTitle(painter, i);
    }
}

QString HeatmapCanvas::titleOf(size_t image) const
{
    const ShownTensor& shown = m_heatmap->shown;
    const TensorPicture& picture = m_heatmap->picture;
    const Ints position =
        shown.slice.positionOf(picture.elements[image * (m_heatmap->isRgb ? 3 : 1) * picture.width * picture.height]);
    const int64_t channelAxis =
        m_heatmap->columnAxis + 1 < shown.tensor.rank() ? shown.tensor.rank() - 1 : m_heatmap->rowAxis - 1;
    QStringList parts;
    for (int64_t axis = 0; axis < shown.tensor.rank(); ++axis) {
        const bool isWithin =
            axis == m_heatmap->rowAxis || axis == m_heatmap->columnAxis || (m_heatmap->isRgb && axis == channelAxis);
        if (!isWithin && shown.tensor.dim(axis) > 1)
            parts << QString::number(position[shown.slice.keptAxes()[axis]]);
    }
    return parts.join(',');
}

void HeatmapCanvas::paintTitle(QPainter& painter, size_t image) const
{
    const QRectF tile = rectOf(image) & gridArea();
    if (tile.height() < 1.6 * painter.fontMetrics().height())
        return;
    const QString title = titleOf(image);
    const QRectF plate(tile.topLeft(),
                       QSizeF(painter.fontMetrics().horizontalAdvance(title) + 4, painter.fontMetrics().height()));
    if (title.isEmpty() || plate.width() > tile.width() * 0.8)
        return;
    QColor ground = Theme::current().card;
    ground.setAlphaF(0.8F);
    painter.fillRect(plate, ground);
    const QPen outline = painter.pen();
    painter.setPen(Theme::current().text);
    painter.drawText(plate, Qt::AlignCenter, title);
    painter.setPen(outline);
}

void HeatmapCanvas::paintAxes(QPainter& painter) const
{
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(Theme::current().faintText);
    const ShownTensor& shown = m_heatmap->shown;
    const QRectF area = gridArea();
    const size_t count = m_heatmap->images.size();
    const auto paint = [&](Qt::Orientation orientation, int64_t axis, std::pair<double, double> span,
                           std::pair<double, double> inSight, double edge) {
        const auto label = [&](int64_t position) {
            return shown.labelAt(shown.slice.keptAxes()[axis], shown.wholePosition(axis, position));
        };
        if (axis >= 0)
            paintTicks(painter, {orientation, span, inSight, shown.tensor.dim(axis), label}, edge);
    };
    for (size_t i = 0; i < count; ++i) {
        const QRectF tile = rectOf(i);
        if (i % m_columns == 0)
            paint(Qt::Vertical, m_heatmap->rowAxis, {tile.top(), tile.bottom()}, {area.top(), area.bottom()},
                  std::max(tile.left(), area.left()));
        if (i + m_columns >= count)
            paint(Qt::Horizontal, m_heatmap->columnAxis, {tile.left(), tile.right()}, {area.left(), area.right()},
                  std::min(tile.bottom(), area.bottom()));
    }
}

void HeatmapCanvas::paintScale(QPainter& painter, QRect room) const
{
    const auto takeText = [&](const QString& text, Qt::Alignment side) {
        const int width = fontMetrics().horizontalAdvance(text) + margin / 2;
        painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter), text);
        room.adjust(side == Qt::AlignLeft ? width : 0, 0, side == Qt::AlignLeft ? 0 : -width, 0);
    };
    const auto takeSwatch = [&](const QString& text, QRgb color) {
        takeText(text, Qt::AlignRight);
        painter.fillRect(room.right() - margin, room.center().y() - margin / 2 + 1, margin, margin, QColor(color));
        room.adjust(0, 0, -2 * margin, 0);
    };
    painter.setPen(Theme::current().faintText);
    if (m_heatmap->statistics.nans > 0)
        takeSwatch(tr("NaN"), ColorScale::nanColor);
    if (m_heatmap->statistics.infinities > 0)
        takeSwatch(tr("inf"), ColorScale::infinityColor);
    const ColorScale& scale = m_heatmap->scale;
    const bool isRgb = m_heatmap->isRgb;
    const double lowest = isRgb ? m_heatmap->statistics.minimum.value_or(0) : scale.lowest();
    const double highest = isRgb ? m_heatmap->statistics.maximum.value_or(0) : scale.highest();
    takeText(m_heatmap->isScaledByTile ? tr("channel's min") : briefNumber(lowest), Qt::AlignLeft);
    takeText(m_heatmap->isScaledByTile ? tr("max") : briefNumber(highest), Qt::AlignRight);
    for (int x = 0; x < room.width(); ++x) {
        const double fraction = static_cast<double>(x) / room.width();
        painter.fillRect(room.left() + x, room.center().y() - margin / 2 + 1, 1, margin,
                         isRgb ? blend(Qt::black, Qt::white, fraction) : QColor(scale.colorAt(fraction)));
    }
}

void HeatmapCanvas::resizeEvent(QResizeEvent*)
{
    arrange();
}

void HeatmapCanvas::panBy(QPointF distance)
{
    const QRectF area = gridArea();
    const QPointF least = area.bottomRight() * (1 - m_zoom);
    const QPointF most = area.topLeft() * (1 - m_zoom);
    m_pan = {std::max(least.x(), std::min(m_pan.x() + distance.x(), most.x())),
             std::max(least.y(), std::min(m_pan.y() + distance.y(), most.y()))};
    update();
}

void HeatmapCanvas::wheelEvent(QWheelEvent* event)
{
    constexpr double mostZoom = 512;
    constexpr double degreesToDouble = 240;
    const double before = m_zoom;
    m_zoom = std::clamp(m_zoom * std::exp2(event->angleDelta().y() / degreesToDouble), 1.0, mostZoom);
    panBy((event->position() - m_pan) * (1 - m_zoom / before));
}

void HeatmapCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    update();
}

void HeatmapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    panBy(m_pointer && event->buttons().testFlag(Qt::LeftButton) ? event->position() - *m_pointer : QPointF());
    m_pointer = event->position();
}

void HeatmapCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (const Ints elements = pointedElements(); !elements.empty())
        emit elementChosen(elements.front());
}

void HeatmapCanvas::leaveEvent(QEvent*)
{
    m_pointer.reset();
    update();
}

} // namespace opscope
