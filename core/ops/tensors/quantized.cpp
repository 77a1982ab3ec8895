#include "core/ops/tensors/quantized.h"

#include "core/kernels/quantized/linear.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/elementwise.h"

namespace opscope {

DynamicallyQuantized quantizeDynamically(const Tensor& numbers)
{
    const Tensor x = castTensor(numbers, DType::Float32);
    const auto [lowest, highest] = kernels::rangeWithZero(x.values<float>());
    // The standard's formula divides by zero for a tensor of zeros; this scale is ONNX Runtime's.
    const Tensor scale = Tensor::scalar(highest == lowest ? 1 : (highest - lowest) / 255);
    const auto quantize = [&](const Tensor& given, const Tensor& zeroPoint) {
        return mapTensors(kernels::quantizeLoop(DType::UInt8), {given, scale, zeroPoint}, DType::UInt8);
    };
    const Tensor zeroPoint = quantize(Tensor::scalar(-lowest), Tensor::scalar(0.0F));
    return {quantize(x, castTensor(zeroPoint, DType::Float32)), scale, zeroPoint};
}

std::optional<kernels::ByteCoding> byteCoding(const Tensor& x, const Tensor& zeroPoints, int64_t count)
{
    if ((x.dtype() != DType::Int8 && x.dtype() != DType::UInt8) || (zeroPoints && zeroPoints.dtype() != x.dtype()))
        return std::nullopt;
    auto zeros = oneOrEach<int32_t>(zeroPoints, count);
    return zeros ? std::optional(kernels::ByteCoding{x.dtype() == DType::Int8, std::move(*zeros)}) : std::nullopt;
}

Tensor multiplyQuantized(const Tensor& a, const Tensor& aZero, const Tensor& b, const Tensor& bZero,
                         const kernels::Rescaling& rescaling)
{
    if (a.rank() < 2 || b.rank() < 2 || a.dim(-1) != b.dim(-2) || a.size() == 0 || b.size() == 0 ||
        (b.rank() > 2 && !std::equal(a.shape().begin(), a.shape().end() - 2, b.shape().begin(), b.shape().end() - 2)))
        return {};
    const int64_t batch = b.size() / b.dim(-2) / b.dim(-1);
    const kernels::ProductSize size{a.size() / a.dim(-1) / batch, a.dim(-1), b.dim(-1)};
    const auto left = byteCoding(a, aZero, size.rows == a.dim(-2) ? size.rows : 1);
    const auto right = byteCoding(b, bZero, size.columns);
    if (!left || !right)
        return {};
    Shape shape = a.shape();
    shape.back() = size.columns;
    Tensor result(rescaling.dtype, shape);
    for (int64_t i = 0; i < batch; ++i) {
        kernels::multiplyBytes(size, static_cast<const uint8_t*>(a.data()) + i * size.rows * size.depth, *left,
                               static_cast<const uint8_t*>(b.data()) + i * size.depth * size.columns, *right, rescaling,
                               static_cast<uint8_t*>(result.mutableData()) + i * (result.byteSize() / batch));
    }
    return result;
}

} // namespace opscope
