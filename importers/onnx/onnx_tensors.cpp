#include "importers/onnx/onnx_tensors.h"

#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/onnx/onnx_types.h"
#include "importers/tensors/raw_elements.h"

#include <onnx/onnx_pb.h>

#include <charconv>
#include <cstring>
#include <filesystem>

namespace opscope {
namespace {

using onnx::TensorProto;

std::string rawElements(const TensorProto& proto, DType dtype)
{
    if (proto.has_raw_data())
        return proto.raw_data();
    switch (dtype) {
    case DType::Float32:
    case DType::Complex64: return lowBytes(proto.float_data(), sizeof(float));
    case DType::Float64:
    case DType::Complex128: return lowBytes(proto.double_data(), sizeof(double));
    case DType::Int64: return lowBytes(proto.int64_data(), sizeof(int64_t));
    case DType::UInt32:
    case DType::UInt64: return lowBytes(proto.uint64_data(), elementSize(dtype));
    default: return lowBytes(proto.int32_data(), elementSize(dtype));
    }
}

/// Checks the number of elements before it allocates, since a damaged shape may be huge.
Tensor decode(const TensorProto& proto, DType dtype, const Shape& shape)
{
    if (dtype == DType::String) {
        if (proto.string_data_size() != elementCount(shape))
            throw Invalid(tr("a tensor of shape %1 holds %2 strings", shape, proto.string_data_size()));
        return Tensor::of<std::string>(shape, {proto.string_data().begin(), proto.string_data().end()});
    }
    const std::string raw = rawElements(proto, dtype);
    checkRawSize(dtype, shape, std::ssize(raw));
    Tensor tensor(dtype, shape);
    fillFromRaw(tensor, raw);
    return tensor;
}

int64_t byteCount(const onnx::StringStringEntryProto& entry)
{
    const std::string& text = entry.value();
    int64_t number = -1;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ptr != text.data() + text.size() || number < 0)
        throw Invalid(tr("the %1 of its external data, “%2”, is not a number of bytes", entry.key(), text));
    return number;
}

/// The place in the dense tensor of the sparse tensor's value number `index`.
int64_t densePosition(const Tensor& indices, int64_t index, const Tensor& dense)
{
    const Shape sizes = indices.rank() == 1 ? Shape{dense.size()} : dense.shape();
    int64_t position = 0;
    for (int64_t axis = 0; axis < std::ssize(sizes); ++axis) {
        const int64_t coordinate = indices.intAt(index * std::ssize(sizes) + axis);
        if (coordinate < 0 || coordinate >= sizes[axis])
            throw Invalid(tr("the index %1 lies outside a sparse tensor of shape %2", coordinate, dense.shape()));
        position = position * sizes[axis] + coordinate;
    }
    return position;
}

void scatter(const Tensor& values, const Tensor& indices, Tensor& dense)
{
    dense = Tensor::zeros(dense.dtype(), dense.shape());
    const size_t width = elementSize(dense.dtype());
    for (int64_t i = 0; i < values.size(); ++i) {
        const int64_t position = densePosition(indices, i, dense);
        if (holdsStrings(dense.dtype())) {
            dense.mutableValues<std::string>()[position] = values.values<std::string>()[i];
        } else {
            std::memcpy(static_cast<char*>(dense.mutableData()) + position * width,
                        static_cast<const char*>(values.data()) + i * width, width);
        }
    }
}

} // namespace

const TensorMessage& onnxTensorMessage()
{
    static const TensorMessage message{TensorProto::descriptor(),
                                       TensorProto::kRawDataFieldNumber,
                                       {TensorProto::kFloatDataFieldNumber, TensorProto::kInt32DataFieldNumber,
                                        TensorProto::kStringDataFieldNumber, TensorProto::kInt64DataFieldNumber,
                                        TensorProto::kDoubleDataFieldNumber, TensorProto::kUint64DataFieldNumber},
                                       onnx::NodeProto::descriptor()};
    return message;
}

OnnxTensorReader::OnnxTensorReader(std::string path, StoredTensors stored)
    : m_path(std::move(path)), m_stored(std::move(stored))
{
}

Tensor OnnxTensorReader::read(const TensorProto& proto)
{
    const DType dtype = dtypeFromOnnx(proto.data_type());
    const Shape shape(proto.dims().begin(), proto.dims().end());
    if (proto.has_segment())
        throw Unsupported(tr("tensors that are split into segments are not supported"));
    if (proto.data_location() == TensorProto::EXTERNAL)
        return lazyFromRaw(dtype, shape, externalData(proto, rawSize(dtype, shape)));
    const auto stored = m_stored.find(&proto);
    if (stored == m_stored.end())
        return decode(proto, dtype, shape);
    if (stored->second.raw.file)
        return lazyFromRaw(dtype, shape, stored->second.raw);
    return Tensor::lazy(dtype, shape, [message = stored->second.message](Tensor& tensor) {
        TensorProto whole;
        mergeMessage(message.bytes(), whole);
        tensor = decode(whole, tensor.dtype(), tensor.shape());
    });
}

Tensor OnnxTensorReader::read(const onnx::SparseTensorProto& proto)
{
    const Shape shape(proto.dims().begin(), proto.dims().end());
    const Tensor values = read(proto.values());
    const Tensor indices = proto.has_indices() ? read(proto.indices()) : Tensor::ints({});
    if (indices.shape() != Shape{values.size()} && indices.shape() != Shape{values.size(), std::ssize(shape)}) {
        throw Invalid(tr("a sparse tensor of shape %1 with %2 values cannot have indices of shape %3", shape,
                         values.size(), indices.shape()));
    }
    return Tensor::lazy(values.dtype(), shape, [values, indices](Tensor& dense) { scatter(values, indices, dense); });
}

FileSlice OnnxTensorReader::externalData(const TensorProto& proto, int64_t size)
{
    std::string location;
    FileSlice slice{.size = size};
    for (const auto& entry : proto.external_data()) {
        if (entry.key() == "location")
            location = entry.value();
        else if (entry.key() == "offset")
            slice.offset = byteCount(entry);
        else if (entry.key() == "length" && byteCount(entry) != 0)
            slice.size = byteCount(entry);
    }
    slice.file = dataFile(location);
    if (slice.size > slice.file->size() - slice.offset)
        throw Invalid(tr("the data file “%1” is truncated: it has only %2 bytes", location, slice.file->size()));
    return slice;
}

std::shared_ptr<const SourceFile> OnnxTensorReader::dataFile(const std::string& location)
{
    if (const auto found = m_dataFiles.find(location); found != m_dataFiles.end())
        return found->second;
    if (m_path.empty() || !staysInFolder(location))
        throw Invalid(tr("the data file “%1” is not in the model's folder", location));
    const std::filesystem::path relative = std::filesystem::path(location).lexically_normal();
    auto file = openDataFile(std::filesystem::path(m_path).parent_path() / relative, m_dataFiles.size());
    return m_dataFiles[location] = std::move(file);
}

void writeTensorHeader(const Tensor& tensor, TensorProto& proto)
{
    proto.set_data_type(onnxTypeNumber(tensor.dtype()));
    proto.mutable_dims()->Add(tensor.shape().begin(), tensor.shape().end());
}

void writeTensor(const Tensor& tensor, TensorProto& proto)
{
    writeTensorHeader(tensor, proto);
    if (tensor.dtype() != DType::String)
        return proto.set_raw_data(toRaw(tensor));
    for (const std::string& text : tensor.values<std::string>())
        proto.add_string_data(text);
}

} // namespace opscope
