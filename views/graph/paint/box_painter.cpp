#include "views/graph/paint/box_painter.h"

#include "views/graph/scene/curves.h"

#include <QPainter>

#include <cmath>

namespace opscope {
namespace {

using Row = Scene::Row;

constexpr double badgeRadius = 7.5;
constexpr double badgeStep = 19;

double radiusOf(const Scene::Box& box)
{
    if (box.isOnEdge || (box.isPorts() && !box.isOpen))
        return box.rect.height() / 2;
    if (box.group)
        return box.isOpen ? 8 : 6;
    return box.kind == Diagram::BoxKind::Node ? 4 : Scene::titleHeight / 2;
}

QPointF titleStartOf(const Scene::Box& box)
{
    const double centred = (box.rect.width() - box.titleWidth - box.captionWidth) / 2;
    const bool isCentred = box.rows.empty() || box.kind != Diagram::BoxKind::Node;
    return box.rect.topLeft() + QPointF(box.group   ? Scene::toggleWidth
                                        : isCentred ? centred
                                                    : Scene::padding - 1,
                                        Scene::titleHeight / 2);
}

} // namespace

BoxPainter::BoxPainter(QPainter& painter, const Overlay& overlay, const PaintOptions& options)
    : m_painter(painter), m_overlay(overlay), m_options(options),
      m_theme(options.theme), m_fonts{Typeface::fontOf(Typeface::Title), Typeface::fontOf(Typeface::Row),
                                      Typeface::fontOf(Typeface::Label)}
{
    painter.setRenderHint(QPainter::Antialiasing);
}

/// A pen that stays visible when zoomed out. Up to one pixel wide, Qt draws it many times faster.
QPen BoxPainter::stroke(const QColor& color, double width) const
{
    const bool isHairline = width <= 1 && m_options.zoom < 1.3;
    return {color, isHairline ? std::min(0.999 / m_options.zoom, 1.6) : std::max(width, width * 0.55 / m_options.zoom),
            Qt::SolidLine, Qt::FlatCap};
}

void BoxPainter::write(Typeface::Role role, const QColor& color, QPointF leftMiddle, const QString& text)
{
    if (text.isEmpty())
        return;
    m_painter.setFont(m_fonts[role]);
    m_painter.setPen(color);
    m_painter.drawText(leftMiddle + QPointF(0, std::round(m_fonts[role].pixelSize() * 0.34)), text);
}

void BoxPainter::paintLine(const Scene::Line& line, bool isLit)
{
    const bool isControl = line.value == ValueId::None;
    const bool isHighlighted = isControl && m_options.highlights.controlEdges;
    const QColor color = isLit && !isHighlighted ? m_theme.selection : colorOf(line, m_options);
    QPen pen = stroke(color, isLit ? 2.1 : isHighlighted ? 1.7 : line.isLoop ? 1.5 : 1);
    if (isControl)
        pen.setDashPattern({3, 2});
    m_painter.strokePath(curveThrough(line.route), pen);
    if (!line.hasHead)
        return;

    // A value arrives with an arrow, and mere order with a ring.
    const QPointF end(line.route.back().x, line.route.back().y);
    const QPointF along = line.isSideways ? QPointF(1, 0) : QPointF(0, 1);
    const QPointF across = along.transposed();
    m_painter.setPen(isControl ? QPen(color, 1.5) : QPen(Qt::NoPen));
    m_painter.setBrush(isControl ? m_theme.canvas : color);
    if (isControl) {
        m_painter.drawEllipse(end + 2 * along, 3.2, 3.2);
    } else {
        const std::array head{end - 3.2 * across - along / 2, end + 3.2 * across - along / 2,
                              end + arrowLength * along};
        m_painter.drawConvexPolygon(head.data(), head.size());
    }
}

void BoxPainter::paintFrame(const Scene::Box& box, const QColor& fill, const QRectF& area)
{
    const double radius = radiusOf(box);
    const bool isSide = box.marks.side && m_options.highlights.sideSubgraphs;
    QPen pen = stroke(isSide ? m_theme.side : blend(m_theme.border, fill, 0.15), 1);
    if (box.group->kind == GroupKind::Section)
        pen.setDashPattern({5, 3});
    m_painter.setPen(pen);
    m_painter.setBrush(fill);
    // A frame can be a million pixels high. It is cut at whole dashes, which therefore do not crawl.
    const double step = 8 * pen.widthF();
    const QRectF reach = area.adjusted(-2 * radius, -2 * radius, 2 * radius, 2 * radius);
    const auto beyond = [&](double distance) { return std::max(0.0, step * std::floor(distance / step)); };
    const QRectF& rect = box.rect;
    m_painter.drawRoundedRect(rect.adjusted(beyond(reach.left() - rect.left()), beyond(reach.top() - rect.top()),
                                            -beyond(rect.right() - reach.right()),
                                            -beyond(rect.bottom() - reach.bottom())),
                              radius, radius);
}

void BoxPainter::paintHeader(const Scene::Box& box, const Overlay::Box& state, bool isFoldable)
{
    const QColor color = state.isSelected ? m_theme.selection : blend(m_theme.faintText, m_theme.text, 0.4);
    if (isFoldable)
        paintToggle(box, color);
    const QPointF start = titleStartOf(box) - QPointF(isFoldable ? 0 : Scene::toggleWidth / 2, 0);
    write(Typeface::Title, color, start, box.title);
    write(Typeface::Label, m_theme.faintText, start + QPointF(box.titleWidth + box.captionGap, 1), box.caption);
}

/// A cell for each layer. Those that are marked come last and are never thinner than can be seen.
void BoxPainter::paintStrip(const Scene::Box& box, const Hierarchy& hierarchy)
{
    constexpr double thinnest = 3;
    const std::vector<Scene::Layer>& layers = box.group->layers;
    const double gap = box.cellRect(0).width() > thinnest ? 1 : 0;
    const QColor plain = blend(m_theme.card, m_theme.line, 0.3);
    if (gap == 0)
        m_painter.fillRect(box.strip.translated(box.rect.topLeft()), plain);
    for (size_t i = 0; i < layers.size(); ++i) {
        const Hierarchy::Group& layer = hierarchy.group(layers[i].item);
        const Marks& marks = layers[i].marks;
        QRectF cell = box.cellRect(i).adjusted(0, 0, -gap, 0);
        const bool isTroubled = marks.invalid || (marks.unsupported && m_options.highlights.unsupportedOps) ||
                                m_overlay.isTroubled(layers[i].item);
        const QColor color = isTroubled                                         ? m_theme.problem
                             : marks.changed                                    ? m_theme.change
                             : marks.side && m_options.highlights.sideSubgraphs ? m_theme.side
                             : layer.differs                                    ? m_theme.text
                                                                                : plain;
        if (color != plain)
            cell.setLeft(std::min(cell.left(), cell.right() - thinnest));
        // One that differs also stands out by its height, whatever else marks it.
        if (color != plain || gap > 0)
            m_painter.fillRect(cell.adjusted(0, layer.differs ? -3 : 0, 0, 0), color);
        if (box.isOpen && layer.isPicked)
            m_painter.fillRect(QRectF(cell.bottomLeft() + QPointF(0, 1), QSizeF(std::max(cell.width(), thinnest), 2.5)),
                               m_theme.selection);
    }
}

void BoxPainter::paintBox(const Scene::Box& box, const Overlay::Box& state, bool isRinged)
{
    const BoxColors colors = colorsOf(box, state, m_overlay.scale(), m_options);
    paintRings(box, state, isRinged);
    paintCard(box, state, colors);
    paintTitle(box, colors);
    paintLabels(box, state.isSelected && isRinged, colors);
    for (size_t row = 0; row < box.rows.size() && m_options.zoom >= leastZoomForRows; ++row)
        paintRow(box.rows[row], box.rowRect(row), colors);
    paintBadges(box, state, colors);
}

void BoxPainter::paintCard(const Scene::Box& box, const Overlay::Box& state, const BoxColors& colors)
{
    const double radius = radiusOf(box);
    QPen border = stroke(colors.border, colors.borderWidth);
    if (state.isDead)
        border.setDashPattern({3, 3});
    if (box.group) {
        // A second card behind it says that there is more.
        m_painter.setPen(stroke(blend(colors.border, m_theme.canvas, 0.35), 1));
        m_painter.setBrush(blend(colors.body, m_theme.canvas, 0.5));
        m_painter.drawRoundedRect(box.rect.adjusted(3, 3, 3, 3), radius, radius);
    }
    const bool isPlain = box.rows.empty() && !colors.isSide;
    m_painter.setPen(isPlain ? border : QPen(Qt::NoPen));
    m_painter.setBrush(box.rows.empty() ? colors.title : colors.body);
    m_painter.drawRoundedRect(box.rect, radius, radius);
    if (isPlain)
        return;
    const QRectF title(box.rect.topLeft(), QSizeF(box.rect.width(), Scene::titleHeight));
    if (!box.rows.empty() && colors.title != colors.body) {
        m_painter.setBrush(colors.title);
        m_painter.drawRoundedRect(title, radius, radius);
        m_painter.drawRect(title.adjusted(0, title.height() - radius, 0, 0));
    }
    if (colors.isSide)
        hatch(title.adjusted(2, 1, -2, -1));
    else if (box.group && !box.isPorts() && !m_overlay.scale() && !state.isDead)
        paintShares(box);
    m_painter.setPen(border);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(box.rect, radius, radius);
}

/// A strip along the bottom, in which each op family has as much as it has of the group.
void BoxPainter::paintShares(const Scene::Box& box)
{
    constexpr double height = 4;
    const QRectF strip(box.rect.left() + 3, box.rect.bottom() - height, box.rect.width() - 6, height);
    double left = strip.left();
    for (const auto& [category, share] : box.group->shares) {
        const double width = share * strip.width();
        m_painter.fillRect(QRectF(std::exchange(left, left + width), strip.top(), width, height),
                           m_theme.colorOf(category));
    }
}

/// Drawn as lines, since brush patterns neither scale nor survive in SVG.
void BoxPainter::hatch(const QRectF& rect)
{
    constexpr int spacing = 7;
    QList<QLineF> strokes;
    for (int reach = spacing; reach < rect.width() + rect.height(); reach += spacing) {
        const double x = std::min<double>(reach, rect.width());
        const double y = std::min<double>(reach, rect.height());
        strokes.append({rect.topLeft() + QPointF(x, reach - x), rect.topLeft() + QPointF(reach - y, y)});
    }
    m_painter.setPen(stroke(blend(m_theme.card, m_theme.side, 0.42), 1));
    m_painter.drawLines(strokes);
}

void BoxPainter::paintToggle(const Scene::Box& box, const QColor& color)
{
    const QPointF centre = box.toggleRect().center() + QPointF(1, 0);
    const QPointF along = box.isOpen ? QPointF(0, 2) : QPointF(2, 0);
    const QPointF across = 2 * along.transposed();
    const std::array chevron{centre - along - across, centre + along, centre - along + across};
    m_painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(chevron.data(), chevron.size());
}

void BoxPainter::paintTitle(const Scene::Box& box, const BoxColors& colors)
{
    const QPointF start = titleStartOf(box);
    if (box.isOnEdge)
        return write(Typeface::Label, colors.titleText, {start.x(), box.rect.center().y() + 0.5}, box.title);
    write(Typeface::Title, colors.titleText, start, box.title);
    if (box.group)
        paintToggle(box, colors.captionText);
    if (m_options.zoom < leastZoomForRows)
        return;
    if (box.group)
        write(Typeface::Label, colors.captionText,
              {box.rect.right() - Scene::padding - box.captionWidth, start.y() + 1}, box.caption);
    else
        write(Typeface::Row, colors.captionText, start + QPointF(box.titleWidth + box.captionGap, 0), box.caption);
}

void BoxPainter::paintRow(const Row& row, const QRectF& rect, const BoxColors& colors)
{
    const bool isSelected = !row.target.isEmpty() && row.target == m_overlay.current();
    if (isSelected || row.isChanged)
        m_painter.fillRect(rect.adjusted(2, 0, -2, 0),
                           blend(m_theme.card, isSelected ? m_theme.selection : m_theme.change, 0.2));
    QColor color = colors.faintText;
    if (colors.body == colors.border)
        color = colors.titleText;
    else if (row.kind == Row::Kind::Constant || row.kind == Row::Kind::Work)
        color = colors.text;
    else if (row.kind == Row::Kind::Body || row.kind == Row::Kind::Stub || row.kind == Row::Kind::More)
        color = m_theme.selection;
    else if (row.kind == Row::Kind::ControlStub && m_options.highlights.controlEdges)
        color = m_theme.control;
    const QPointF start(rect.left() + Scene::padding - 1, rect.center().y());
    write(Typeface::Row, row.kind == Row::Kind::Constant ? colors.faintText : color, start, row.key);
    write(Typeface::Row, color, start + QPointF(row.keyWidth, 0), row.text);
    if (row.kind == Row::Kind::ControlStub) {
        m_painter.setPen(QPen(color, 1, Qt::DashLine));
        m_painter.drawLine(QPointF(start.x(), rect.bottom() - 1), rect.bottomRight() - QPointF(Scene::padding, 1));
    }
}

void BoxPainter::paintLabels(const Scene::Box& box, bool isLit, const BoxColors& colors)
{
    for (const Scene::Label& label : box.labels) {
        const double x = label.rect.center().x();
        // Where labels are too small to show, lines reach up to their box.
        if (m_options.zoom < leastZoomForRows && m_options.isSideways)
            continue;
        if (m_options.zoom < leastZoomForRows) {
            m_painter.setPen(stroke(m_theme.line, 1));
            m_painter.drawLine(QPointF(std::clamp(x, box.rect.left(), box.rect.right()), box.rect.bottom()),
                               QPointF(x, label.rect.bottom()));
            continue;
        }
        const bool isChosen = label.value != ValueId::None && label.value == m_overlay.current().value;
        if (isChosen) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.selection);
            m_painter.drawRoundedRect(label.rect, 4, 4);
        }
        write(Typeface::Label,
              isChosen ? m_theme.card
              : isLit  ? m_theme.selection
                       : colors.faintText,
              {x - m_labelFace.widthOf(label.text) / 2, label.rect.center().y()}, label.text);
    }
}

