#pragma once

// ONNX's text syntax, as far as the linked library parses it. These throw Invalid with the place of a mistake.

#include "core/ir/model.h"

namespace opscope {

/// As in: <ir_version: 8, opset_import: ["" : 17]> g (float[N] x) => (float[N] y) { y = Relu(x) }
/// `path` is the file that the text came from, if any.
Model parseOnnxText(std::string_view text, const std::string& path = {});

/// A function without its name, as in "(x) => (y) { y = Relu(x) }", as the main graph of a model. Ops of the default
/// domain are of `opset`; those of other domains are of version 1.
Model parseOnnxFunctionText(std::string_view text, int opset);

} // namespace opscope
