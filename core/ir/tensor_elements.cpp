// The members of Tensor that read or write single elements of any type.

#include "core/base/error.h"
#include "core/base/small_float.h"
#include "core/ir/tensor.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace opscope {
namespace {

template <class Visitor>
void visitReal(DType dtype, Visitor&& visitor)
{
    if (isComplex(dtype) || holdsStrings(dtype))
        refuseType(dtype);
    visitIntegerType<float, double, bool>(storageType(dtype), visitor);
}

/// A conversion that is defined for every input: floats saturate on their way to an integer, and NaN gives 0.
template <class To, class From>
To convert(From number)
{
    if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To> && !std::is_same_v<To, bool>) {
        using Limits = std::numeric_limits<To>;
        if (std::isnan(number))
            return 0;
        if (number >= static_cast<From>(Limits::max()))
            return Limits::max();
        if (number <= static_cast<From>(Limits::min()))
            return Limits::min();
    }
    return static_cast<To>(number);
}

template <class Number>
void store(Tensor& tensor, const std::vector<Number>& numbers)
{
    const DType dtype = tensor.dtype();
    visitIntegerType<float, double, bool, std::complex<float>, std::complex<double>>(
        storageType(dtype), [&]<class T>(T) {
            const std::span<T> elements = tensor.mutableValues<T>();
            const bool isEncoded = isSmallFloat(dtype);
            for (size_t i = 0; i < numbers.size(); ++i) {
                elements[i] = isEncoded ? convert<T>(encodeSmallFloat(dtype, convert<double>(numbers[i])))
                                        : convert<T>(numbers[i]);
            }
        });
}

template <class Number>
void loadFrom(const Tensor& tensor, int64_t first, std::span<Number> numbers)
{
    const DType dtype = tensor.dtype();
    visitReal(dtype, [&, isEncoded = isSmallFloat(dtype)]<class T>(T) {
        const T* element = tensor.values<T>().data() + first;
        for (Number& number : numbers) {
            number = isEncoded ? convert<Number>(decodeSmallFloat(dtype, static_cast<uint16_t>(*element)))
                               : convert<Number>(*element);
            ++element;
        }
    });
}

template <class Number>
Number load(const Tensor& tensor, int64_t index)
{
    if (index < 0 || index >= tensor.size())
        throw Invalid(tr("there is no element %1 in a tensor of shape %2", index, tensor.shape()));
    Number number{};
    loadFrom<Number>(tensor, index, {&number, 1});
    return number;
}

template <class Number>
std::vector<Number> loadAll(const Tensor& tensor)
{
    // A tensor that is still in its file may claim any size, and is checked when it is read.
    std::ignore = tensor.data();
    std::vector<Number> numbers(static_cast<size_t>(tensor.size()));
    if (!numbers.empty())
        loadFrom<Number>(tensor, 0, numbers);
    return numbers;
}

/// The fewest digits that single out `number` among the numbers of its type.
std::string smallFloatText(DType dtype, double number)
{
    for (int digits = 1; std::isfinite(number) && std::trunc(number) != number && digits < 6; ++digits) {
        std::array<char, 32> text{};
        const char* end = std::to_chars(text.begin(), text.end(), number, std::chars_format::general, digits).ptr;
        double rounded = 0;
        std::from_chars(text.data(), end, rounded);
        if (encodeSmallFloat(dtype, rounded) == encodeSmallFloat(dtype, number))
            return numberText(rounded);
    }
    return numberText(static_cast<float>(number));
}

template <class T>
std::string complexText(std::complex<T> number)
{
    const std::string imaginary = numberText(number.imag());
    return numberText(number.real()) + (imaginary.starts_with('-') ? "" : "+") + imaginary + 'j';
}

} // namespace

Tensor Tensor::fromDoubles(DType dtype, Shape shape, const std::vector<double>& numbers)
{
    Tensor tensor(dtype, std::move(shape));
    tensor.requireSize(numbers.size());
    store(tensor, numbers);
    return tensor;
}

Tensor Tensor::fromInts(DType dtype, Shape shape, const Ints& numbers)
{
    Tensor tensor(dtype, std::move(shape));
    tensor.requireSize(numbers.size());
    store(tensor, numbers);
    return tensor;
}

double Tensor::doubleAt(int64_t index) const
{
    return load<double>(*this, index);
}

int64_t Tensor::intAt(int64_t index) const
{
    return load<int64_t>(*this, index);
}

std::string Tensor::textAt(int64_t index) const
{
    switch (m_dtype) {
    case DType::String:
    case DType::Resource: return values<std::string>()[index];
    case DType::Bool: return intAt(index) != 0 ? "true" : "false";
    case DType::UInt64: return std::to_string(values<uint64_t>()[index]);
    case DType::Float32: return numberText(values<float>()[index]);
    case DType::Float64: return numberText(values<double>()[index]);
    case DType::Complex64: return complexText(values<std::complex<float>>()[index]);
    case DType::Complex128: return complexText(values<std::complex<double>>()[index]);
    default: return isFloat(m_dtype) ? smallFloatText(m_dtype, doubleAt(index)) : std::to_string(intAt(index));
    }
}

std::vector<double> Tensor::toDoubles() const
{
    return loadAll<double>(*this);
}

Ints Tensor::toInts() const
{
    return loadAll<int64_t>(*this);
}

double Tensor::toDouble() const
{
    requireSize(1);
    return doubleAt(0);
}

int64_t Tensor::toInt() const
{
    requireSize(1);
    return intAt(0);
}

std::string elementsText(const Tensor& tensor, int64_t limit)
{
    std::vector<std::string> parts;
    for (int64_t i = 0; i < std::min(tensor.size(), limit); ++i)
        parts.push_back(holdsStrings(tensor.dtype()) ? '"' + readableString(tensor.textAt(i)) + '"' : tensor.textAt(i));
    if (tensor.size() > limit)
        parts.emplace_back("…");
    return tensor.rank() == 0 ? join(parts) : '[' + join(parts) + ']';
}

} // namespace opscope
