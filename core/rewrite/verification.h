#pragma once

// Whether a conversion keeps a model's results, and which step does not.

#include "core/rewrite/conversion.h"
#include "core/run/interpreter.h"

#include <unordered_set>

namespace opscope {

/// A rewrite that changes a result by more than rounding does, or after which the model no longer runs.
struct BadStep {
    size_t step;
    std::string message;
    /// The first value that differs, and what it is on either side of the step. None if the run fails instead.
    ValueId value = ValueId::None;
    std::string name{};
    Data before{};
    Data after{};
    /// If the step opens a dimension along which a node of the result mixes the samples, the origins of that node.
    std::vector<NodeId> mixers{};
};

/// How the results after one pass compare with those before it.
struct PassCheck {
    enum class Verdict : uint8_t {
        /// It has no steps, or only chooses the outputs and shapes to begin with.
        Idle,
        Exact,
        /// Nothing differs, but that proves nothing for steps that put an op's own definition in its place.
        ByDefinition,
        Rounding,
        Bad,
        /// The model before it does not run, or it narrows.
        Unchecked,
    };

    Verdict verdict = Verdict::Idle;
    /// The largest error of an output, relative to that output's scale.
    double error = 0;
    /// Why it is unchecked, or why a large error is no fault.
    std::string note{};
    /// The first one, if the verdict is Bad.
    std::optional<BadStep> bad{};
};

/// A word or a number, for a table.
std::string toString(const PassCheck& check);

struct Verification {
    /// One for each of the conversion's passes.
    std::vector<PassCheck> passes;
    /// Steps whose node these inputs do not reach, and about which they therefore say nothing.
    std::unordered_set<size_t> unreached{};
    /// Of a data set: the sample with the earliest bad step or, without one, the largest error.
    std::string worstSample{};

    /// Takes in the result for another sample, keeping the worse of each pass.
    void add(Verification other);
    /// Null if there is none.
    const BadStep* firstBadStep() const;
};

/// `feeds`, and for each input that an edit adds, what the model made in its place.
Feeds withNewInputs(const Model& original, const Registry& registry, const Conversion& conversion, Feeds feeds);

/// Runs the model before and after each pass, and compares every tensor that both have. Where one differs, bisects the
/// pass. The step found is blamed only if what it touches differs by more than rounding, not if later nodes magnify its
/// rounding. `original` is the model at position 0, and `feeds` are its inputs.
Verification verify(const Model& original, const Registry& registry, const Conversion& conversion, const Feeds& feeds);

} // namespace opscope
