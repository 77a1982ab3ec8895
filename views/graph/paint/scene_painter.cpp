#include "views/graph/paint/scene_painter.h"

#include "views/graph/paint/box_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <map>

namespace opscope {
namespace {

/// A group whose children would each get fewer square pixels than this is one patch.
constexpr double leastPixelsForChild = 12;

/// The lines in `area` that lie in no group, or directly in one of these.
std::vector<const Scene::Line*> linesIn(const Scene& scene, const std::vector<const Scene::Box*>& frames,
                                        const QRectF& area)
{
    std::vector<const Scene::Line*> lines;
    const auto add = [&](size_t first, size_t end) {
        for (size_t line = first; line < end; ++line) {
            if (!scene.lines[line].isTwin && scene.lines[line].bounds.intersects(area))
                lines.push_back(&scene.lines[line]);
        }
    };
    add(0, scene.outerLineCount);
    for (const Scene::Box* frame : frames)
        add(frame->firstLine, frame->endLine);
    return lines;
}

/// The colour of the mark that matters most, if the box has one.
std::optional<QColor> signalOf(const Scene::Box& box, const Overlay::Box& state, const PaintOptions& options)
{
    const Theme& theme = options.theme;
    if (state.isSelected || state.holdsSelection || state.isPaused)
        return theme.selection;
    if (box.marks.invalid || (box.marks.unsupported && options.highlights.unsupportedOps) || state.hasFailed ||
        state.hasNan)
        return theme.problem;
    if (box.marks.changed)
        return theme.change;
    if ((box.marks.side || box.isSideRoot) && options.highlights.sideSubgraphs)
        return theme.side;
    return std::nullopt;
}

QRectF atLeast(QRectF rect, double side)
{
    const QPointF centre = rect.center();
    rect.setSize(rect.size().expandedTo({side, side}));
    rect.moveCenter(centre);
    return rect;
}

/// Works in the painter's outer coordinates, where a patch can be given a least size.
void paintPatch(QPainter& painter, const QRectF& rect, const Scene::Box& box, const Overlay& overlay,
                const Overlay::Box& state, const PaintOptions& options)
{
    if (const std::optional<QColor> signal = signalOf(box, state, options)) {
        painter.fillRect(atLeast(rect, 3), *signal);
        return;
    }
    const BoxColors colors = colorsOf(box, state, overlay.scale(), options);
    QColor fill = colors.title;
    if (box.group && overlay.scale() && state.value)
        fill = options.theme.scaleColor(overlay.scale()->shadeOf(*state.value));
    else if (box.group && !overlay.scale())
        fill = options.theme.colorOf(box.category);
    const bool hasBorder = rect.height() >= 5 && rect.width() >= 5;
    painter.fillRect(atLeast(rect, 1.2), blend(fill, options.theme.text, hasBorder ? 0.25 : 0.14));
    if (hasBorder)
        painter.fillRect(rect.adjusted(1, 1, -1, -1), fill);
}

/// Writes the names of groups at a size that can be read, as a map does, wherever there is room.
void paintGroupNames(QPainter& painter, const Scene& scene, const QRectF& area, const Theme& theme)
{
    constexpr size_t mostNames = 70;
    constexpr double height = 16;
    const QTransform transform = painter.transform();
    const QRectF screen = transform.mapRect(area);
    const Typeface face(Typeface::Row);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(Typeface::fontOf(Typeface::Row));
    std::vector<const Scene::Box*> groups = scene.boxesIn(area, 1 / (transform.m11() * transform.m22()));
    std::erase_if(groups,
                  [&](const Scene::Box* box) { return !box->group || box->rect.height() * transform.m22() < 8; });
    std::ranges::stable_sort(groups, {},
                             [&](const Scene::Box* box) { return scene.hierarchy->group(box->item).depth; });
    std::vector<QRectF> taken;
    for (size_t i = 0; i < std::min(groups.size(), 4 * mostNames) && taken.size() < mostNames; ++i) {
        const QRectF rect = transform.mapRect(groups[i]->rect);
        QRectF name(0, rect.top(), face.widthOf(groups[i]->title) + 10, height);
        // It stands inside its group if that is large enough, and else beside it.
        if (rect.width() > name.width() && rect.height() > 2 * height)
            name.moveLeft(std::max(rect.left(), screen.left()) + 1);
        else
            name.moveRight(rect.left() - 2);
        if (!screen.intersects(name) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(name); }))
            continue;
        taken.push_back(name);
        QColor background = theme.canvas;
        background.setAlphaF(0.8F);
        painter.fillRect(name.adjusted(0, 1, 0, 0), background);
        painter.setPen(theme.text);
        painter.drawText(name.bottomLeft() + QPointF(5, -4), groups[i]->title);
    }
    painter.restore();
}

} // namespace

