#include "importers/tensorflow/graph_def_values.h"

#include "core/base/error.h"
#include "importers/protobuf/repeated.h"
#include "importers/tensors/raw_elements.h"

#include <google/protobuf/io/coded_stream.h>
#include <graph_def.pb.h>

#include <algorithm>
#include <cstring>

namespace opscope {
namespace {

Fact readShape(const graphdef::Shape& shape)
{
    if (shape.unknown_rank())
        return Fact::tensorOf(DType::Unknown);
    return Fact::tensorOf(DType::Unknown,
                          toVector(shape.dim(), [](const auto& dim) { return dim.size() < 0 ? Dim() : dim.size(); }));
}

std::string typedElements(const graphdef::Tensor& proto, DType dtype)
{
    const size_t width = elementSize(dtype);
    switch (dtype) {
    case DType::Float32: return lowBytes(proto.float_val(), width);
    case DType::Float64: return lowBytes(proto.double_val(), width);
    case DType::Complex64: return lowBytes(proto.scomplex_val(), width);
    case DType::Complex128: return lowBytes(proto.dcomplex_val(), width);
    case DType::Float16:
    case DType::BFloat16: return lowBytes(proto.half_val(), width);
    case DType::Bool: return lowBytes(proto.bool_val(), width);
    case DType::Int64: return lowBytes(proto.int64_val(), width);
    case DType::UInt32: return lowBytes(proto.uint32_val(), width);
    case DType::UInt64: return lowBytes(proto.uint64_val(), width);
    default: return isFloat(dtype) ? proto.float8_val() : lowBytes(proto.int_val(), width);
    }
}

/// Strings as plain bytes: all their lengths as varints, and then all their text.
std::vector<std::string> unpackStrings(const std::string& raw, int64_t count)
{
    google::protobuf::io::CodedInputStream input(reinterpret_cast<const uint8_t*>(raw.data()),
                                                 static_cast<int>(raw.size()));
    std::vector<int> lengths;
    for (int length = 0; std::ssize(lengths) < count && input.ReadVarintSizeAsInt(&length);)
        lengths.push_back(length);
    std::vector<std::string> texts;
    for (std::string text; texts.size() < lengths.size() && input.ReadString(&text, lengths[texts.size()]);)
        texts.push_back(text);
    if (std::ssize(texts) != count)
        throw Invalid(tr("a tensor of %1 strings holds only %2", count, texts.size()));
    return texts;
}

/// A typed field may hold fewer elements than the tensor: its last one repeats, and none at all means zeros.
void fill(Tensor& tensor, const graphdef::Tensor& proto)
{
    const std::string& content = proto.tensor_content();
    if (tensor.dtype() == DType::String) {
        const auto given = content.empty() ? toVector(proto.string_val()) : unpackStrings(content, tensor.size());
        const std::span<std::string> texts = tensor.mutableValues<std::string>();
        for (size_t i = 0; i < texts.size() && !given.empty(); ++i)
            texts[i] = given[std::min(i, given.size() - 1)];
        return;
    }
    if (!content.empty())
        return fillFromRaw(tensor, content);

    const size_t width = elementSize(tensor.dtype());
    std::string given = typedElements(proto, tensor.dtype());
    given.resize(std::max(width, given.size() / width * width));
    auto* elements = static_cast<char*>(tensor.mutableData());
    given.copy(elements, tensor.byteSize());
    for (size_t at = given.size(); at < tensor.byteSize(); at += width)
        std::memcpy(elements + at, given.data() + given.size() - width, width);
}

Tensor readTensor(const graphdef::Tensor& proto, const StoredTensors& storedTensors)
{
    const DType dtype = readElementType(proto.dtype());
    if (dtype == DType::Resource || dtype == DType::Variant)
        refuseType(dtype);
    const Shape shape = toVector(proto.tensor_shape().dim(), [](const auto& dim) { return dim.size(); });
    const auto stored = storedTensors.find(&proto);
    if (stored == storedTensors.end()) {
        if (dtype != DType::String && !proto.tensor_content().empty())
            checkRawSize(dtype, shape, std::ssize(proto.tensor_content()));
        return Tensor::lazy(dtype, shape, [proto](Tensor& tensor) { fill(tensor, proto); });
    }
    if (stored->second.raw.size > 0 && dtype != DType::String)
        return lazyFromRaw(dtype, shape, stored->second.raw);
    return Tensor::lazy(dtype, shape, [message = stored->second.message](Tensor& tensor) {
        graphdef::Tensor whole;
        mergeMessage(message.bytes(), whole);
        fill(tensor, whole);
    });
}

std::string readCallee(const graphdef::Callee& callee)
{
    for (const auto& attribute : callee.attr()) {
        if (!attribute.key().starts_with('_')) {
            throw Unsupported(
                tr("passing the attribute “%1” to the function “%2” is not supported", attribute.key(), callee.name()));
        }
    }
    return callee.name();
}

AttributeValue readList(const graphdef::AttributeList& list, const StoredTensors& stored)
{
    if (list.s_size() > 0)
        return toVector(list.s());
    if (list.f_size() > 0)
        return toVector(list.f());
    if (list.b_size() > 0)
        return Ints(list.b().begin(), list.b().end());
    if (list.type_size() > 0)
        return toVector(list.type(), readElementType);
    if (list.shape_size() > 0)
        return toVector(list.shape(), readShape);
    if (list.tensor_size() > 0)
        return toVector(list.tensor(), [&](const auto& tensor) { return readTensor(tensor, stored); });
    if (list.func_size() > 0)
        return AttributeValue::functions(toVector(list.func(), readCallee));
    return toVector(list.i());
}

graphdef::Type typeOf(DType dtype)
{
    return static_cast<graphdef::Type>(dtypeToTensorFlow(dtype));
}

void writeShape(const std::optional<Dims>& dims, graphdef::Shape& proto)
{
    proto.set_unknown_rank(!dims);
    for (const Dim& size : dims.value_or(Dims()))
        proto.add_dim()->set_size(size.isNumber() ? size.number() : -1);
}

void writeTensor(const Tensor& tensor, graphdef::Tensor& proto)
{
    proto.set_dtype(typeOf(tensor.dtype()));
    writeShape(toDims(tensor.shape()), *proto.mutable_tensor_shape());
    if (tensor.dtype() != DType::String)
        return proto.set_tensor_content(toRaw(tensor));
    for (const std::string& text : tensor.values<std::string>())
        proto.add_string_val(text);
}

void writeList(const AttributeValue& value, bool isBool, graphdef::AttributeList& list)
{
    for (size_t i = 0; i < value.size(); ++i) {
        switch (value.kind()) {
        case AttributeKind::Int: isBool ? list.add_b(value.toInts()[i] != 0) : list.add_i(value.toInts()[i]); break;
        case AttributeKind::Float: list.add_f(value.toFloats()[i]); break;
        case AttributeKind::String: list.add_s(value.toTexts()[i]); break;
        case AttributeKind::Tensor: writeTensor(value.toTensors()[i], *list.add_tensor()); break;
        case AttributeKind::Function: list.add_func()->set_name(value.toTexts()[i]); break;
        case AttributeKind::Type: list.add_type(typeOf(value.toTypes()[i])); break;
        case AttributeKind::Fact: writeShape(value.toFacts()[i].shape, *list.add_shape()); break;
        default: throw Unsupported(tr("a GraphDef cannot hold a subgraph"));
        }
    }
}

} // namespace

int dtypeToTensorFlow(DType dtype)
{
    for (int number = graphdef::DT_FLOAT; number < graphdef::DT_FLOAT_REF; ++number) {
        if (dtype != DType::Unknown && dtypeFromTensorFlow(number) == dtype &&
            !graphdef::Type_Name(number).starts_with("DT_Q"))
            return number;
    }
    throw Unsupported(tr("the element type %1 is not supported", dtype));
}

void writeAttribute(const AttributeValue& value, bool isBool, graphdef::Attribute& proto)
{
    if (value.isList())
        return writeList(value, isBool, *proto.mutable_list());
    switch (value.kind()) {
    case AttributeKind::Int: return isBool ? proto.set_b(value.toInt() != 0) : proto.set_i(value.toInt());
    case AttributeKind::Float: return proto.set_f(value.toFloat());
    case AttributeKind::String: return proto.set_s(value.toText());
    case AttributeKind::Tensor: return writeTensor(value.toTensor(), *proto.mutable_tensor());
    case AttributeKind::Function: return proto.mutable_func()->set_name(value.toText());
    case AttributeKind::Type: return proto.set_type(typeOf(value.toType()));
    case AttributeKind::Fact: return writeShape(value.toFact().shape, *proto.mutable_shape());
    case AttributeKind::Reference: return proto.set_placeholder(value.toText());
    case AttributeKind::Graph: throw Unsupported(tr("a GraphDef cannot hold a subgraph"));
    }
}

const TensorMessage& graphDefTensorMessage()
{
    static const TensorMessage message = [] {
        TensorMessage tensor{graphdef::Tensor::descriptor(),
                             graphdef::Tensor::kTensorContentFieldNumber,
                             {},
                             graphdef::Node::descriptor()};
        for (int i = 0; i < tensor.descriptor->field_count(); ++i) {
            if (const auto* field = tensor.descriptor->field(i); field->name().ends_with("_val"))
                tensor.typedFields.push_back(field->number());
        }
        return tensor;
    }();
    return message;
}

DType dtypeFromTensorFlow(int number)
{
    constexpr int referenceOffset = graphdef::DT_FLOAT_REF - graphdef::DT_FLOAT;
    switch (number > referenceOffset ? number - referenceOffset : number) {
    case graphdef::DT_FLOAT: return DType::Float32;
    case graphdef::DT_DOUBLE: return DType::Float64;
    case graphdef::DT_HALF: return DType::Float16;
    case graphdef::DT_BFLOAT16: return DType::BFloat16;
    case graphdef::DT_FLOAT8_E5M2: return DType::Float8E5M2;
    case graphdef::DT_FLOAT8_E5M2FNUZ: return DType::Float8E5M2FNUZ;
    case graphdef::DT_FLOAT8_E4M3FN: return DType::Float8E4M3FN;
    case graphdef::DT_FLOAT8_E4M3FNUZ: return DType::Float8E4M3FNUZ;
    case graphdef::DT_QINT8:
    case graphdef::DT_INT8: return DType::Int8;
    case graphdef::DT_QINT16:
    case graphdef::DT_INT16: return DType::Int16;
    case graphdef::DT_QINT32:
    case graphdef::DT_INT32: return DType::Int32;
    case graphdef::DT_INT64: return DType::Int64;
    case graphdef::DT_QUINT8:
    case graphdef::DT_UINT8: return DType::UInt8;
    case graphdef::DT_QUINT16:
    case graphdef::DT_UINT16: return DType::UInt16;
    case graphdef::DT_UINT32: return DType::UInt32;
    case graphdef::DT_UINT64: return DType::UInt64;
    case graphdef::DT_COMPLEX64: return DType::Complex64;
    case graphdef::DT_COMPLEX128: return DType::Complex128;
    case graphdef::DT_BOOL: return DType::Bool;
    case graphdef::DT_STRING: return DType::String;
    case graphdef::DT_RESOURCE: return DType::Resource;
    case graphdef::DT_VARIANT: return DType::Variant;
    default: return DType::Unknown;
    }
}

DType readElementType(int number)
{
    const DType dtype = dtypeFromTensorFlow(number);
    if (dtype == DType::Unknown) {
        const std::string name = graphdef::Type_IsValid(number) ? graphdef::Type_Name(number) : std::to_string(number);
        throw Unsupported(tr("the element type %1 is not supported", name));
    }
    return dtype;
}

AttributeValue readAttribute(const graphdef::Attribute& proto, const StoredTensors& stored)
{
    using Kind = graphdef::Attribute;
    switch (proto.value_case()) {
    case Kind::kS: return proto.s();
    case Kind::kI: return proto.i();
    case Kind::kF: return proto.f();
    case Kind::kB: return proto.b();
    case Kind::kType: return readElementType(proto.type());
    case Kind::kShape: return readShape(proto.shape());
    case Kind::kTensor: return readTensor(proto.tensor(), stored);
    case Kind::kPlaceholder: return AttributeValue::reference(proto.placeholder());
    case Kind::kFunc: return AttributeValue::function(readCallee(proto.func()));
    // Old files leave an empty list unset.
    default: return readList(proto.list(), stored);
    }
}

} // namespace opscope
