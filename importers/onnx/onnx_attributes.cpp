#include "importers/onnx/onnx_attributes.h"

#include "core/base/error.h"
#include "importers/onnx/onnx_tensors.h"
#include "importers/onnx/onnx_types.h"
#include "importers/protobuf/repeated.h"

#include <onnx/onnx_pb.h>

namespace opscope {
namespace {

using onnx::AttributeProto;

/// The oldest files state no type.
AttributeProto::AttributeType typeOf(const AttributeProto& proto)
{
    const std::initializer_list<std::pair<bool, AttributeProto::AttributeType>> candidates = {
        {proto.type() != AttributeProto::UNDEFINED, proto.type()},
        {proto.has_f(), AttributeProto::FLOAT},
        {proto.has_i(), AttributeProto::INT},
        {proto.has_s(), AttributeProto::STRING},
        {proto.has_t(), AttributeProto::TENSOR},
        {proto.has_g(), AttributeProto::GRAPH},
        {proto.floats_size() > 0, AttributeProto::FLOATS},
        {proto.ints_size() > 0, AttributeProto::INTS},
        {proto.strings_size() > 0, AttributeProto::STRINGS},
        {proto.tensors_size() > 0, AttributeProto::TENSORS},
        {proto.graphs_size() > 0, AttributeProto::GRAPHS},
    };
    for (const auto& [isSet, type] : candidates) {
        if (isSet)
            return type;
    }
    return AttributeProto::UNDEFINED;
}

} // namespace

AttributeValue readAttribute(const AttributeProto& proto, OnnxTensorReader& tensors,
                             const std::function<GraphId(const onnx::GraphProto&)>& readGraph)
{
    if (!proto.ref_attr_name().empty())
        return AttributeValue::reference(proto.ref_attr_name());
    const auto readTensor = [&](const auto& tensor) { return tensors.read(tensor); };
    switch (typeOf(proto)) {
    case AttributeProto::FLOAT: return proto.f();
    case AttributeProto::INT: return proto.i();
    case AttributeProto::STRING: return proto.s();
    case AttributeProto::TENSOR: return readTensor(proto.t());
    case AttributeProto::SPARSE_TENSOR: return readTensor(proto.sparse_tensor());
    case AttributeProto::GRAPH: return readGraph(proto.g());
    case AttributeProto::TYPE_PROTO: return readType(proto.tp());
    case AttributeProto::FLOATS: return toVector(proto.floats());
    case AttributeProto::INTS: return toVector(proto.ints());
    case AttributeProto::STRINGS: return toVector(proto.strings());
    case AttributeProto::TENSORS: return toVector(proto.tensors(), readTensor);
    case AttributeProto::SPARSE_TENSORS: return toVector(proto.sparse_tensors(), readTensor);
    case AttributeProto::GRAPHS: return toVector(proto.graphs(), readGraph);
    case AttributeProto::TYPE_PROTOS: return toVector(proto.type_protos(), readType);
    default: throw Invalid(tr("it has no value"));
    }
}

} // namespace opscope
