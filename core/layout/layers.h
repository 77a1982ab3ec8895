#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace opscope {

/// A stretch of consecutive ranks whose edges each join one rank to the next.
struct Layers {
    /// The space between neighbours on a rank.
    static constexpr double gap = 18;

    /// A box, or the place where a line crosses a rank.
    struct Slot {
        int rank;
        double width;
    };
    struct Edge {
        size_t from;
        size_t to;
        /// How much it matters that the edge is vertical.
        int weight;
    };

    /// By rank, starting with rank 0.
    std::vector<Slot> slots;
    std::vector<Edge> edges;
};

/// The x of each slot's middle, by Graphviz's `dot`; nothing if it fails. Calls are serialised, since Graphviz has
/// global state.
std::optional<std::vector<double>> spaceWithDot(const Layers& layers);

/// The same in one sweep: each slot goes under its predecessors, as far as its neighbours allow.
std::vector<double> spacePlainly(const Layers& layers);

} // namespace opscope
