#pragma once

#include <string>

namespace opscope {

/// An element of a string tensor, for display. If it is not UTF-8, as when it holds a file, its first bytes with
/// escapes such as \xff.
std::string readableString(const std::string& bytes);

} // namespace opscope
