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

void writeAttribute(const AttributeValue& value, AttributeProto& proto,
                    const std::function<void(const Tensor&, onnx::TensorProto&)>& addTensor,
                    const std::function<void(GraphId, onnx::GraphProto&)>& addGraph)
{
    const bool isList = value.isList();
    setAttributeType(value.kind(), isList, proto);
    const auto addInt = [&](int64_t number) { isList ? proto.add_ints(number) : proto.set_i(number); };
    for (size_t i = 0; i < value.size(); ++i) {
        switch (value.kind()) {
        case AttributeKind::Int: addInt(value.toInts()[i]); break;
        case AttributeKind::Type: addInt(onnxTypeNumber(value.toTypes()[i])); break;
        case AttributeKind::Float: isList ? proto.add_floats(value.toFloats()[i]) : proto.set_f(value.toFloat()); break;
        case AttributeKind::String: *(isList ? proto.add_strings() : proto.mutable_s()) = value.toTexts()[i]; break;
        case AttributeKind::Tensor:
            addTensor(value.toTensors()[i], *(isList ? proto.add_tensors() : proto.mutable_t()));
            break;
        case AttributeKind::Graph:
            addGraph(value.toGraphs()[i], *(isList ? proto.add_graphs() : proto.mutable_g()));
            break;
        default: writeType(value.toFacts()[i], *(isList ? proto.add_type_protos() : proto.mutable_tp()));
        }
    }
}

void setAttributeType(AttributeKind kind, bool isList, AttributeProto& proto)
{
    const auto set = [&](auto single, auto list) { proto.set_type(isList ? list : single); };
    switch (kind) {
    case AttributeKind::Int:
    case AttributeKind::Type: return set(AttributeProto::INT, AttributeProto::INTS);
    case AttributeKind::Float: return set(AttributeProto::FLOAT, AttributeProto::FLOATS);
    case AttributeKind::String: return set(AttributeProto::STRING, AttributeProto::STRINGS);
    case AttributeKind::Tensor: return set(AttributeProto::TENSOR, AttributeProto::TENSORS);
    case AttributeKind::Graph: return set(AttributeProto::GRAPH, AttributeProto::GRAPHS);
    case AttributeKind::Fact: return set(AttributeProto::TYPE_PROTO, AttributeProto::TYPE_PROTOS);
    default: throw Unsupported(tr("ONNX has no attributes of the kind “%1”", kindText(kind, isList)));
    }
}

} // namespace opscope
