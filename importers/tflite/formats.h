#pragma once

#include "importers/file_format.h"

namespace opscope {

std::vector<Format> tensorFlowLiteFormats();

} // namespace opscope
