#pragma once

#include <algorithm>
#include <string_view>

namespace opscope::tf {

/// What TensorFlow's string ops take for white space.
inline constexpr std::string_view whiteSpace = " \t\n\v\f\r";

inline std::string_view withoutLeadingSpace(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(whiteSpace), text.size()));
}

} // namespace opscope::tf
