#pragma once

#include "views/graph/scene/scene.h"

namespace opscope {

/// Where a view stands in one scene. The same model, step and open groups give the same scene again.
struct ViewPosition {
    double zoom = 1;
    /// Without one, the view goes to the selection, or else to the beginning.
    std::optional<QPointF> centre{};
};

/// Where a view stands, in terms that outlast a new layout: which things are where on the screen.
struct Viewpoint {
    struct Landmark {
        Selection subject;
        GroupKey group;
        /// A rewrite replaces a node, but the value that it makes stays.
        ValueId made;
        /// From the middle of the view to the box's top, in units of the scene.
        QPointF offset;
    };

    double zoom = 1;
    /// The best first.
    std::vector<Landmark> landmarks{};
    /// The middle of the view as a fraction of the scene's height, for when no landmark is left.
    double depth = 0;
};

/// Of a view that shows `area`. `favourite`, if not null, is the first landmark.
Viewpoint viewpointOf(const Scene& scene, const QRectF& area, double zoom, const Scene::Box* favourite);

/// Whether the scene still holds any of the landmarks.
bool findsLandmark(const Viewpoint& viewpoint, const Scene& scene);

/// The middle of the view that has the first landmark that this scene still holds where it was.
QPointF centreFor(const Viewpoint& viewpoint, const Scene& scene);

} // namespace opscope
