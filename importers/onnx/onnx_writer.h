#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// Protobuf's limit.
inline constexpr size_t largestOnnxFile = (size_t{1} << 31U) - 1;

/// Writes the main graph and the functions that it uses, atomically. All their nodes must be valid at `opset`.
/// Names are made unique, those of ports first. If the file would pass `mostBytes`, the weights go to `path` + ".data".
/// Given the `source` that the model was converted from, each node says what it came from; see provenance.h.
/// Throws Error for what ONNX cannot hold: TensorFlow ops, control edges, and inputs or outputs of unknown rank.
/// Returns the files written.
std::vector<std::string> writeOnnx(const Model& model, const Facts& facts, int opset, const std::string& path,
                                   size_t mostBytes = largestOnnxFile, const Model* source = nullptr);

} // namespace opscope
