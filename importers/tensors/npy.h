#pragma once

// numpy's .npy format. Types that numpy lacks are written widened: small floats as float32, small integers as bytes.

#include "core/ir/tensor.h"

namespace opscope {

bool isNpy(std::string_view bytes);

/// Takes either byte order and either order of axes. Unicode strings become UTF-8. Errors give the cause alone.
Tensor parseNpy(std::string_view bytes);
/// Strings are written as numpy's bytes, which drop trailing zero bytes.
std::string toNpy(const Tensor& tensor);

void writeNpy(const Tensor& tensor, const std::string& path);

} // namespace opscope
