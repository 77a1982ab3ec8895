#include "importers/tflite/lite_tensors.h"

#include "core/base/job.h"
#include "importers/tensors/raw_elements.h"

#include <algorithm>
#include <cmath>

namespace opscope::lite {
namespace {

std::shared_ptr<const Quantization> readScaling(const litefile::Scaling* scaling, DType dtype, const Shape& shape)
{
    if (scaling && scaling->details_tag() != 0)
        throw Unsupported(tr("quantisation by blocks is not supported"));
    if (!scaling || countOf(scaling->scales()) == 0 || !isInteger(dtype))
        return nullptr;
    Quantization quantization{numbersOf<float, float>(scaling->scales()), numbersOf(scaling->zero_points()),
                              scaling->axis()};
    const int64_t count = std::ssize(quantization.scales);
    if (quantization.scales == std::vector{0.0F})
        return nullptr;
    // TensorFlow Lite Micro's files give a bias the axis of its filter.
    if (shape.size() == 1 || count == 1)
        quantization.axis = 0;
    if (quantization.zeroPoints.size() == 1)
        quantization.zeroPoints.resize(count, quantization.zeroPoints[0]);
    const bool fitsAxis =
        quantization.axis >= 0 && quantization.axis < std::ssize(shape) && shape[quantization.axis] == count;
    if (std::ssize(quantization.zeroPoints) != count || (count > 1 && !fitsAxis))
        throw Invalid(
            tr("its %1 scales and %2 zero points do not fit its shape", count, quantization.zeroPoints.size()));
    if (!std::ranges::all_of(quantization.scales, [](float scale) { return scale >= 0 && std::isfinite(scale); }) ||
        Tensor::fromInts(dtype, {count}, quantization.zeroPoints).toInts() != quantization.zeroPoints)
        throw Invalid(tr("a scale or a zero point is out of range"));
    return std::make_shared<const Quantization>(std::move(quantization));
}

/// A count, where each string begins and the last one ends, and then their bytes.
Tensor readStrings(const Shape& shape, const FileSlice& data)
{
    const int64_t count = elementCount(shape);
    checkRawSize(DType::Int32, {count + 2}, std::min(data.size, (std::min(count, data.size) + 2) * 4));
    const Ints offsets = lazyFromRaw(DType::Int32, {count + 1}, data.part(4, (count + 1) * 4)).toInts();
    if (!std::ranges::is_sorted(offsets) || offsets.front() < 0 || offsets.back() > data.size)
        throw Invalid(tr("its strings are damaged"));
    const std::string bytes = data.bytes();
    std::vector<std::string> strings;
    strings.reserve(count);
    for (int64_t i = 0; i < count; ++i)
        strings.push_back(bytes.substr(offsets[i], offsets[i + 1] - offsets[i]));
    return Tensor::of(shape, strings);
}

Ints positionsOf(litefile::Positions kind, const void* table)
{
    if (!table || kind == litefile::Positions_NONE || kind > litefile::Positions_MAX)
        return {};
    return kind == litefile::Positions_Ints32   ? numbersOf(static_cast<const litefile::Ints32*>(table)->values())
           : kind == litefile::Positions_Ints16 ? numbersOf(static_cast<const litefile::Ints16*>(table)->values())
                                                : numbersOf(static_cast<const litefile::Ints8*>(table)->values());
}

/// Where each of `count` stored elements belongs. Each level is an axis, or the inside of the blocks along one.
Ints sparseOffsets(const litefile::Sparsity& sparsity, const Shape& shape, int64_t count)
{
    const auto require = [](bool holds) {
        if (!holds)
            throw Invalid(tr("its sparse layout is damaged"));
    };
    const Ints order = numbersOf(sparsity.order());
    const Ints blocked = numbersOf(sparsity.blocked_axes());
    const int64_t rank = std::ssize(shape);
    require(order.size() == shape.size() + blocked.size() &&
            std::ranges::is_permutation(order, countUp(0, std::ssize(order))));
    Ints strides = stridesOf(shape);
    Ints sizes = shape;
    for (int64_t i = 0; i < std::ssize(blocked); ++i) {
        const int64_t size =
            itemOf(sparsity.levels(), std::ranges::find(order, rank + i) - order.begin(), "levels").size();
        require(blocked[i] >= 0 && blocked[i] < rank && size > 0 && sizes[blocked[i]] % size == 0);
        sizes.push_back(size);
        strides.push_back(strides[blocked[i]]);
        sizes[blocked[i]] /= size;
        strides[blocked[i]] *= size;
    }
    Ints offsets = {0};
    for (int64_t depth = 0; depth < std::ssize(order); ++depth) {
        const litefile::Level& level = itemOf(sparsity.levels(), depth, "levels");
        const int64_t size = sizes[order[depth]];
        const bool isSparse = level.is_sparse() != 0;
        const Ints segments = positionsOf(level.segments_type(), level.segments());
        const Ints indices = positionsOf(level.indices_type(), level.indices());
        require(isSparse ? segments.size() > offsets.size() && std::ranges::is_sorted(segments) && segments[0] >= 0 &&
                               segments.back() <= std::ssize(indices)
                         : std::ssize(offsets) * size <= std::max<int64_t>(count, 1 << 24));
        Ints inner;
        for (size_t row = 0; row < offsets.size(); ++row) {
            for (int64_t i = isSparse ? segments[row] : 0; i < (isSparse ? segments[row + 1] : size); ++i) {
                const int64_t place = isSparse ? indices[i] : i;
                require(place >= 0 && place < size);
                inner.push_back(offsets[row] + place * strides[order[depth]]);
            }
        }
        offsets = std::move(inner);
    }
    require(std::ssize(offsets) == count);
    return offsets;
}

Tensor readSparse(const litefile::Sparsity& sparsity, DType dtype, const Shape& shape, const FileSlice& data)
{
    const int64_t count = data.size / rawSize(dtype, {1});
    return Tensor::lazy(
        dtype, shape,
        [offsets = sparseOffsets(sparsity, shape, count), stored = lazyFromRaw(dtype, {count}, data)](Tensor& into) {
            const size_t width = elementSize(into.dtype());
            auto* bytes = static_cast<char*>(into.mutableData());
            std::fill_n(bytes, into.byteSize(), 0);
            for (size_t i = 0; i < offsets.size(); ++i)
                std::copy_n(static_cast<const char*>(stored.data()) + i * width, width, bytes + offsets[i] * width);
        });
}

/// What a recurrent op's state holds at first.
Tensor zeroState(DType dtype, const Shape& shape, const Quantization* quantization)
{
    rawSize(dtype, shape);
    const Tensor zero = Tensor::fromInts(dtype, {}, {quantization ? quantization->zeroPoints[0] : 0});
    return Tensor::lazy(dtype, shape, [zero](Tensor& into) {
        for (size_t at = 0; at < into.byteSize(); at += zero.byteSize())
            std::memcpy(static_cast<char*>(into.mutableData()) + at, zero.data(), zero.byteSize());
    });
}

} // namespace

DType typeOf(int code)
{
    using enum DType;
    constexpr std::array types = {Float32,   Float16, Int32,    UInt8,      Int64,  String,       Bool,      Int16,
                                  Complex64, Int8,    Float64,  Complex128, UInt64, Resource,     Variant,   UInt32,
                                  UInt16,    Int4,    BFloat16, Int2,       UInt4,  Float8E4M3FN, Float8E5M2};
    if (code < 0 || code >= std::ssize(types))
        throw Unsupported(tr("its element type, number %1, is not supported", code));
    return types.at(code);
}

void readTensor(const FlatFile& file, const litefile::Tensor& tensor, Value& value)
{
    const DType dtype = typeOf(tensor.type());
    if (dtype == DType::Variant || dtype == DType::Resource)
        return;
    const Shape shape = numbersOf(tensor.shape());
    elementCount(shape);
    Dims dims;
    for (const int64_t size : countOf(tensor.open_shape()) > 0 ? numbersOf(tensor.open_shape()) : shape)
        dims.push_back(size < 0 ? Dim() : Dim(size));
    // An old file does not say whether a tensor without sizes is a scalar.
    value.declared = dims.empty() && !tensor.has_rank() ? Fact::tensorOf(dtype) : Fact::tensorOf(dtype, dims);
    value.quantization = readScaling(tensor.scaling(), dtype, shape);
    if (tensor.external_buffer() != 0)
        throw Unsupported(tr("weights in another file are not supported"));
    const FileSlice data = file.buffer(tensor.buffer());
    if (tensor.sparsity())
        value.initializer = readSparse(*tensor.sparsity(), dtype, shape, data);
    else if (data.size > 0)
        value.initializer = dtype == DType::String ? readStrings(shape, data) : lazyFromRaw(dtype, shape, data);
    else if (tensor.is_variable())
        value.initializer = zeroState(dtype, shape, value.quantization.get());
}

} // namespace opscope::lite
