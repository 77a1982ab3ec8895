#pragma once

#include "core/base/job.h"
#include "core/base/parallel.h"
#include "core/kernels/window/window.h"

#include <algorithm>

namespace opscope::kernels {

/// Passes over planes on all cores. For each plane it calls begin(plane), then visit(plane, tap, run) for the runs of
/// every tap in order, then end(plane). Small planes go in batches, which share the work of finding the runs.
template <class Begin, class Visit, class End>
void sweepPlanes(const Window& window, int64_t planes, Begin begin, Visit visit, End end)
{
    constexpr int64_t cachedElements = 1 << 16;
    const int64_t batch = std::max<int64_t>(1, cachedElements / (window.planeSize() + window.positions() + 1));
    parallelFor(planes, batch, [&](int64_t firstPlane, int64_t endPlane) {
        for (int64_t first = firstPlane; first < endPlane; first += batch) {
            const int64_t last = std::min(first + batch, endPlane);
            for (int64_t plane = first; plane < last; ++plane)
                begin(plane);
            for (int64_t tap = 0; tap < window.taps(); ++tap) {
                checkCancelled();
                const std::vector<Run> runs = window.runs(tap, 0, window.positions());
                for (int64_t plane = first; plane < last; ++plane) {
                    for (const Run& run : runs)
                        visit(plane, tap, run);
                }
            }
            for (int64_t plane = first; plane < last; ++plane)
                end(plane);
        }
    });
}

} // namespace opscope::kernels
