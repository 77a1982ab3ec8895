#pragma once

// Where the boxes of one group go and how its lines run. It knows sizes and ranks, and nothing of models or widgets.

#include "core/layout/geometry.h"

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

namespace opscope {

/// A line that ends at a box stops this far above it, which leaves room for its head.
inline constexpr double arrowLength = 6;

struct PlacementRequest {
    /// One of no size is a pin, where a line passes the border of the group.
    struct Box {
        BoxSize size;
        int rank;
        /// How much of its top edge, about the middle, lines may end on.
        double entryWidth = 0;

        bool operator==(const Box&) const = default;
    };
    /// From the bottom of a box to the top of one. Unless that is on a later rank, the line runs back up beside them.
    struct Line {
        size_t from;
        size_t to;
        /// Where it leaves, from the middle of its box. Lines that leave together share one trunk.
        double exitOffset = 0;
        /// Where it must end, if it goes on inside its box.
        std::optional<double> entryOffset{};
        /// How much it matters that the line is straight.
        int weight = 1;

        bool operator==(const Line&) const = default;
    };

    std::vector<Box> boxes;
    std::vector<Line> lines;
    /// Two boxes whose middles should be above each other.
    std::optional<std::pair<size_t, size_t>> aligned{};
    /// Whether Graphviz orders the ranks, if the group is small enough.
    bool usesDot = true;

    bool operator==(const PlacementRequest&) const = default;
};

struct Placement {
    /// The top left corner of each box.
    std::vector<Point> corners;
    /// For each line, points to be joined by curves that pass through them vertically. Such curves miss every box.
    /// Two points at one height are a U-turn.
    std::vector<std::vector<Point>> routes;
    BoxSize size;
};

/// The same request gives the same result.
Placement place(const PlacementRequest& request);

/// Remembers placements, since layers repeat and an edit leaves most groups as they were. For any thread.
class PlacementCache {
public:
    std::shared_ptr<const Placement> place(PlacementRequest request);

private:
    struct Hash {
        size_t operator()(const PlacementRequest& request) const;
    };

    std::mutex m_mutex;
    std::unordered_map<PlacementRequest, std::shared_ptr<const Placement>, Hash> m_placements;
    size_t m_boxCount = 0;
};

} // namespace opscope
