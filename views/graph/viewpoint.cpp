#include "views/graph/viewpoint.h"

#include <algorithm>

namespace opscope {
namespace {

/// The middle of a box's top, or on an open group the place where its main input comes in. The strip of a repetition
/// stays under the pointer.
QPointF anchorOf(const Scene& scene, const Scene::Box& box)
{
    if (!box.strip.isEmpty())
        return box.rect.topLeft() + box.strip.topLeft();
    for (size_t i = box.firstLine; i < box.endLine; ++i) {
        const Scene::Line& line = scene.lines[i];
        if (line.route.front().y == box.rect.top() && line.value != ValueId::None && !line.isShapeArithmetic)
            return {line.route.front().x, box.rect.top()};
    }
    return {box.rect.center().x(), box.rect.top()};
}

ValueId madeBy(const Scene::Box& box)
{
    return box.group || box.labels.empty() ? ValueId::None : box.labels.front().value;
}

const Scene::Box* boxAt(const Viewpoint::Landmark& landmark, const Scene& scene)
{
    if (!landmark.group.empty())
        return scene.boxOf(landmark.group);
    // An output has the same subject as the edge into it.
    if (landmark.subject.value != ValueId::None && landmark.made == ValueId::None) {
        const auto output =
            std::ranges::find(scene.boxes.rbegin(), scene.boxes.rend(), landmark.subject, &Scene::Box::subject);
        return output == scene.boxes.rend() ? nullptr : &*output;
    }
    const Scene::Box* box = scene.boxOf(landmark.subject);
    return box ? box : scene.boxOf(Selection{NodeId::None, landmark.made});
}

} // namespace

Viewpoint viewpointOf(const Scene& scene, const QRectF& area, double zoom, const Scene::Box* favourite)
{
    constexpr size_t mostLandmarks = 64;
    const QPointF centre = area.center();
    std::vector<std::pair<double, const Scene::Box*>> near;
    for (const Scene::Box* box : scene.boxesIn(area, 1 / (zoom * zoom))) {
        // The top of an open group may be far away, so it serves only when nothing in it is left.
        const double distance = (anchorOf(scene, *box) - centre).manhattanLength();
        near.emplace_back(box->isOpen ? distance + area.width() + area.height() : distance, box);
    }
    if (favourite)
        near.emplace_back(-1, favourite);
    const auto end = near.begin() + static_cast<ptrdiff_t>(std::min(near.size(), mostLandmarks));
    std::partial_sort(near.begin(), end, near.end());

    Viewpoint viewpoint{zoom, {}, centre.y() / scene.bounds.height()};
    for (auto entry = near.begin(); entry != end; ++entry) {
        const Scene::Box& box = *entry->second;
        viewpoint.landmarks.push_back(
            {box.subject, box.group ? box.group->key : GroupKey(), madeBy(box), anchorOf(scene, box) - centre});
    }
    return viewpoint;
}

bool findsLandmark(const Viewpoint& viewpoint, const Scene& scene)
{
    return std::ranges::any_of(viewpoint.landmarks, [&](const auto& landmark) { return boxAt(landmark, scene); });
}

QPointF centreFor(const Viewpoint& viewpoint, const Scene& scene)
{
    for (const Viewpoint::Landmark& landmark : viewpoint.landmarks) {
        if (const Scene::Box* box = boxAt(landmark, scene))
            return anchorOf(scene, *box) - landmark.offset;
    }
    return {scene.bounds.center().x(), viewpoint.depth * scene.bounds.height()};
}

} // namespace opscope
