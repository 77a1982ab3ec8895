#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace opscope {

/// Ranks whose edges each join one rank to the next.
struct Layers {
    /// A box, or the place where a line crosses a rank.
    struct Slot {
        size_t rank;
        /// Zero for a line.
        int width;
    };
    struct Edge {
        size_t from;
        size_t to;
        /// Where it meets its slots, from their middles.
        int fromOffset;
        int toOffset;
        /// How much it matters that the edge is vertical.
        int weight;
    };

    std::vector<Slot> slots;
    std::vector<Edge> edges;
    /// These are not drawn, may span any number of ranks, and only draw their slots above each other.
    std::vector<Edge> ties;
};

/// The slots of each rank, from left to right.
using RankOrder = std::vector<std::vector<size_t>>;

/// The order that Graphviz's dot finds; nothing if it fails or crashes. Its time grows faster than its input.
std::optional<RankOrder> orderWithDot(const Layers& layers);

/// An order in which few edges cross. It is `given`, unless another has fewer crossings: dot does not know where
/// edges meet their boxes.
RankOrder orderLayers(const Layers& layers, const std::optional<RankOrder>& given);

/// The x of each slot's middle, such that slots keep their order and their distance, and edges are short.
std::vector<double> spaceLayers(const Layers& layers, const RankOrder& order);

} // namespace opscope
