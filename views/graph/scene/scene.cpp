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
    return labels.empty() ? rect : rect | labels.front().rect | labels.back().rect;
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
    if (side == Qt::TopEdge || side == Qt::BottomEdge) {
        for (const Edge& edge : edges) {
            const auto [here, there] =
                side == Qt::TopEdge ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
            if (isWithin(here) && !isWithin(there))
                candidates.push_back(&boxes[there]);
        }
    } else {
        QRectF beside(bounds.left(), box.rect.top(), bounds.width(), box.rect.height());
        side == Qt::LeftEdge ? beside.setRight(box.rect.left()) : beside.setLeft(box.rect.right());
        candidates = boxesIn(beside);
        std::erase_if(candidates, [&](const Box* other) { return other->isOpen || other == &box; });
    }
    // Walking follows the data before it follows a shape.
    const auto distance = [&](const Box* other) {
        const bool isAside = other->isShapeArithmetic && (side == Qt::TopEdge || side == Qt::BottomEdge);
        return std::pair(isAside, (other->rect.center() - box.rect.center()).manhattanLength());
    };
    return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, distance);
}

} // namespace opscope
