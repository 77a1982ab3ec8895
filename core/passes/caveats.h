#pragma once

#include "core/passes/conversion.h"

namespace opscope {

/// The rule of the steps after which a random op draws other numbers than before.
inline constexpr const char* randomOpRule = "lower-random-op";

/// Where the converted model is meant to give other results than `original`. Whoever writes it must tell the user.
std::vector<std::string> caveatsOf(const Model& original, const Conversion& conversion);

} // namespace opscope
