#pragma once

// The types, tensors and attributes of a GraphDef.

#include "core/ir/attribute.h"
#include "importers/protobuf/skeleton.h"

namespace opscope {

namespace graphdef {
class Attribute;
}

const TensorMessage& graphDefTensorMessage();

/// A reference type gives its base type. Unknown for a type that opscope lacks.
DType dtypeFromTensorFlow(int number);
/// As above, but throws Unsupported, naming the type.
DType readElementType(int number);

/// Throws Error if the attribute cannot be represented. Tensors are lazy.
AttributeValue readAttribute(const graphdef::Attribute& proto, const StoredTensors& stored);

/// The plain type, never a quantised one. Throws Unsupported for one that TensorFlow lacks.
int dtypeToTensorFlow(DType dtype);
/// Throws Unsupported for a subgraph.
void writeAttribute(const AttributeValue& value, bool isBool, graphdef::Attribute& proto);

} // namespace opscope
