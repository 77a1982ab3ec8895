#pragma once

#include "core/analysis/blocks/blocks.h"
#include "core/analysis/blocks/pattern.h"

namespace opscope {

/// Finds patterns in a data flow. A block that it has been given counts as one op from then on.
class PatternMatcher {
public:
    struct Match {
        /// In order: those that the pattern names, and all between them and after its first input.
        std::vector<size_t> steps;
        /// By variable.
        std::vector<DataFlow::Source> values;
    };

    explicit PatternMatcher(const DataFlow& flow) : m_flow(flow), m_blockOf(flow.steps.size(), noIndex) {}

    /// With the step `last` making its first output, and nothing but its outputs read outside. The work is bounded.
    std::optional<Match> match(const Pattern& pattern, size_t last);

    void add(Block block);
    const std::vector<Block>& blocks() const { return m_blocks; }
    /// The outermost, or noIndex.
    size_t blockOf(size_t step) const { return m_blockOf[step]; }

private:
    using Source = DataFlow::Source;
    using Term = Pattern::Term;

    /// What is left to be matched, as a list on the stack.
    struct Goal {
        const Term& term;
        Source source;
        const Goal* next;
    };

    bool solve(const Goal* goal);
    bool solveVariable(const Goal& goal);
    bool solveCall(const Goal& goal);
    bool solveOperands(const Term& call, std::span<const Source> operands, size_t first, bool isSwapped,
                       const Goal* next);
    bool solveUpstream(const Goal& goal);
    const std::vector<Source>* operandsAs(const Term& call, size_t step) const;
    bool complete();

    const DataFlow& m_flow;
    std::vector<Block> m_blocks;
    /// The family of each.
    std::vector<std::string> m_names;
    std::vector<size_t> m_blockOf;

    // These belong to one call of match().
    const Pattern* m_pattern = nullptr;
    Match m_match;
    int m_work = 0;
};

} // namespace opscope
