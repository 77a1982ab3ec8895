#pragma once

#include "core/ir/tensor.h"

namespace opscope {

/// A part of a tensor, as numpy's basic indexing picks it. It knows where each of its elements is in the whole.
class TensorSlice {
public:
    /// The positions taken along one axis of the whole.
    struct Range {
        int64_t start = 0;
        int64_t step = 1;
        int64_t count = 0;
        /// False for a single index, whose axis the part does not have.
        bool isKept = true;
    };

    TensorSlice() = default;
    /// From a text such as "0, ..., 2:10:2, ::-1"; all of the tensor if it is empty. Throws Invalid.
    explicit TensorSlice(Shape whole, std::string_view text = {});

    /// Of the part.
    Shape shape() const;
    bool isWhole() const;
    /// The place in the whole of the part's element `index`, counted in row-major order.
    Ints positionOf(int64_t index) const;
    /// The axes of the whole that the part has.
    Ints keptAxes() const;
    /// A copy of the part, unless it is the whole.
    Tensor applyTo(const Tensor& tensor) const;

private:
    Shape m_whole;
    std::vector<Range> m_ranges;
};

/// The place of element `index`, counted in row-major order, which must exist.
Ints positionOf(const Shape& shape, int64_t index);

} // namespace opscope
