#pragma once

#include "core/analysis/findings.h"
#include "core/analysis/symbol_aliases.h"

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
    /// In a diff, the other model lacks it. It is `changed` too.
    bool removed = false;
};

/// The steps [from, to), after which the model is at position `to`.
struct StepRange {
    size_t from = 0;
    size_t to = 0;
    /// Those of them that are meant; null for all.
    std::shared_ptr<const std::vector<size_t>> only{};

    std::vector<size_t> steps() const;
    bool operator==(const StepRange&) const = default;
};

/// The model at one position of its conversion, with all that the panels show of it. Made on a worker; immutable.
struct Stage {
    Model model;
    Registry registry;
    Facts facts;
    std::vector<Finding> findings;
    /// The number of steps applied.
    size_t position = 0;
    /// The steps that the marks cover, which end at `position`.
    StepRange marked{};
    std::unordered_map<NodeId, Marks> marks{};
    /// Values that those steps turned into weights.
    std::unordered_set<ValueId> newWeights{};

    SymbolAliases aliases{};

    Marks marksOf(NodeId node) const;
    /// What is known of a value, with the aliases of its symbols.
    Fact shownFact(ValueId value) const { return aliases.shortened(facts.of(value)); }
};

/// What is known of a stage's values when its inputs have these shapes.
Facts factsWithShapes(const Stage& stage, const std::map<ValueId, Shape>& shapes);

/// The model as it is, with no conversion.
Stage makeStage(Model model, Registry registry);

/// The stage at the end of `marked`, reached from `from`, which must be a stage of the same conversion or of none.
Stage makeStage(const Stage& from, const Conversion& conversion, const StepRange& marked);

/// The same from the model that was converted.
Stage makeStage(Model original, const Registry& registry, const Conversion& conversion, const StepRange& marked);

} // namespace opscope
