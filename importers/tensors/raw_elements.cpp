#include "importers/tensors/raw_elements.h"

#include "core/base/error.h"

#include <algorithm>
#include <bit>

namespace opscope {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr unsigned byteBits = 8;

bool isPacked(DType dtype)
{
    return bitWidth(dtype) < static_cast<int>(byteBits);
}

void unpack(Tensor& tensor, std::string_view raw)
{
    const auto bits = static_cast<unsigned>(bitWidth(tensor.dtype()));
    const unsigned mask = (1U << bits) - 1;
    const unsigned sign = isSignedInteger(tensor.dtype()) ? 1U << (bits - 1) : 0;
    auto* elements = static_cast<uint8_t*>(tensor.mutableData());
    for (size_t i = 0; i < tensor.byteSize(); ++i) {
        const unsigned element = static_cast<uint8_t>(raw[i * bits / byteBits]) >> (i * bits % byteBits) & mask;
        elements[i] = static_cast<uint8_t>((element ^ sign) - sign);
    }
}

} // namespace

int64_t rawSize(DType dtype, const Shape& shape)
{
    if (bitWidth(dtype) == 0)
        refuseType(dtype);
    const int64_t bits = elementCount(Ints{elementCount(shape), bitWidth(dtype)});
    return bits / byteBits + (bits % byteBits != 0 ? 1 : 0);
}

void checkRawSize(DType dtype, const Shape& shape, int64_t size)
{
    if (size != rawSize(dtype, shape)) {
        throw Invalid(
            tr("a %1 tensor of shape %2 takes %3 bytes, but %4 are stored", dtype, shape, rawSize(dtype, shape), size));
    }
}

void fillFromRaw(Tensor& tensor, std::string_view raw)
{
    checkRawSize(tensor.dtype(), tensor.shape(), std::ssize(raw));
    if (isPacked(tensor.dtype()))
        unpack(tensor, raw);
    else if (tensor.dtype() == DType::Bool)
        std::ranges::transform(raw, tensor.mutableValues<bool>().begin(), [](char byte) { return byte != 0; });
    else
        std::ranges::copy(raw, static_cast<char*>(tensor.mutableData()));
}

Tensor lazyFromRaw(DType dtype, const Shape& shape, const FileSlice& raw)
{
    checkRawSize(dtype, shape, raw.size);
    return Tensor::lazy(dtype, shape, [raw](Tensor& tensor) {
        if (isPacked(tensor.dtype()) || tensor.dtype() == DType::Bool)
            fillFromRaw(tensor, raw.bytes());
        else
            raw.file->read(raw.offset, raw.size, tensor.mutableData());
    });
}

std::string toRaw(const Tensor& tensor)
{
    const auto size = static_cast<size_t>(rawSize(tensor.dtype(), tensor.shape()));
    const auto* elements = static_cast<const char*>(tensor.data());
    if (!isPacked(tensor.dtype()))
        return {elements, size};
    const auto bits = static_cast<unsigned>(bitWidth(tensor.dtype()));
    std::string raw(size, '\0');
    for (size_t i = 0; i < tensor.byteSize(); ++i) {
        const unsigned element = static_cast<uint8_t>(elements[i]) & ((1U << bits) - 1);
        char& byte = raw[i * bits / byteBits];
        byte = static_cast<char>(static_cast<uint8_t>(byte) | element << (i * bits % byteBits));
    }
    return raw;
}

} // namespace opscope
