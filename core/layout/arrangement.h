#pragma once

// Lays out each open group as a graph of its own, and places it in its parent as one box.

#include "core/layout/hierarchy.h"
#include "core/layout/placement.h"

#include <functional>

namespace opscope {

/// The room that a box or a closed group needs. Where lines run sideways, it is given as if they ran down.
struct Footprint {
    BoxSize size;
    /// How much of its top edge, about the middle, lines may end on.
    double entryWidth = 0;
    /// Where the lines of each value leave, from the middle; ValueId::None is for control edges. Others leave at 0.
    std::vector<std::pair<ValueId, double>> exits{};
};

/// What the layout must be told by whoever draws it.
struct BoxMetrics {
    /// The height of an open group's title, and the margin round what it holds.
    static constexpr double headerHeight = 22;
    static constexpr double margin = 12;

    std::function<bool(size_t group)> isOpen;
    std::function<Footprint(size_t item)> footprintOf;
    /// In the top left corner of an open group. Lines keep clear of it.
    std::function<BoxSize(size_t group)> titleSizeOf;
    /// Lines run from left to right.
    bool isSideways = false;
};

struct Arrangement {
    struct Box {
        size_t item;
        Point corner;
        BoxSize size;
        /// The box of the open group that it lies in, or noIndex.
        size_t parent;
        /// What it holds follows it, up to here.
        size_t end = 0;
        /// The lines directly in it.
        size_t firstLine = 0;
        size_t endLine = 0;
        /// Of an open group, as in Placement.
        bool isFallback = false;
    };

    struct Line {
        size_t wire;
        Spline route;
    };

    std::vector<Box> boxes;
    /// The first `outerLineCount` lie in no group.
    std::vector<Line> lines;
    size_t outerLineCount = 0;
    BoxSize size;
    /// Of what lies in no group.
    bool isFallback = false;
};

Arrangement arrange(const Hierarchy& hierarchy, const BoxMetrics& metrics, PlacementCache& cache);

} // namespace opscope
