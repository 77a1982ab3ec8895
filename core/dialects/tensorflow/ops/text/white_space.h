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

inline std::string_view trimmed(std::string_view text)
{
    return withoutLeadingSpace(text.substr(0, text.find_last_not_of(whiteSpace) + 1));
}

} // namespace opscope::tf
