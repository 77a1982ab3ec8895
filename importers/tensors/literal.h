#pragma once

#include "core/ir/tensor.h"

namespace opscope {

/// A tensor written as in `3`, `-1.5e3`, `nan`, `true`, `"text"` or `[[1, 2], [3, 4]]`. Its type is the first of bool,
/// int64, uint64 and float64 that holds all elements, or string. Throws Invalid.
Tensor parseLiteral(std::string_view text);

/// The same from the words for its elements, which are numbers or bools. No tensor if one is neither.
Tensor parseElements(const std::vector<std::string_view>& words, const Shape& shape);

} // namespace opscope
