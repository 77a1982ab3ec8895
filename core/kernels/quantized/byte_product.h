#pragma once

// Products and convolutions of 8-bit integers. The sums are exact on every processor, and wrap around as int32.

#include "core/kernels/conv/convolution.h"
#include "core/kernels/linear/matrix_product.h"

#include <span>

namespace opscope::kernels {

/// What the bytes of one side stand for.
struct ByteCoding {
    bool isSigned;
    /// One zero point, or one for each row of the left side or column of the right.
    std::vector<int32_t> zeros;
};

/// What becomes of the sums. A list has no entry, one, or one for each row or column of the result.
struct Rescaling {
    /// Int32 for the sums themselves; or Float32, Int8 or UInt8.
    DType dtype = DType::Int32;
    /// Added to the sums.
    std::vector<int32_t> rowBias{};
    std::vector<int32_t> columnBias{};
    /// At most one of these has entries.
    std::vector<float> rowFactors{};
    std::vector<float> columnFactors{};
    /// Added to a float32 result.
    std::vector<float> columnOffsets{};
    int32_t zeroPoint = 0;
};

/// How many products one lane adds at a time. Quads are fast with VNNI, and otherwise emulated for tests.
enum class Packing : uint8_t { Fastest, Pairs, Quads };

/// Both sides are row-major.
void multiplyBytes(const ProductSize& size, const void* left, const ByteCoding& leftCoding, const void* right,
                   const ByteCoding& rightCoding, const Rescaling& rescaling, void* result,
                   Packing packing = Packing::Fastest);

/// The filters are the rows. The input has one zero point, which is also its padding. `convolution.bias` is not read.
void convolveBytes(const Convolution& convolution, const ByteCoding& weights, const ByteCoding& input,
                   const Rescaling& rescaling, Packing packing = Packing::Fastest);

} // namespace opscope::kernels
