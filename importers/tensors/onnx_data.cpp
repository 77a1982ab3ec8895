#include "importers/tensors/onnx_data.h"

#include "core/base/error.h"
#include "importers/onnx/onnx_tensors.h"
#include "importers/onnx/onnx_types.h"
#include "importers/protobuf/repeated.h"

#include <onnx/onnx_pb.h>
// This needs the macros of the one above.
#include <onnx/onnx-data.pb.h>

#include <limits>

namespace opscope {
namespace {

Fact itemOf(const Fact& container)
{
    return container.item ? *container.item : Fact();
}

class DataReader {
public:
    explicit DataReader(const std::string& path) : m_tensors(path) {}

    template <class Proto>
    Data parse(const std::string& bytes, const Fact& expected)
    {
        Proto proto;
        mergeMessage(bytes, proto);
        return read(proto, expected);
    }

private:
    Data read(const onnx::TensorProto& proto, const Fact& /*expected*/)
    {
        if (proto.data_type() == onnx::TensorProto::UNDEFINED)
            throw Invalid(tr("it is neither a numpy array nor an ONNX tensor"));
        return m_tensors.read(proto);
    }

    Data read(const onnx::SparseTensorProto& proto, const Fact& /*expected*/) { return m_tensors.read(proto); }

    Data read(const onnx::SequenceProto& proto, const Fact& expected)
    {
        std::vector<Data> items;
        const auto add = [&](const auto& protos) {
            for (const auto& item : protos)
                items.push_back(read(item, itemOf(expected)));
        };
        add(proto.tensor_values());
        add(proto.sparse_tensor_values());
        add(proto.sequence_values());
        add(proto.map_values());
        add(proto.optional_values());
        const DType dtype = items.empty() ? itemOf(expected).dtype : items.front().dtype();
        for (const Data& item : items) {
            if (item.dtype() != dtype)
                throw Invalid(tr("a sequence holds both %1 and %2", dtype, item.dtype()));
        }
        return Data::sequence(dtype, std::move(items));
    }

    Data read(const onnx::OptionalProto& proto, const Fact& expected)
    {
        if (proto.has_tensor_value())
            return Data::optional(read(proto.tensor_value(), itemOf(expected)));
        if (proto.has_sequence_value())
            return Data::optional(read(proto.sequence_value(), itemOf(expected)));
        if (proto.has_map_value() || proto.has_optional_value() || proto.has_sparse_tensor_value())
            throw Unsupported(tr("an optional may hold only a tensor or a sequence"));
        return Data::optional({});
    }

    Data read(const onnx::MapProto& proto, const Fact& expected)
    {
        const DType keyType = dtypeFromOnnx(proto.key_type());
        const Data items = read(proto.values(), expected);
        const Shape shape{std::ssize(items.items())};
        const Tensor keys = keyType == DType::String ? Tensor::of(shape, toVector(proto.string_keys()))
                                                     : Tensor::fromInts(keyType, shape, toVector(proto.keys()));
        const auto each = [&](const auto& get) {
            return toVector(items.items(), [&](const Data& item) { return get(item.tensor().reshaped({})); });
        };
        if (items.dtype() == DType::String)
            return Data::map(keys, Tensor::of(shape, each([](const Tensor& item) { return item.textAt(0); })));
        if (isFloat(items.dtype()))
            return Data::map(keys, Tensor::fromDoubles(items.dtype(), shape, each(std::mem_fn(&Tensor::toDouble))));
        return Data::map(keys, Tensor::fromInts(items.dtype(), shape, each(std::mem_fn(&Tensor::toInt))));
    }

    OnnxTensorReader m_tensors;
};

void write(const Data& data, onnx::TensorProto& proto)
{
    writeTensor(data.tensor(), proto);
}

void write(const Data& data, onnx::MapProto& proto)
{
    const Tensor& keys = data.items()[0].tensor();
    const Tensor& values = data.items()[1].tensor();
    proto.set_key_type(onnxTypeNumber(keys.dtype()));
    proto.mutable_values()->set_elem_type(onnx::SequenceProto::TENSOR);
    for (int64_t i = 0; i < keys.size(); ++i) {
        if (keys.dtype() == DType::String)
            proto.add_string_keys(keys.textAt(i));
        else
            proto.add_keys(keys.intAt(i));
        const char* element = static_cast<const char*>(values.data()) + i * elementSize(values.dtype());
        writeTensor(Tensor::borrowed(values.dtype(), {}, element, nullptr),
                    *proto.mutable_values()->add_tensor_values());
    }
}

void write(const Data& data, onnx::SequenceProto& proto)
{
    proto.set_elem_type(onnx::SequenceProto::TENSOR);
    for (const Data& item : data.items()) {
        if (item.kind() == DataKind::Sequence) {
            proto.set_elem_type(onnx::SequenceProto::SEQUENCE);
            write(item, *proto.add_sequence_values());
        } else if (item.kind() == DataKind::Map) {
            proto.set_elem_type(onnx::SequenceProto::MAP);
            write(item, *proto.add_map_values());
        } else {
            write(item, *proto.add_tensor_values());
        }
    }
}

void write(const Data& data, onnx::OptionalProto& proto)
{
    for (const Data& item : data.items()) {
        proto.set_elem_type(item.isTensor() ? onnx::OptionalProto::TENSOR : onnx::OptionalProto::SEQUENCE);
        if (item.isTensor())
            write(item, *proto.mutable_tensor_value());
        else
            write(item, *proto.mutable_sequence_value());
    }
}

template <class Proto>
std::string serialize(const Data& data, const std::string& name)
{
    Proto proto;
    proto.set_name(name);
    write(data, proto);
    if (proto.ByteSizeLong() > std::numeric_limits<int>::max())
        throw LimitExceeded(tr("“%1” is larger than the 2 GiB that protobuf allows; write an .npz", name));
    return proto.SerializeAsString();
}

} // namespace

Data parseOnnxData(const std::string& bytes, const Fact& expected, const std::string& path)
{
    DataReader reader(path);
    switch (expected.kind) {
    case DataKind::Sequence: return reader.parse<onnx::SequenceProto>(bytes, expected);
    case DataKind::Optional: return reader.parse<onnx::OptionalProto>(bytes, expected);
    case DataKind::Map: return reader.parse<onnx::MapProto>(bytes, expected);
    default: return reader.parse<onnx::TensorProto>(bytes, expected);
    }
}

std::string toOnnxData(const Data& data, const std::string& name)
{
    switch (data.kind()) {
    case DataKind::Sequence: return serialize<onnx::SequenceProto>(data, name);
    case DataKind::Optional: return serialize<onnx::OptionalProto>(data, name);
    case DataKind::Map: return serialize<onnx::MapProto>(data, name);
    default: return serialize<onnx::TensorProto>(data, name);
    }
}

} // namespace opscope
