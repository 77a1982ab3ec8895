#pragma once

// Data in ONNX's messages, as in the input_N.pb and output_N.pb of its tests. Errors give the cause alone.

#include "core/ir/fact.h"

namespace opscope {

/// The bytes do not say which message they are: `expected` decides, and a tensor is assumed if it does not know.
/// External data is looked for beside `path`.
Data parseOnnxData(const std::string& bytes, const Fact& expected, const std::string& path = {});

std::string toOnnxData(const Data& data, const std::string& name);

} // namespace opscope
