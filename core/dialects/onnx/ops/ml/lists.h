#pragma once

// The classical ops keep their tables in attributes, with one attribute for each element type.

#include "core/ops/context.h"

namespace opscope::ml {

/// The first of these attributes that holds anything, as a vector; a null tensor if none does.
Tensor findList(const OpContext& c, std::initializer_list<std::string_view> names);
/// As above, but throws Invalid if none does.
Tensor requiredList(const OpContext& c, std::initializer_list<std::string_view> names);

/// The numbers in an attribute or in its twin `name`_as_tensor; empty if there are none.
std::vector<double> numberList(const OpContext& c, const std::string& name);
/// As above, but throws Invalid unless there are `length`.
std::vector<double> numberList(const OpContext& c, const std::string& name, size_t length);
/// Throws Invalid unless there are `length`.
Ints integerList(const OpContext& c, const std::string& name, size_t length);

/// For each element of `x`, the last position in `keys` that has its value; keys.size() if none has. A NaN finds a NaN.
/// Throws Invalid unless both hold strings, both integers, or both floats.
Ints positionsIn(const Tensor& keys, const Tensor& x);
/// The entries of `values` at `positions`, in the given shape. The position after the last gives `fallback`.
Tensor pick(const Tensor& values, const Ints& positions, const Shape& shape, const Tensor& fallback = {});

} // namespace opscope::ml
