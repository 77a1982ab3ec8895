#pragma once

// What the rules and kernels of the network ops share.

#include "core/ops/context.h"

#include <map>

namespace opscope {

/// The type that the kernels compute `dtype` in: itself, or a wider one of the same kind.
DType kernelType(DType dtype);

/// A node's tensors as plain buffers, all of the kernelType() of its first input.
class Operands {
public:
    explicit Operands(KernelContext& context);

    DType dtype() const { return m_dtype; }
    /// Null for an input that is left out.
    const void* input(size_t index);
    /// Any tensor, converted and kept alive.
    const void* hold(const Tensor& tensor);
    /// Null for an output that is not asked for.
    void* output(size_t index);
    /// Hands the outputs over, in the types that the rule gave them.
    void finish();

private:
    KernelContext& m_context;
    DType m_dtype;
    std::vector<Tensor> m_held;
    std::map<size_t, Tensor> m_outputs;
};

/// The kernel that calls `compute`, unless all outputs are empty, and then Operands::finish().
Kernel onOperands(std::function<void(KernelContext&, Operands&)> compute);

/// The sizes of an input that must have this rank, unknown where they are not known. Throws Invalid for another rank.
Dims dimsOfRank(const OpContext& context, size_t input, int64_t rank);
/// Throws Invalid if the input is given and surely has another shape.
void requireShape(const OpContext& context, size_t input, const Dims& shape);
/// Throws Invalid if the input is given and surely does not broadcast to `shape`.
void requireBroadcastsTo(const OpContext& context, size_t input, const Dims& shape);
/// The sizes of an input that has a batch axis, a channel axis and at least `leastSpatial` more.
const Dims& imageDims(const OpContext& context, size_t input, int64_t leastSpatial = 1);

/// The largest count or step that an attribute may give, so that products of two cannot overflow.
inline constexpr int64_t largestCount = std::numeric_limits<int32_t>::max();

/// An integer attribute from 1 to largestCount; throws Invalid for any other.
int64_t countAttribute(const OpContext& context, std::string_view name);
/// `size` / `parts`; throws Invalid if that surely leaves a remainder.
Dim divideEvenly(const Dim& size, const Dim& parts);

} // namespace opscope
