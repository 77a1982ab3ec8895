#pragma once

#include "importers/file_format.h"

namespace opscope {

std::vector<Format> caffeFormats();

} // namespace opscope
