#pragma once

// What one run of a model costs. docs/costs.md has the rules.

#include "core/ir/model.h"
#include "core/ops/amount.h"
#include "core/ops/registry.h"

#include <map>
#include <unordered_map>

namespace opscope {

struct Cost {
    Amount parameters{};
    Amount weightBytes{};
    Amount flops{};
    Amount outputBytes{};

    Cost& operator+=(const Cost& other);
};

struct NodeCost {
    /// Over all calls of the node's function. A call, branch or loop includes its bodies, but for `outputBytes`.
    Cost cost{};
    double calls = 0;
};

struct OpCost {
    OpId op;
    /// In the model, whether they run or not.
    size_t nodes = 0;
    /// Without bodies, so that the ops add up to the total.
    Cost cost{};
};

struct Costs {
    /// Of the nodes that run.
    std::unordered_map<NodeId, NodeCost> nodes{};
    /// Those with the most FLOPs first.
    std::vector<OpCost> ops{};
    Cost total{};
    /// Sentences on what was assumed, and on why a figure is not exact.
    std::vector<std::string> notes{};
};

/// For inputs of these shapes. The open sizes of other inputs are those that samples have.
Costs costsOf(Model model, const Registry& registry, const std::map<ValueId, Shape>& inputShapes = {});

} // namespace opscope
