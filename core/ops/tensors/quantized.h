#pragma once

// The kernels for 8-bit integers, on tensors.

#include "core/ir/tensor.h"
#include "core/kernels/quantized/byte_product.h"
#include "core/ops/tensors/casting.h"

#include <optional>

namespace opscope {

struct DynamicallyQuantized {
    Tensor steps;
    Tensor scale;
    Tensor zeroPoint;
};

/// To uint8, by the range of the numbers and zero.
DynamicallyQuantized quantizeDynamically(const Tensor& numbers);

/// The entries of a parameter that is left out, is one number, or is a vector of `count`; nothing for any other.
template <class T>
std::optional<std::vector<T>> oneOrEach(const Tensor& parameter, int64_t count)
{
    if (!parameter)
        return std::vector<T>();
    if (parameter.rank() > 1 || (parameter.size() != 1 && parameter.size() != count) || count == 0)
        return std::nullopt;
    const Tensor numbers = castTensor(parameter, dtypeOf<T>);
    return std::vector<T>(numbers.values<T>().begin(), numbers.values<T>().end());
}

/// Nothing unless `x` has 8-bit integers, and its zero points are of that type and suit oneOrEach().
std::optional<kernels::ByteCoding> byteCoding(const Tensor& x, const Tensor& zeroPoints, int64_t count);

/// The product of two matrices, or of batches of which the right one is single or equal to the left one. No tensor for
/// other operands. `rescaling` has nothing for rows.
Tensor multiplyQuantized(const Tensor& a, const Tensor& aZero, const Tensor& b, const Tensor& bZero,
                         const kernels::Rescaling& rescaling = {});

} // namespace opscope
