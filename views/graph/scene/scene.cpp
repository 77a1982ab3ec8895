#include "views/graph/scene/scene.h"

#include "views/graph/scene/curves.h"

#include <QPainterPathStroker>

#include <algorithm>

namespace opscope {
namespace {

const Scene::Line* lineAt(std::span<const Scene::Line> lines, QPointF point, double tolerance)
{
    // Of two that are within reach, the one that is hit more closely.
    for (const double reach : {tolerance / 2, tolerance}) {
        QPainterPathStroker stroker;
        stroker.setWidth(2 * reach);
        for (const Scene::Line& line : lines) {
            if (line.bounds.adjusted(-reach, -reach, reach, reach).contains(point) &&
                stroker.createStroke(curveThrough(line.route)).contains(point))
                return &line;
        }
    }
    return nullptr;
}

} // namespace

QRectF Scene::Box::extent() const
{
    QRectF all = rect;
    for (const Label& label : labels)
        all |= label.rect;
    return all;
}

QRectF Scene::Box::cellRect(size_t layer) const
{
    const double width = strip.width() / static_cast<double>(group->layers.size());
    return {rect.topLeft() + strip.topLeft() + QPointF(width * static_cast<double>(layer), 0),
            QSizeF(width, strip.height())};
}

std::vector<const Scene::Box*> Scene::boxesIn(const QRectF& area, double leastRoom) const
{
    std::vector<const Box*> found;
    for (size_t i = 0; i < boxes.size();) {
        const Box& box = boxes[i];
        const bool reaches = box.extent().intersects(area);
        if (reaches)
            found.push_back(&box);
        i = reaches && box.isOpen && !isCrowded(box, leastRoom) ? i + 1 : box.end;
    }
    return found;
}

bool Scene::isCrowded(const Box& frame, double leastRoom) const
{
    const auto children = static_cast<double>(hierarchy->group(frame.item).children.size());
    return frame.rect.width() * frame.rect.height() < leastRoom * children;
}

Scene::Hit Scene::hitAt(QPointF point, double tolerance) const
{
    Hit hit;
    for (const Box* box : boxesIn({point, QSizeF(0.01, 0.01)})) {
        if (box->strip.adjusted(0, -2, 0, 2).contains(point - box->rect.topLeft())) {
            const std::vector<Layer>& layers = box->group->layers;
            const double place = (point.x() - box->cellRect(0).left()) / box->cellRect(0).width();
            return {.box = box, .layer = &layers[std::min(static_cast<size_t>(place), layers.size() - 1)]};
        }
        for (size_t row = 0; row < box->rows.size(); ++row) {
            if (box->rowRect(row).contains(point))
                return {box, &box->rows[row]};
        }
        for (const Label& label : box->labels) {
            if (label.rect.contains(point))
                return {box, nullptr, &label};
        }
        if (box->rect.contains(point))
            hit.box = box;
    }
    if (tolerance > 0 && (!hit.box || hit.box->isOpen)) {
        const size_t first = hit.box ? hit.box->firstLine : 0;
        const size_t end = hit.box ? hit.box->endLine : outerLineCount;
        hit.line = lineAt(std::span(lines).subspan(first, end - first), point, tolerance);
    }
    return hit;
}

size_t diagramBoxOf(const Diagram& diagram, const Selection& selection)
{
    if (selection.node != NodeId::None) {
        const auto found = diagram.boxOfNode.find(selection.node);
        return found == diagram.boxOfNode.end() ? noIndex : found->second;
    }
    if (selection.value == ValueId::None)
        return noIndex;
    if (const auto found = diagram.boxOfValue.find(selection.value); found != diagram.boxOfValue.end())
        return found->second;
    const auto link = std::ranges::find(diagram.links, selection.value, &Diagram::Link::value);
    if (link != diagram.links.end())
        return link->from;
    const auto shows = std::ranges::find_if(diagram.boxes, [&](const Diagram::Box& box) {
        return std::ranges::count(box.insets, selection.value, &Diagram::Inset::value) > 0;
    });
    return shows == diagram.boxes.end() ? noIndex : static_cast<size_t>(shows - diagram.boxes.begin());
}

const Scene::Box* Scene::boxOf(const Selection& selection) const
{
    const size_t item = hierarchy ? diagramBoxOf(hierarchy->diagram, selection) : noIndex;
    return item == noIndex ? nullptr : &boxes[boxOfItem[item]];
}

const Scene::Box* Scene::boxOf(const GroupKey& group) const
{
    if (!hierarchy || group.empty())
        return nullptr;
    const auto found = std::ranges::find(hierarchy->groups, group, &Hierarchy::Group::key);
    if (found == hierarchy->groups.end())
        return nullptr;
    return &boxes[boxOfItem[hierarchy->root() + static_cast<size_t>(found - hierarchy->groups.begin())]];
}

std::vector<NodeId> Scene::nodesIn(const std::vector<const Box*>& chosen) const
{
    std::vector<bool> isChosen(boxes.size());
    for (const Box* box : chosen)
        std::fill_n(isChosen.begin() + (box - boxes.data()), box->end - indexOf(*box), true);
    std::vector<NodeId> nodes;
    for (const auto& [node, item] : hierarchy->diagram.boxOfNode) {
        if (isChosen[boxOfItem[item]])
            nodes.push_back(node);
    }
    std::ranges::sort(nodes);
    return nodes;
}

const Scene::Box* Scene::neighbourOf(const Box& box, Qt::Edge side) const
{
    std::vector<const Box*> candidates;
    const auto isWithin = [&](size_t other) { return other >= indexOf(box) && other < box.end; };
    const bool isBack = side == Qt::TopEdge || side == Qt::LeftEdge;
    const bool isAlong = look.isSideways == (side == Qt::LeftEdge || side == Qt::RightEdge);
    if (isAlong) {
        for (const Edge& edge : edges) {
            const auto [here, there] = isBack ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
            if (isWithin(here) && !isWithin(there))
                candidates.push_back(&boxes[there]);
        }
    } else {
        const QRectF& rect = box.rect;
        const QPointF first = look.isSideways ? QPointF(rect.left(), bounds.top()) : QPointF(bounds.left(), rect.top());
        const QPointF last =
            look.isSideways ? QPointF(rect.right(), bounds.bottom()) : QPointF(bounds.right(), rect.bottom());
        const QPointF before = look.isSideways ? rect.topRight() : rect.bottomLeft();
        const QPointF after = look.isSideways ? rect.bottomLeft() : rect.topRight();
        candidates = boxesIn(isBack ? QRectF(first, before) : QRectF(after, last));
        std::erase_if(candidates, [&](const Box* other) { return other->isOpen || other == &box; });
    }
    // Walking follows the data before it follows a shape.
    const auto distance = [&](const Box* other) {
        return std::pair(other->isShapeArithmetic && isAlong,
                         (other->rect.center() - box.rect.center()).manhattanLength());
    };
    return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, distance);
}

} // namespace opscope
