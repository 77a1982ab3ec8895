#pragma once

#include "core/ir/fact.h"

namespace onnx {
class TypeProto;
}

namespace opscope {

/// What the type says; an element type that opscope lacks is unknown.
Fact readType(const onnx::TypeProto& type);

/// Throws Unsupported if ONNX cannot state the fact's type. The shape may be unknown.
void writeType(const Fact& fact, onnx::TypeProto& type);

/// The number in TensorProto.DataType; throws Unsupported if ONNX has no such type.
int onnxTypeNumber(DType dtype);

} // namespace opscope
