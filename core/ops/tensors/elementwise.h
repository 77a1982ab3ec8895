#pragma once

// Elementwise operations on whole tensors, with broadcasting, on all cores. Small floats are computed in float32.

#include "core/kernels/elementwise/binary.h"
#include "core/kernels/elementwise/unary.h"
#include "core/ops/context.h"
#include "core/ops/tensors/casting.h"

namespace opscope {

/// Runs a loop over up to three inputs as they are. `dtype` is the type that the loop writes.
Tensor mapTensors(const kernels::Loop& loop, const std::vector<Tensor>& inputs, DType dtype);

Tensor applyUnary(kernels::UnaryOp op, const Tensor& x, double first = 0, double second = 0);
/// Throws Invalid unless both have one type.
Tensor applyBinary(kernels::BinaryOp op, const Tensor& a, const Tensor& b);
/// As ONNX's Where.
Tensor selectTensor(const Tensor& condition, const Tensor& ifTrue, const Tensor& ifFalse);

/// The kernel that applies `op` to input 0, with the named attributes as its parameters.
Kernel kernelOf(kernels::UnaryOp op, const char* first = nullptr, const char* second = nullptr);
/// The kernel that combines all inputs with `op`, from left to right.
Kernel kernelOf(kernels::BinaryOp op);

/// Throws Invalid unless both have one type.
void requireSameType(const Tensor& a, const Tensor& b);

/// The kernel that applies a generic `function` to each element of input 0, which must be one of `Types`.
/// The result is cast to the type of the output.
template <class... Types, class Function>
Kernel unaryKernel(Function function)
{
    return [function](KernelContext& c) {
        const Tensor x = widened(c.input(0));
        visitType<Types...>(x.dtype(), [&]<class T>(const T&) {
            const Tensor y = mapTensors(kernels::mapLoop<T>(function), {x}, dtypeOf<std::invoke_result_t<Function, T>>);
            c.setOutput(0, castTensor(y, c.outputFact(0).type()));
        });
    };
}

/// As unaryKernel(), for a function of two broadcast inputs:
///
///     .rule(broadcastShape).kernel(binaryKernel<float, double>([](auto y, auto x) { return std::atan2(y, x); }))
template <class... Types, class Function>
Kernel binaryKernel(Function function)
{
    return [function](KernelContext& c) {
        requireSameType(c.input(0), c.input(1));
        const std::vector<Tensor> inputs{widened(c.input(0)), widened(c.input(1))};
        visitType<Types...>(inputs[0].dtype(), [&]<class T>(const T&) {
            constexpr DType dtype = dtypeOf<std::invoke_result_t<Function, T, T>>;
            c.setOutput(0,
                        castTensor(mapTensors(kernels::zipLoop<T>(function), inputs, dtype), c.outputFact(0).type()));
        });
    };
}

} // namespace opscope
