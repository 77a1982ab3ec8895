#pragma once

#include "views/common/theme.h"
#include "views/graph/paint/highlights.h"
#include "views/graph/paint/overlay.h"

class QPainter;

namespace opscope {

/// Below the first of these zooms, boxes show their titles only; below the second, they are plain patches.
inline constexpr double leastZoomForRows = 0.5;
inline constexpr double leastZoomForTitles = 0.36;

struct PaintOptions {
    const Theme& theme;
    Highlights highlights{};
    /// Screen pixels to a unit of the scene. Text that would be too small to read is left out.
    double zoom = 1;
    bool isSideways = false;
};

/// Paints what lies in `area` of the scene. It serves the screen and exported pictures alike.
void paintScene(QPainter& painter, const Scene& scene, const Overlay& overlay, const QRectF& area,
                const PaintOptions& options);

/// The same from afar, as paintScene() does it at a low zoom. The painter may stretch one way more than the other.
void paintOverview(QPainter& painter, const Scene& scene, const Overlay& overlay, const QRectF& area,
                   const PaintOptions& options);

inline constexpr QSizeF scaleSize(190, 52);

/// The key to the colours of a measure, with its top left corner here.
void paintScale(QPainter& painter, QPointF corner, const MeasureScale& scale, const Theme& theme);

} // namespace opscope
