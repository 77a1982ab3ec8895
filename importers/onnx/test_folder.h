#pragma once

// The folder layout of ONNX's backend tests: model.onnx, and test_data_set_0 with input_N.pb and output_N.pb.

#include "core/extract/extract.h"

namespace opscope {

/// Whether the path is taken by anything but an empty folder.
bool isOccupied(const std::string& path);

/// For nodes that fail, error.txt takes the place of the outputs. Errors name the folder.
/// An occupied folder is refused unless `replaces`. Then an earlier test's files go and all others stay; `source`, the
/// file that the part comes from, is never replaced.
void writeTestFolder(const Extract& extract, const std::string& folder, const std::string& source, bool replaces);

} // namespace opscope