void BoxPainter::paintRings(const Scene::Box& box, const Overlay::Box& state, bool isRinged)
{
    double distance = box.isOpen ? 0 : 2.5;
    const auto ring = [&](const QPen& pen) {
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        const double radius = radiusOf(box) + distance;
        m_painter.drawRoundedRect(box.rect.adjusted(-distance, -distance, distance, distance), radius, radius);
        distance += 3;
    };
    if (box.marks.changed && !box.isOpen)
        ring(stroke(blend(m_theme.canvas, m_theme.change, 0.5), 3.5));
    if (state.isPaused && !box.isOpen)
        ring(stroke(m_theme.text, 2.5));
    if (state.isSelected && isRinged)
        ring(stroke(m_theme.selection, 2.2));
    else if (state.holdsSelection && !state.isSelected && (box.group || box.isOnEdge) && !box.isOpen)
        ring(stroke(blend(m_theme.canvas, m_theme.selection, 0.45), 2.2));
    if (box.marks.next && !box.isOpen) {
        QPen dotted = stroke(m_theme.text, 1.4);
        dotted.setDashPattern({1, 2});
        ring(dotted);
    }
}

/// They line up leftward from the top right corner.
void BoxPainter::paintBadges(const Scene::Box& box, const Overlay::Box& state, const BoxColors& colors)
{
    QPointF next = box.rect.topRight() - QPointF(0, box.group ? 3 : 1);
    const auto take = [&] { return std::exchange(next, next - QPointF(badgeStep, 0)); };
    if (colors.isUnsupported)
        badge(QPolygonF({{0, -10.5}, {10.5, 8}, {-10.5, 8}}), take(), m_theme.problem, "!");
    if (box.marks.invalid || state.hasFailed)
        badge({}, take(), m_theme.problem, "×");
    if (box.isSideRoot && m_options.highlights.sideSubgraphs)
        badge(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}}), take(), m_theme.side, {});
    if (box.marks.changed)
        badge({}, box.rect.topLeft() - QPointF(2, 2), m_theme.change,
              box.marks.added     ? "+"
              : box.marks.removed ? "−"
                                  : "~");
    paintRunBadges(box, state, next);
}

