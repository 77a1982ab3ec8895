#pragma once

#include <string>

namespace opscope::test {

/// A file of the source tree, such as "tests/data/x.pb".
std::string sourcePath(const std::string& relative);

} // namespace opscope::test
