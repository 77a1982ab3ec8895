#pragma once

#include "core/ir/attribute.h"

namespace onnx {
class AttributeProto;
class GraphProto;
} // namespace onnx

namespace opscope {

class OnnxTensorReader;

/// Throws Error if the attribute has no value that can be read. A sparse tensor becomes a dense one.
AttributeValue readAttribute(const onnx::AttributeProto& proto, OnnxTensorReader& tensors,
                             const std::function<GraphId(const onnx::GraphProto&)>& readGraph);

} // namespace opscope
