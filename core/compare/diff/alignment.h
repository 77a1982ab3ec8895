#pragma once

// Which nodes of two models are the same, by their wiring, attributes and weights. Names only break ties.

#include "core/base/digraph.h"
#include "core/ir/model.h"

#include <unordered_map>

namespace opscope {

/// All graphs of a model as one, in which constants are operands and the inputs and outputs of each graph are items.
struct Skeleton {
    /// The port of a control edge.
    static constexpr size_t controlPort = noIndex;

    /// The item at the other end, the output that the edge leaves, and the input that it enters.
    struct Link {
        size_t item;
        size_t output;
        size_t input;
    };

    struct Item {
        /// Null for an input or an output.
        const Node* node = nullptr;
        const Port* port = nullptr;
        std::vector<Link> sources{};
        std::vector<Link> readers{};
        /// Its item in the other model, or noIndex.
        size_t partner = noIndex;
    };

    explicit Skeleton(const Model& whole);

    const Model& model;
    /// In each graph, after those that they read.
    std::vector<Item> items;
    /// The items of each graph's inputs, and of its outputs.
    std::unordered_map<GraphId, std::pair<std::vector<size_t>, std::vector<size_t>>> ports;
};

/// The tensor that the value always holds; none for any other.
Tensor fixedTensor(const Model& model, ValueId value);

/// Sets the partners. It reads every weight once.
void align(Skeleton& a, Skeleton& b);

} // namespace opscope
