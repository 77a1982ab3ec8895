#include "core/ops/tensors/casting.h"

#include "core/base/error.h"
#include "core/ops/tensors/elementwise.h"

#include <charconv>
#include <cmath>

namespace opscope {
namespace {

/// Whether all of `text` is one number of this type. As in ONNX, a plus sign may lead, and INF and NaN have any case.
template <class T>
bool parse(std::string_view text, T& number)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

/// Reads into the widest type of its kind. An integer may be written with a fraction, which is dropped.
template <class T>
Tensor parseAll(const Tensor& texts)
{
    const auto read = [](const std::string& text) {
        if (T number{}; parse(text, number))
            return number;
        if (long double number = 0; parse(text, number) && (std::is_floating_point_v<T> || std::abs(number) < 0x1p63))
            return static_cast<T>(static_cast<std::conditional_t<std::is_integral_v<T>, int64_t, T>>(number));
        throw Invalid(tr("the text “%1” is not a number of the type asked for", text));
    };
    return mapTensors(kernels::mapLoop<std::string>(read), {texts}, dtypeOf<T>);
}

Tensor fromText(const Tensor& texts, DType dtype)
{
    if (dtype == DType::UInt64)
        return parseAll<uint64_t>(texts);
    return isInteger(dtype) ? parseAll<int64_t>(texts) : parseAll<double>(texts);
}

/// Eight significant digits, and the names of the special values, as ONNX Runtime writes them.
std::string floatText(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : (number < 0 ? "-INF" : "INF");
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number, std::chars_format::general, 8).ptr};
}

Tensor toText(const Tensor& x)
{
    const auto write = [&]<class T>(std::string (*text)(T)) {
        return mapTensors(kernels::mapLoop<T>(text), {castTensor(x, dtypeOf<T>)}, DType::String);
    };
    if (isFloat(x.dtype()))
        return write(floatText);
    if (isComplex(x.dtype()))
        refuseType(x.dtype());
    if (x.dtype() == DType::UInt64)
        return write(+[](uint64_t number) { return std::to_string(number); });
    return write(+[](int64_t number) { return std::to_string(number); });
}

} // namespace

Tensor castTensor(const Tensor& x, DType dtype, const kernels::Narrowing& narrowing)
{
    if (x.dtype() == dtype)
        return x;
    if (x.dtype() == DType::String)
        return castTensor(fromText(x, dtype), dtype, narrowing);
    if (dtype == DType::String)
        return toText(x);
    return mapTensors(kernels::convertLoop(x.dtype(), dtype, narrowing), {x}, dtype);
}

DType computeType(DType dtype)
{
    return isSmallFloat(dtype) ? DType::Float32 : dtype;
}

Tensor widened(const Tensor& x)
{
    return castTensor(x, computeType(x.dtype()));
}

} // namespace opscope
