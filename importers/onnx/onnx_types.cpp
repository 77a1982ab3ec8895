#include "importers/onnx/onnx_types.h"

#include "core/base/error.h"

#include <onnx/onnx_pb.h>

namespace opscope {
namespace {

DType typeOrUnknown(int number)
{
    return number > 0 && number <= static_cast<int>(DType::Int2) ? dtypeFromOnnx(number) : DType::Unknown;
}

Dim readDim(const onnx::TensorShapeProto::Dimension& dim)
{
    if (dim.has_dim_value())
        return dim.dim_value() < 0 ? Dim() : Dim(dim.dim_value());
    // Exporters write these for a size that they do not know. Two of them need not be equal.
    const std::string& name = dim.dim_param();
    const bool isJunk = name.find_first_not_of("?*-0123456789 ") == std::string::npos || name == "None" ||
                        name == "none" || name == "null" || name == "unknown" || name == "unk" || name == "dynamic";
    return isJunk ? Dim() : Dim::symbol(name);
}

template <class TensorType>
Fact readTensorType(const TensorType& type)
{
    Fact fact = Fact::tensorOf(typeOrUnknown(type.elem_type()));
    if (type.has_shape()) {
        fact.shape.emplace();
        for (const auto& dim : type.shape().dim())
            fact.shape->push_back(readDim(dim));
    }
    return fact;
}

void writeShape(const Dims& dims, onnx::TensorShapeProto& shape)
{
    for (const Dim& dim : dims) {
        auto& written = *shape.add_dim();
        if (dim.isNumber())
            written.set_dim_value(dim.number());
        else if (!dim.isUnknown())
            written.set_dim_param(dim.symbolName().empty() ? toString(dim) : dim.symbolName());
    }
}

} // namespace

Fact readType(const onnx::TypeProto& type)
{
    if (type.has_tensor_type())
        return readTensorType(type.tensor_type());
    if (type.has_sparse_tensor_type())
        return readTensorType(type.sparse_tensor_type());
    if (type.has_sequence_type())
        return Fact::container(DataKind::Sequence, readType(type.sequence_type().elem_type()));
    if (type.has_optional_type())
        return Fact::container(DataKind::Optional, readType(type.optional_type().elem_type()));
    if (!type.has_map_type())
        return {};
    Fact map = Fact::container(DataKind::Map, readType(type.map_type().value_type()));
    map.dtype = typeOrUnknown(type.map_type().key_type());
    return map;
}

void writeType(const Fact& fact, onnx::TypeProto& type)
{
    const Fact item = fact.item ? *fact.item : Fact();
    switch (fact.kind) {
    case DataKind::Sequence: return writeType(item, *type.mutable_sequence_type()->mutable_elem_type());
    case DataKind::Optional: return writeType(item, *type.mutable_optional_type()->mutable_elem_type());
    case DataKind::Map:
        type.mutable_map_type()->set_key_type(onnxTypeNumber(fact.dtype));
        return writeType(item, *type.mutable_map_type()->mutable_value_type());
    default:
        type.mutable_tensor_type()->set_elem_type(onnxTypeNumber(fact.dtype));
        if (fact.shape)
            writeShape(*fact.shape, *type.mutable_tensor_type()->mutable_shape());
    }
}

int onnxTypeNumber(DType dtype)
{
    if (dtype == DType::Unknown)
        throw Unsupported(tr("its element type is not known"));
    if (dtype > DType::Int2)
        throw Unsupported(tr("ONNX has no type for %1", dtype));
    return static_cast<int>(dtype);
}

} // namespace opscope
