#pragma once

#include "core/ir/model.h"

namespace opscope {

/// Reads a GraphDef in protobuf's text format; `path` is the file that it came from, if any. Unknown fields are
/// skipped. Throws Invalid with the line of a mistake.
Model parseGraphDefText(std::string_view text, const std::string& path = {});

} // namespace opscope
