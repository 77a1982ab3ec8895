#pragma once

#include "core/rewrite/target.h"
#include "importers/file_format.h"

namespace opscope {

std::vector<Format> onnxFormats();
Target onnxTarget();

} // namespace opscope
