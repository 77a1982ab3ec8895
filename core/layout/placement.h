#pragma once

// Where the boxes of one group go and how its lines run, from top to bottom. It knows nothing of models or widgets.

#include "core/base/digraph.h"
#include "core/layout/spline.h"

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace opscope {

/// A line that ends at a box stops this far above it, which leaves room for its head.
inline constexpr double arrowLength = 6;
/// The room between ranks, which grows where lines go sideways; and between the boxes of one.
inline constexpr double rankGap = 18;
inline constexpr double widestGap = 46;
inline constexpr double boxGap = 16;

struct PlacementRequest {
    struct Box {
        BoxSize size;
        /// A first guess, which says which way lines run and where a long group may be cut.
        int rank;
        /// How much of its top edge, about the middle, lines may end on.
        double entryWidth = 0;
        /// The same for boxes that must be side by side.
        size_t row = noIndex;

        /// Where a line passes the border of the group. The line enters there if the rank is 0.
        bool isPin() const { return size.width == 0; }
        bool operator==(const Box&) const = default;
    };
    /// From the bottom of a box to the top of one.
    struct Line {
        size_t from;
        size_t to;
        /// Where it leaves, from the middle of its box.
        double exitOffset = 0;
        /// A line without a head goes on inside its box, and must end here. For the others, a place is chosen.
        double entryOffset = 0;
        bool hasHead = true;
        /// How much it matters that the line is short and straight.
        int weight = 1;

        bool operator==(const Line&) const = default;
    };

    std::vector<Box> boxes;
    std::vector<Line> lines;

    bool runsUpward(const Line& line) const { return boxes[line.to].rank <= boxes[line.from].rank; }
    bool operator==(const PlacementRequest&) const = default;
};

struct Placement {
    /// The top left corner of each box.
    std::vector<Point> corners;
    std::vector<Spline> routes;
    BoxSize size;
    /// Graphviz failed on it, or on a part of it.
    bool isFallback = false;
};

/// Remembers placements, since layers repeat and an edit leaves most groups as they were. For any thread.
class PlacementCache {
public:
    /// The same request gives the same result.
    std::shared_ptr<const Placement> place(PlacementRequest request);

private:
    struct Hash {
        size_t operator()(const PlacementRequest& request) const;
    };

    std::mutex m_mutex;
    std::unordered_map<PlacementRequest, std::shared_ptr<const Placement>, Hash> m_placements;
    size_t m_boxCount = 0;
};

/// The fallback: the guessed ranks as rows, and lines that take the shortest way, through boxes too.
Placement placeInRows(const PlacementRequest& request);

} // namespace opscope
