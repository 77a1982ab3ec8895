#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// Finds the graph of a user's rule: these very ops, attributes and constants, since what it finds may be replaced.
/// docs/surgery.md says what matches.
class ExactMatcher {
public:
    struct Match {
        /// Without those that hold its constants. The first makes the first output.
        std::vector<NodeId> nodes;
        std::vector<ValueId> inputs;
        std::vector<ValueId> outputs;
        /// What the pattern's references stand for.
        Attributes captured;
    };

    static constexpr size_t mostNodes = 200;

    /// Throws Invalid for a pattern that nothing could match.
    explicit ExactMatcher(std::shared_ptr<const Model> pattern);

    /// With `last` making the first output. The work is bounded.
    std::optional<Match> match(const Model& model, const Facts& facts, const Node& last) const;
    /// In one graph, in order. No two make the same value.
    std::vector<Match> matches(const Model& model, const Facts& facts, GraphId graph) const;

private:
    class Search;

    std::shared_ptr<const Model> m_pattern;
    /// Each shares a value with one before it.
    std::vector<const Node*> m_order;
};

} // namespace opscope
