#pragma once

#include "core/ir/model.h"
#include "importers/source_file.h"

namespace onnx {
class FunctionProto;
class ModelProto;
} // namespace onnx

namespace opscope {

/// Reads a binary ONNX file of any opset. What is wrong inside the model becomes a fault of it or of a node.
Model readOnnx(const FileSlice& file);

/// From a message that holds all its weights.
Model readOnnx(const onnx::ModelProto& proto, const std::string& path);

/// A model whose main graph is the function.
Model readOnnxFunction(const onnx::FunctionProto& proto);

} // namespace opscope