void paintOverview(QPainter& painter, const Scene& scene, const Overlay& overlay, const QRectF& area,
                   const PaintOptions& options)
{
    const QTransform transform = painter.transform();
    const double leastRoom = leastPixelsForChild / (transform.m11() * transform.m22());
    std::vector<const Scene::Box*> frames;
    std::vector<const Scene::Box*> patches;
    for (const Scene::Box* box : scene.boxesIn(area, leastRoom))
        (box->isOpen && !scene.isCrowded(*box, leastRoom) ? frames : patches).push_back(box);

    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF reach = transform.mapRect(area).adjusted(-2, -2, 2, 2);
    painter.setPen(QPen(blend(options.theme.border, options.theme.canvas, 0.3), 0));
    for (const Scene::Box* frame : frames) {
        painter.setBrush(frameColorOf(scene, *frame, options));
        painter.drawRect(transform.mapRect(frame->rect) & reach);
    }
    std::map<QRgb, QList<QLineF>> strokes;
    for (const Scene::Line* line : linesIn(scene, frames, area)) {
        QList<QLineF>& list = strokes[blend(colorOf(*line, options), options.theme.canvas, 0.3).rgb()];
        const Scene::Box& source = scene.boxes[line->from];
        const Spline& route = line->route;
        QPointF from(route.front().x,
                     line->previous == noIndex && !line->isSideways ? source.rect.bottom() : route.front().y);
        for (size_t i = 3; i < route.size(); i += 3) {
            const QPointF to(route[i].x, route[i].y);
            list.append(transform.map(QLineF(std::exchange(from, to), to)));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [color, list] : strokes) {
        painter.setPen(QPen(QColor(color), 0));
        painter.drawLines(list);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Scene::Box* box : patches)
        paintPatch(painter, transform.mapRect(box->rect), *box, overlay, overlay[scene.indexOf(*box)], options);
    painter.restore();
}

void paintScale(QPainter& painter, QPointF corner, const MeasureScale& scale, const Theme& theme)
{
    constexpr int strips = 43;
    const QRectF card(corner, scaleSize);
    const QRectF inside = card.adjusted(9, 5, -9, -4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(card, 5, 5);
    // Each strip reaches to the end, under the later ones, so that no seam shows.
    for (int strip = 0; strip < strips; ++strip) {
        const double place = strip / (strips - 1.0);
        const double left = inside.width() * strip / strips;
        painter.fillRect(QRectF(inside.left() + left, inside.top() + 19, inside.width() - left, 9),
                         theme.scaleColor(scale.isReversed ? 1 - place : place));
    }
    painter.setPen(theme.text);
    painter.setFont(Typeface::fontOf(Typeface::Title));
    painter.drawText(inside, Qt::AlignTop,
                     Typeface(Typeface::Title).fitted(scale.title, inside.width(), Qt::ElideRight));
    painter.setPen(theme.faintText);
    painter.setFont(Typeface::fontOf(Typeface::Label));
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignLeft, scale.textOf(scale.least));
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, scale.textOf(scale.most));
    if (scale.isLogarithmic)
        painter.drawText(inside, Qt::AlignBottom | Qt::AlignHCenter,
                         QCoreApplication::translate("MeasureScale", "log"));
}

void paintScene(QPainter& painter, const Scene& scene, const Overlay& overlay, const QRectF& area,
                const PaintOptions& options)
{
    if (options.zoom < leastZoomForTitles) {
        paintOverview(painter, scene, overlay, area, options);
        paintGroupNames(painter, scene, area, options.theme);
        return;
    }
    // Rings and badges reach beyond a box.
    constexpr double reach = 24;
    const std::vector<const Scene::Box*> boxes = scene.boxesIn(area.adjusted(-reach, -reach, reach, reach));
    std::vector<const Scene::Box*> frames;
    std::ranges::copy_if(boxes, std::back_inserter(frames), &Scene::Box::isOpen);

    const PaintOptions turned{options.theme, options.highlights, options.zoom, scene.look.isSideways};
    BoxPainter boxPainter(painter, overlay, turned);
    for (const Scene::Box* frame : frames)
        boxPainter.paintFrame(*frame, frameColorOf(scene, *frame, options), area);
    // Lines share trunks, so the pale ones go below and those of the selection on top.
    std::vector<const Scene::Line*> lines = linesIn(scene, frames, area);
    std::ranges::stable_sort(lines, {}, [](const Scene::Line* line) { return !line->isShapeArithmetic; });
    for (const Scene::Line* line : lines)
        boxPainter.paintLine(*line, false);
    for (const size_t line : overlay.litLines()) {
        if (scene.lines[line].bounds.intersects(area))
            boxPainter.paintLine(scene.lines[line], true);
    }
    for (const Scene::Box* box : boxes) {
        const Overlay::Box& state = overlay[scene.indexOf(*box)];
        const bool isRinged = box->parent == noIndex || !overlay[box->parent].isSelected;
        if (box->isOpen) {
            boxPainter.paintRings(*box, state, isRinged);
            boxPainter.paintHeader(*box, state, scene.isFoldable);
        } else {
            boxPainter.paintBox(*box, state, isRinged);
        }
        if (!box->strip.isEmpty())
            boxPainter.paintStrip(*box, *scene.hierarchy);
    }
}

} // namespace opscope
