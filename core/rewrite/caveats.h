#pragma once

#include "core/rewrite/conversion.h"

namespace opscope {

/// The rule of the steps after which a random op draws other numbers than before.
inline constexpr const char* randomOpRule = "lower-random-op";
/// That of the steps after which a quantised op may round otherwise.
inline constexpr const char* quantizedOpRule = "lower-quantized-op";
inline constexpr const char* computedDefaultRule = "take-default";

/// Where the converted model gives other results than `original` by design, or is not what a mapping asks for.
/// Whoever writes it must tell the user.
std::vector<std::string> caveatsOf(const Model& original, const Registry& registry, const Conversion& conversion);

} // namespace opscope
