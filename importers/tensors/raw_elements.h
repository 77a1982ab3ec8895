#pragma once

// Elements as files keep them: little-endian, and those narrower than a byte packed from the low bits up.

#include "core/ir/tensor.h"
#include "importers/source_file.h"

namespace opscope {

/// Throws Unsupported for a type of no fixed size.
int64_t rawSize(DType dtype, const Shape& shape);
/// Throws Invalid unless a tensor of this type and shape takes `size` bytes.
void checkRawSize(DType dtype, const Shape& shape, int64_t size);

void fillFromRaw(Tensor& tensor, std::string_view raw);
/// A tensor that is read from `raw` when it is first needed. Its size is checked at once.
Tensor lazyFromRaw(DType dtype, const Shape& shape, const FileSlice& raw);

std::string toRaw(const Tensor& tensor);

/// The low `width` bytes of each number. Protobuf keeps narrow elements in wider fields.
template <class Numbers>
std::string lowBytes(const Numbers& numbers, size_t width)
{
    std::string raw;
    raw.reserve(numbers.size() * width);
    for (const auto& number : numbers)
        raw.append(reinterpret_cast<const char*>(&number), std::min(width, sizeof number));
    return raw;
}

} // namespace opscope
