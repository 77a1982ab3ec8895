#pragma once

// Where boxes go and how lines run. It knows sizes and ranks, and nothing of models or widgets.

#include "core/layout/geometry.h"

#include <cstddef>
#include <vector>

namespace opscope {

struct PlacementRequest {
    struct Box {
        Extent size;
        int rank;
        /// How much of its top edge, about the middle, lines may end on.
        double entryWidth;
    };
    /// From the bottom of a box to the top of one on a later rank.
    struct Line {
        size_t from;
        size_t to;
        /// Where it leaves, from the middle of its box. Lines that leave together share one trunk.
        double exitOffset = 0;
    };

    std::vector<Box> boxes;
    std::vector<Line> lines;
};

struct Placement {
    /// The top left corner of each box.
    std::vector<Point> corners;
    /// For each line, points to be joined by curves that pass through them vertically. Such curves miss every box.
    std::vector<std::vector<Point>> routes;
    /// The y at which each rank begins.
    std::vector<double> rankTops;
    Extent size;
};

/// Has Graphviz order and space the boxes, a few hundred at a time. The same request gives the same result.
Placement place(const PlacementRequest& request);

} // namespace opscope
