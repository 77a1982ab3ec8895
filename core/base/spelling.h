#pragma once

#include <string>
#include <vector>

namespace opscope {

/// The candidate that `name` is most likely a misspelling of; empty if none is close.
std::string closestName(const std::string& name, const std::vector<std::string>& candidates);

} // namespace opscope
