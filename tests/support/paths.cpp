#include "tests/support/paths.h"

namespace opscope::test {

std::string sourcePath(const std::string& relative)
{
    return OPSCOPE_SOURCE_DIR "/" + relative;
}

} // namespace opscope::test
