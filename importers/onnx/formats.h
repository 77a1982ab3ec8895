#pragma once

#include "importers/file_format.h"

namespace opscope {

std::vector<Format> onnxFormats();

} // namespace opscope
