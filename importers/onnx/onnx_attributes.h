#pragma once

#include "core/ir/attribute.h"

namespace onnx {
class AttributeProto;
class GraphProto;
class TensorProto;
} // namespace onnx

namespace opscope {

class OnnxTensorReader;

/// Throws Error if the attribute has no value that can be read. A sparse tensor becomes a dense one.
AttributeValue readAttribute(const onnx::AttributeProto& proto, OnnxTensorReader& tensors,
                             const std::function<GraphId(const onnx::GraphProto&)>& readGraph);

/// Sets the type and the value, which is no reference. Throws Unsupported for a kind that ONNX lacks.
void writeAttribute(const AttributeValue& value, onnx::AttributeProto& proto,
                    const std::function<void(const Tensor&, onnx::TensorProto&)>& addTensor,
                    const std::function<void(GraphId, onnx::GraphProto&)>& addGraph);
void setAttributeType(AttributeKind kind, bool isList, onnx::AttributeProto& proto);

} // namespace opscope
