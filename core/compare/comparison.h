#pragma once

// Finding where two models, or a model and a recording, part. docs/compare.md explains the method.

#include "core/analysis/tensors/difference.h"
#include "core/compare/quantization.h"
#include "core/compare/recording.h"
#include "core/compare/reordering.h"
#include "core/compare/runtime_fault.h"
#include "core/run/interpreter.h"

namespace opscope {

/// Why two tensors were paired. Of several reasons, the first is given.
enum class Basis : uint8_t {
    Input,
    Output,
    /// One file records that its tensor came from the other.
    Source,
    Name,
    Value,
    /// The values differ, but the two lie at the same place and what follows them agrees.
    Place,
};

enum class PairVerdict : uint8_t {
    Exact,
    Rounding,
    /// The nodes agree on the same operands, but were handed operands that differ.
    Inherited,
    /// The nodes' own error is no more than quantising causes.
    Quantized,
    /// The nodes draw random numbers, which no two runtimes draw alike.
    Random,
    Different,
};

/// A tensor of one side.
struct PairEnd {
    std::string name;
    /// None in a recording, where `recorded` says which it is.
    ValueId value = ValueId::None;
    size_t recorded = 0;
    /// The node that makes it or, in a pair that differs, the likeliest cause among `nodes`. None for an input.
    NodeId node = NodeId::None;
    /// The nodes between the nearest pairs upstream and this tensor, in order, and the constants that they read.
    std::vector<NodeId> nodes{};
    std::vector<ValueId> constants{};
    /// Set where integers are compared by the numbers that they stand for.
    std::optional<TensorScale> quantization{};
};

struct TensorPair {
    PairEnd a;
    PairEnd b;
    Basis basis = Basis::Value;
    PairVerdict verdict = PairVerdict::Exact;
    /// What was done to the tensor of Comparison::reference() to give it the other's layout.
    Reordering reordering{};
    /// Between the tensors as each side computes them.
    Difference total{};
    /// Between the results of both sides' `nodes` on the same operands.
    Difference own{};
};

struct ComparedSide {
    /// The file's name, with as much of its folder as tells it from the other's.
    std::string title{};
    /// The model as it was given, and with its calls inlined. Ids refer to the second. Null for a recording.
    std::shared_ptr<const Model> opened{};
    std::shared_ptr<const Model> model{};
    Feeds feeds{};
    Recording recording{};
    /// The tensors that depend on the inputs and have no partner.
    std::vector<PairEnd> unpaired{};
    /// Why the first node that failed did so; what follows from it is not compared.
    std::optional<NodeError> failure{};

    /// Where a node of `model` is in `opened`: the calls that lead to it, then the node.
    std::vector<NodeId> pathOf(NodeId node) const;
    /// The name of the end's node in the file, or of the tensor if there is no node.
    std::string label(const PairEnd& end) const;
};

struct Comparison {
    ComparedSide a;
    ComparedSide b;
    /// In the order of execution of the side that is not the reference.
    std::vector<TensorPair> pairs{};
    std::optional<size_t> firstDifference{};
    /// What was assumed or converted on the way.
    std::vector<std::string> notes{};
    /// Only if `b` is a runtime that goes wrong. If it gives no outputs, there are no pairs.
    std::optional<RuntimeFault> fault{};
    /// Of a data set: the one that this comparison is of.
    std::string worstSample{};
    /// See costliestQuantization().
    std::string costliest{};

    /// The side whose values are handed to the other's nodes: the recording if there is one, or else `a`.
    const ComparedSide& reference() const { return b.model ? a : b; }
};

/// The name of the model's file, or of its folder if that is the model.
std::string titleOf(const Model& model);

struct CompareOptions {
    /// The most bytes of tensors to keep. What does not fit is computed again.
    size_t memoryBudget = size_t{1} << 30U;
    /// The own error, relative to the tensor's scale, that passes as rounding; by default it follows from the types.
    std::optional<double> tolerance{};
    /// Pairs what `b` quantises with what it was before, even if the two are far apart and what follows agrees again.
    bool pairsEveryRounding = false;
};

/// `feeds` are for `a`, and are fitted to the inputs of `b`. Throws Error if they do not fit, or no tensor pairs up.
Comparison compareModels(const Model& a, const Model& b, const Registry& registry, const Feeds& feeds,
                         const CompareOptions& options = {});

/// The inputs come from the recording; `feeds` serve for those that it lacks.
Comparison compareWithRecording(const Model& model, const Recording& recording, const Registry& registry,
                                const Feeds& feeds, const CompareOptions& options = {});

/// Computes or reads a tensor again.
Data valueOf(const ComparedSide& side, const PairEnd& end, const Registry& registry);
/// The two tensors of a pair, `a` first, in one layout.
std::pair<Data, Data> valuesOf(const Comparison& comparison, const TensorPair& pair, const Registry& registry);

} // namespace opscope
