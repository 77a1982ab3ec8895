#pragma once

#include "views/common/theme.h"
#include "views/graph/highlights.h"
#include "views/graph/scene.h"

class QPainter;

namespace opscope {

/// Below this zoom, boxes show their titles only.
inline constexpr double leastZoomForRows = 0.45;

struct PaintOptions {
    const Theme& theme;
    Highlights highlights{};
    Selection selection{};
    /// Screen pixels to a unit of the scene. Text that would be too small to read is left out.
    double zoom = 1;
};

/// Paints what lies in `area` of the scene. It serves the screen and exported pictures alike.
void paintScene(QPainter& painter, const Scene& scene, const QRectF& area, const PaintOptions& options);

/// Paints one box, or one line, as it would be in a scene; for the legend.
void paintSample(QPainter& painter, const Scene::Box& box, const PaintOptions& options);
void paintSample(QPainter& painter, const Scene::Line& line, const PaintOptions& options);

} // namespace opscope
