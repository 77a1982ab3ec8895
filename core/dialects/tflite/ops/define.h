#pragma once

#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/dialects/tflite/integer/kernels.h"
#include "core/ops/op_table.h"

// An op's meaning is written once, for real numbers. It serves a float model, and a quantised model's inference and
// conversion. A quantised node is evaluated by an integer kernel alone.

namespace opscope::lite {

/// A node's inputs, as the numbers that they stand for.
class Operands {
public:
    explicit Operands(Expander& e) : m_e(e) {}
    /// A null term for an input that is left out.
    Term operator[](size_t index) const { return transposed(index, {}); }
    /// Moves the integers, so that a weight stays quantised in ONNX.
    /// `gains` multiply its scales.
    Term transposed(size_t index, const Ints& permutation, const std::vector<double>& gains = {}) const;
    /// Kernels take integers of a bias to have the scale of `input` times that of input 1, whatever the file says.
    Term bias(size_t index, size_t input, const std::vector<double>& gains = {}) const;
    Terms all() const;

private:
    Expander& m_e;
};

using Meaning = std::function<Terms(Expander&, const Operands&)>;

/// Without a kernel, a quantised node is refused.
Expansion computed(Meaning meaning, IntegerKernel kernel = {});
/// The meaning of an op that is TensorFlow's `op`, with the same inputs and these attributes.
Meaning inTensorFlow(const char* op, const std::vector<const char*>& attributes = {});
/// The expansion of such an op that takes quantised integers as they are.
Expansion moved(const char* op, const std::vector<const char*>& attributes = {});
Terms applyTensorFlow(Expander& e, const char* op, const Terms& inputs, Attributes attributes = {});

/// Each row, or each image, with a scale of its own.
Term roundedTo8Bits(const Term& x, bool isByRows, bool isAsymmetric);
/// What the node makes of `x` before it meets quantised weights: if `x` is float32, it rounds each row or image to
/// 8 bits. Inference leaves that out.
Term roundedFor(const exact::Linear& op, const Term& x);
/// Applies the node's fused activation: to any tensor, or to its result, whose rounding may do that already.
Term bounded(const Term& x);
Term activated(const Term& x);
/// With `gaps[axis]` times `value` between neighbours.
Term spread(Term x, const Ints& gaps, const Term& value);
/// What the file says of an output.
DType resultType(const OpContext& c, size_t output = 0);
/// Whether the node rounds in a way that its conversion does not repeat.
bool rounds(const Model& model, const Node& node);

void defineArithmetic(OpTable& table);
void defineDetection(OpTable& table);
void defineLayers(OpTable& table);
void defineLookups(OpTable& table);
void defineMovement(OpTable& table);
void defineRecurrentOps(OpTable& table);
void defineWindows(OpTable& table);

} // namespace opscope::lite