void BoxPainter::paintRunBadges(const Scene::Box& box, const Overlay::Box& state, QPointF& next)
{
    next.rx() += badgeRadius;
    if (state.hasNan)
        next.rx() -= pill(next, m_theme.problem, "NaN");
    if (state.isOverridden)
        next.rx() -= pill(next, m_theme.selection, "=");
    if (const std::optional<MeasureScale>& scale = m_overlay.scale();
        scale && state.value && *state.value != 0 && m_options.zoom >= leastZoomForRows)
        pill(next - QPointF(0, 2), m_theme.scaleColor(scale->shadeOf(*state.value)), scale->textOf(*state.value));
    const QPointF gutter(box.rect.left() - 1, box.rect.top() + Scene::titleHeight / 2 + (box.marks.changed ? 3 : 0));
    if (state.hasBreakpoint) {
        m_painter.setPen(QPen(m_theme.canvas, 1.2));
        m_painter.setBrush(m_theme.problem);
        m_painter.drawEllipse(gutter, 6, 6);
    }
    if (state.isPaused)
        badge(QPolygonF({{-20, -8}, {-5, 0}, {-20, 8}}), gutter, m_theme.text, {});
}

/// A disc if `shape` is empty.
void BoxPainter::badge(const QPolygonF& shape, QPointF centre, const QColor& color, const QString& sign)
{
    m_painter.setPen(QPen(m_theme.canvas, 1.2));
    m_painter.setBrush(color);
    if (shape.isEmpty())
        m_painter.drawEllipse(centre, badgeRadius, badgeRadius);
    else
        m_painter.drawPolygon(shape.translated(centre));
    write(Typeface::Title, m_theme.card, centre + QPointF(-m_titleFace.widthOf(sign) / 2, shape.isEmpty() ? -0.3 : 2),
          sign);
}

/// Returns the room that it took.
double BoxPainter::pill(QPointF rightMiddle, const QColor& color, const QString& text)
{
    constexpr double half = 6.5;
    const double width = m_labelFace.widthOf(text) + 9;
    m_painter.setPen(stroke(m_theme.canvas, 1));
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(QRectF(rightMiddle - QPointF(width, half), QSizeF(width, 2 * half)), half, half);
    write(Typeface::Label, textOn(color), rightMiddle + QPointF(4.5 - width, 0.5), text);
    return width + 2;
}

} // namespace opscope
