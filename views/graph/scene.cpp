#include "views/graph/scene.h"

#include <algorithm>

namespace opscope {
namespace {

QFont sceneFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Unhinted text has the same width at every zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QRectF Scene::Box::rowRect(size_t row) const
{
    return {rect.left(), rect.top() + titleHeight + 2 + rowHeight * static_cast<double>(row), rect.width(), rowHeight};
}

std::span<const Scene::Band> Scene::bandsIn(const QRectF& area, bool forLines) const
{
    const auto below = std::ranges::upper_bound(bands, area.top(), {}, &Band::top);
    const auto before = std::min<ptrdiff_t>(below - bands.begin(), forLines ? Diagram::longestLink + 1 : 1);
    return {below - before, std::ranges::upper_bound(bands, area.bottom(), {}, &Band::top)};
}

Scene::Hit Scene::hitAt(QPointF point) const
{
    for (const Band& band : bandsIn(QRectF(point, point), false)) {
        for (const size_t index : band.boxes) {
            const Box& box = boxes[index];
            for (size_t row = 0; row < box.rows.size(); ++row) {
                if (box.rowRect(row).contains(point))
                    return {&box, &box.rows[row]};
            }
            if (box.rect.contains(point) ||
                std::ranges::any_of(box.labels, [&](const Label& label) { return label.rect.contains(point); }))
                return {&box, nullptr};
        }
    }
    return {};
}

const Scene::Box* Scene::boxOf(const Selection& selection) const
{
    if (selection.isEmpty())
        return nullptr;
    auto found = std::ranges::find(boxes, selection, &Box::subject);
    if (found == boxes.end()) {
        found = std::ranges::find_if(
            boxes, [&](const Box& box) { return std::ranges::count(box.rows, selection, &Row::target) > 0; });
    }
    return found == boxes.end() ? nullptr : &*found;
}

const Scene::Box* Scene::counterpartOf(const Box& other) const
{
    // A rewrite replaces a node, but the value that it makes stays.
    const ValueId made = other.labels.empty() ? ValueId::None : other.labels.front().value;
    const auto found = std::ranges::find_if(boxes, [&](const Box& box) {
        return (box.subject == other.subject && box.kind == other.kind) ||
               (made != ValueId::None && !box.labels.empty() && box.labels.front().value == made);
    });
    return found == boxes.end() ? nullptr : &*found;
}

const Scene::Box* Scene::neighbourOf(const Box& box, Qt::Edge side) const
{
    std::vector<size_t> candidates;
    const auto self = static_cast<size_t>(&box - boxes.data());
    if (side == Qt::TopEdge || side == Qt::BottomEdge) {
        for (const Line& line : lines) {
            if ((side == Qt::TopEdge ? line.to : line.from) == self)
                candidates.push_back(side == Qt::TopEdge ? line.from : line.to);
        }
    } else {
        const Band& band = bandsIn({box.rect.center(), box.rect.center()}, false).front();
        std::ranges::copy_if(band.boxes, std::back_inserter(candidates), [&](size_t other) {
            return other != self && (boxes[other].rect.left() < box.rect.left()) == (side == Qt::LeftEdge);
        });
    }
    const auto distance = [&](size_t other) {
        return (boxes[other].rect.center() - box.rect.center()).manhattanLength();
    };
    return candidates.empty() ? nullptr : &boxes[std::ranges::min(candidates, {}, distance)];
}

QFont Scene::titleFont()
{
    return sceneFont(12, QFont::DemiBold);
}

QFont Scene::rowFont()
{
    return sceneFont(11, QFont::Normal);
}

QFont Scene::labelFont()
{
    return sceneFont(10, QFont::Normal);
}

} // namespace opscope
