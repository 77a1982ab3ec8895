#pragma once

#include "core/analysis/findings.h"

#include <unordered_set>

namespace opscope {

struct Conversion;

/// What the graph and the lists mark on a node.
struct Marks {
    bool unsupported = false;
    bool invalid = false;
    /// In the subgraph of an Assert or a NoOp.
    bool side = false;
    /// Made, or edited or next to a removal, in the steps that led here.
    bool added = false;
    bool changed = false;
    /// The next step replaces or removes it.
    bool next = false;
};

/// The model at one position of its conversion, with all that the panels show of it. Made on a worker; immutable.
struct Stage {
    Model model;
    Registry registry;
    Facts facts;
    std::vector<Finding> findings;
    /// The number of steps applied.
    size_t position = 0;
    /// The marks cover the steps from here to `position`.
    size_t markedFrom = 0;
    std::unordered_map<NodeId, Marks> marks{};
    /// Values that those steps turned into weights.
    std::unordered_set<ValueId> newWeights{};

    Marks marksOf(NodeId node) const;
};

/// The model as it is, with no conversion.
Stage makeStage(Model model, Registry registry);

/// The stage at `position`, reached from `from`, which must be a stage of the same conversion or of none.
Stage makeStage(const Stage& from, const Conversion& conversion, size_t position, size_t markedFrom);

/// The same from the model that was converted.
Stage makeStage(Model original, const Registry& registry, const Conversion& conversion, size_t position,
                size_t markedFrom);

} // namespace opscope
