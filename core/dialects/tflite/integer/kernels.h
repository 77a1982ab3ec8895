#pragma once

#include "core/dialects/tflite/integer/coding.h"
#include "core/kernels/conv/channels_last.h"

// Quantised ops, rounded as LiteRT's reference kernels round. Those differ from op to op, down to whether a ratio of
// scales is taken in float or in double.

namespace opscope::lite {

using IntegerKernel = std::function<Tensor(Expander&)>;

namespace exact {

// elementwise.cpp
IntegerKernel sum(int64_t sign);
Tensor product(Expander& e);
Tensor quotient(Expander& e);
Tensor squaredDifference(Expander& e);
Tensor prelu(Expander& e);
IntegerKernel comparison(const char* op);
Tensor concatenation(Expander& e);

// activations.cpp
Tensor quantize(Expander& e);
IntegerKernel clamp(float least, float most);
Tensor leakyRelu(Expander& e);
Tensor abs(Expander& e);
Tensor hardSwish(Expander& e);
Tensor inverseRoot(Expander& e);
Tensor logistic(Expander& e);
Tensor tanh(Expander& e);
/// Looks 8 bits up in a table of `function`, and interpolates for 16.
IntegerKernel table(std::function<float(float)> function);
Tensor root(Expander& e);
/// 513 samples of a function over all of int16, between which lookUp() interpolates.
template <class Real>
Ints samplesOf(const std::function<Real(Real)>& function, Real scale, int64_t zero, Real resultScale);
int64_t lookUp(const Ints& samples, int64_t x);

// rows.cpp
Tensor softmax(Expander& e);
Tensor logSoftmax(Expander& e);
Tensor normalize(Expander& e);
enum class Reduction : uint8_t { Sum, Mean, Product };
Tensor reduce(Expander& e, const Ints& axes, Reduction reduction);

// pictures.cpp
/// `pooled` is the pool of the integers, in float64.
Tensor roundedPool(Expander& e, const Tensor& pooled);
Tensor resizeBilinear(Expander& e);

// products.cpp
/// An op that sums products of an input and a weight, with channels on the last axis of its result.
struct Linear {
    enum class Kind : uint8_t { Convolution, Depthwise, Transposed, Dense, Matrices };
    Kind kind;
    /// The op without bias or activation, for any float type.
    Term (*apply)(const Term& x, const Term& weights) = nullptr;
    /// The same as int32, of bytes with these zero points; null if it has no faster way.
    Term (*applyToBytes)(const Term& x, const Term& weights, int64_t zero, int64_t weightZero) = nullptr;

    size_t input() const { return kind == Kind::Transposed ? 2 : 0; }
    bool isByRows() const { return kind == Kind::Dense || kind == Kind::Matrices; }
};
/// "Dynamic range": the input is float32 and the weights are int8, so the op rounds its input itself.
bool isHybrid(const OpContext& c, const Linear& op);
bool roundsAsymmetrically(const OpContext& c, const Linear& op);
/// For each channel, how much the op's shortened factor is more than the true one. Empty if it does not shorten them.
std::vector<double> gainsOf(const OpContext& c, const Linear& op);
IntegerKernel linear(const Linear& op);
/// Fills `result`, if all are bytes of one type, and the bias is int32.
bool convolveBytes(const OpContext& c, const kernels::ImageWindow& window, const Tensor& bias, Tensor& result);
/// Rounds each of `rows` to int8 with a scale of its own, and gives float32 for what that stands for.
Tensor roundedByRows(const Tensor& x, int64_t rows, bool isAsymmetric);

// recurrent.cpp
Tensor lstm(Expander& e);
Tensor svdf(Expander& e);

} // namespace exact
} // namespace opscope::lite
