#include "core/analysis/tensors/difference.h"

#include "core/base/job.h"
#include "core/base/small_float.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <tuple>

namespace opscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Holds every 64-bit integer, and the square of every double.
using Wide = long double;
static_assert(std::numeric_limits<Wide>::digits >= 64);

/// The errors and the magnitudes of a group of elements.
template <class Number>
struct Tally {
    Number largest = 0;
    Number scale = 0;
    Number errorSquares = 0;
    Number squares = 0;
    Number aSquares = 0;
    Number bSquares = 0;
    int64_t worst = -1;

    void add(Number a, Number b, int64_t position)
    {
        const Number error = std::abs(a - b);
        const Number magnitude = std::max(std::abs(a), std::abs(b));
        scale = std::max(scale, magnitude);
        errorSquares += error * error;
        squares += magnitude * magnitude;
        aSquares += a * a;
        bSquares += b * b;
        if (error > largest) {
            largest = error;
            worst = position;
        }
    }
};

/// Fills `block` from element `start` on. With `parts` 2, each element gives its real and its imaginary part.
template <class Number>
void readBlock(const Tensor& tensor, int64_t start, size_t parts, std::vector<Number>& block)
{
    const DType dtype = tensor.dtype();
    visitIntegerType<float, double, bool, std::complex<float>, std::complex<double>>(
        storageType(dtype), [&]<class T>(T) {
            const std::span<const T> elements = tensor.values<T>().subspan(start, block.size() / parts);
            for (size_t i = 0; i < elements.size(); ++i) {
                if constexpr (std::is_arithmetic_v<T>) {
                    block[i * parts] = static_cast<Number>(elements[i]);
                } else {
                    block[i * parts] = elements[i].real();
                    block[i * parts + 1] = elements[i].imag();
                }
            }
        });
    for (size_t i = 0; isSmallFloat(dtype) && i < block.size(); i += parts)
        block[i] = decodeSmallFloat(dtype, static_cast<uint16_t>(block[i]));
}

/// Returns the position of the worst element, or -1.
template <class Number>
int64_t measureNumbers(const Tensor& a, const Tensor& b, Difference& difference)
{
    constexpr int64_t blockSize = 4096;
    const size_t parts = isComplex(a.dtype()) || isComplex(b.dtype()) ? 2 : 1;
    const bool hasMasks = isFloat(difference.precision);
    Tally<Number> plain;
    Tally<Number> masked;
    int64_t firstNonFinite = -1;
    int64_t lastUnequal = -1;
    std::vector<Number> left;
    std::vector<Number> right;
    for (int64_t start = 0; start < a.size(); start += blockSize) {
        checkCancelled();
        left.resize(std::min(blockSize, a.size() - start) * parts);
        right.resize(left.size());
        readBlock(a, start, parts, left);
        readBlock(b, start, parts, right);
        for (size_t i = 0; i < left.size(); ++i) {
            const Number x = left[i];
            const Number y = right[i];
            const int64_t position = start + static_cast<int64_t>(parts == 1 ? i : i / 2);
            const bool isNew = position != lastUnequal;
            if (std::isfinite(x) && std::isfinite(y)) {
                if (hasMasks && std::max(x, y) < highestMask)
                    masked.add(x, y, position);
                else
                    plain.add(x, y, position);
            } else if (std::isnan(x) && std::isnan(y)) {
                continue;
            } else if (x != y) {
                firstNonFinite = firstNonFinite < 0 ? position : firstNonFinite;
                difference.nonFinite += isNew || difference.nonFinite == 0 ? 1 : 0;
            }
            difference.unequal += x != y && isNew ? 1 : 0;
            lastUnequal = x != y ? position : lastUnequal;
        }
    }

    masked.scale = std::max(masked.scale, plain.scale);
    const auto relative = [](const Tally<Number>& tally) {
        return tally.largest > 0 ? tally.largest / tally.scale : 0;
    };
    const Tally<Number>& worse = relative(masked) > relative(plain) ? masked : plain;
    difference.largest = static_cast<double>(worse.largest);
    difference.scale = static_cast<double>(worse.scale);
    difference.relative = firstNonFinite >= 0 ? infinity : static_cast<double>(relative(worse));
    difference.noise = worse.squares > 0 ? static_cast<double>(std::sqrt(worse.errorSquares / worse.squares)) : 0;
    if (firstNonFinite >= 0) {
        difference.cosine = difference.signalToNoise = NAN;
    } else if (worse.errorSquares > 0) {
        const Number norms = std::sqrt(worse.aSquares) * std::sqrt(worse.bSquares);
        const Number product = (worse.aSquares + worse.bSquares - worse.errorSquares) / 2;
        difference.cosine = norms > 0 ? std::clamp(static_cast<double>(product / norms), -1.0, 1.0) : 0;
        difference.signalToNoise = static_cast<double>(10 * std::log10(worse.aSquares / worse.errorSquares));
    }
    return firstNonFinite >= 0 ? firstNonFinite : worse.worst;
}

int64_t measureStrings(const Tensor& a, const Tensor& b, Difference& difference)
{
    int64_t first = -1;
    for (int64_t i = 0; i < a.size(); ++i) {
        if (a.values<std::string>()[i] != b.values<std::string>()[i] && difference.unequal++ == 0)
            first = i;
    }
    difference.relative = first < 0 ? 0 : infinity;
    difference.cosine = difference.signalToNoise = NAN;
    return first;
}

Difference mismatched(Mismatch mismatch, std::string a, std::string b)
{
    return {.mismatch = mismatch,
            .relative = infinity,
            .cosine = NAN,
            .signalToNoise = NAN,
            .a = std::move(a),
            .b = std::move(b)};
}

Difference tensorDifference(const Tensor& a, const Tensor& b)
{
    if (a.shape() != b.shape())
        return mismatched(Mismatch::Shape, toString(a), toString(b));
    if (holdsStrings(a.dtype()) != holdsStrings(b.dtype()))
        return mismatched(Mismatch::Kind, toString(a), toString(b));

    Difference difference{.count = a.size()};
    difference.precision = roundingOf(b.dtype()) > roundingOf(a.dtype()) ? b.dtype() : a.dtype();
    const auto isWide = [](DType dtype) { return bitWidth(dtype) >= (isComplex(dtype) ? 128 : 64); };
    int64_t worst = -1;
    if (holdsStrings(a.dtype()))
        worst = measureStrings(a, b, difference);
    else if (isWide(a.dtype()) || isWide(b.dtype()))
        worst = measureNumbers<Wide>(a, b, difference);
    else
        worst = measureNumbers<double>(a, b, difference);

    if (worst >= 0) {
        difference.a = a.textAt(worst);
        difference.b = b.textAt(worst);
        const Ints strides = stridesOf(a.shape());
        for (size_t axis = 0; axis < strides.size(); ++axis)
            difference.index.push_back(worst / strides[axis] % a.shape()[axis]);
    }
    if (a.dtype() != b.dtype()) {
        difference.mismatch = Mismatch::Type;
        difference.a = worst < 0 ? toString(a) : difference.a + " (" + toString(a.dtype()) + ')';
        difference.b = worst < 0 ? toString(b) : difference.b + " (" + toString(b.dtype()) + ')';
    }
    return difference;
}

Difference itemsDifference(const std::vector<Data>& a, const std::vector<Data>& b)
{
    if (a.size() != b.size())
        return mismatched(Mismatch::Length, std::to_string(a.size()), std::to_string(b.size()));
    const auto gravity = [](const Difference& difference) {
        return std::tuple(agreementOf(difference, {.anyType = true}), difference.relative, difference.mismatch);
    };
    Difference worst;
    Difference total;
    for (size_t i = 0; i < a.size(); ++i) {
        Difference difference = differenceOf(a[i], b[i]);
        total.mismatch = std::max(total.mismatch, difference.mismatch);
        total.count += difference.count;
        total.unequal += difference.unequal;
        total.nonFinite += difference.nonFinite;
        total.scale = std::max(total.scale, difference.scale);
        if (i == 0 || gravity(difference) > gravity(worst)) {
            worst = std::move(difference);
            worst.item.insert(worst.item.begin(), static_cast<int64_t>(i));
        }
    }
    worst.mismatch = worst.mismatch == Mismatch::None ? total.mismatch : worst.mismatch;
    worst.count = total.count;
    worst.unequal = total.unequal;
    worst.nonFinite = total.nonFinite;
    worst.scale = total.unequal == 0 ? total.scale : worst.scale;
    return worst;
}

std::string elementsPhrase(const Difference& difference)
{
    if (difference.nonFinite > 0) {
        return tr("%1 of %2 elements are NaN or infinite on one side, as at %3: %4 against %5", difference.nonFinite,
                  difference.count, difference.index, difference.a, difference.b);
    }
    if (difference.index.empty())
        return tr("%1 against %2", difference.a, difference.b);
    if (holdsStrings(difference.precision) || difference.precision == DType::Bool) {
        return tr("%1 of %2 elements differ, as at %3: “%4” against “%5”", difference.unequal, difference.count,
                  difference.index, difference.a, difference.b);
    }
    return tr("%1 of %2 elements differ, by up to %3 (%4 of the scale) at %5: %6 against %7", difference.unequal,
              difference.count, errorText(difference.largest), errorText(difference.relative), difference.index,
              difference.a, difference.b);
}

} // namespace

Difference differenceOf(const Data& a, const Data& b)
{
    if (a.kind() != b.kind())
        return mismatched(Mismatch::Kind, toString(a.kind()), toString(b.kind()));
    switch (a.kind()) {
    case DataKind::Tensor: return tensorDifference(a.tensor(), b.tensor());
    case DataKind::Sequence:
    case DataKind::Optional:
    case DataKind::Map: return itemsDifference(a.items(), b.items());
    case DataKind::Reference:
        return tensorDifference(Tensor::scalar(a.variableName()), Tensor::scalar(b.variableName()));
    default: return {};
    }
}

double roundingOf(DType dtype)
{
    switch (dtype) {
    case DType::Float64:
    case DType::Complex128: return 1e-10;
    case DType::Float32:
    case DType::Complex64: return 1e-4;
    case DType::Float16: return 5e-3;
    case DType::BFloat16: return 4e-2;
    case DType::Float8E4M3FN:
    case DType::Float8E4M3FNUZ: return 0.125;
    case DType::Float8E5M2:
    case DType::Float8E5M2FNUZ: return 0.25;
    case DType::Float4E2M1:
    case DType::Float8E8M0: return 0.5;
    default: return 0;
    }
}

Agreement agreementOf(const Difference& difference, const Allowance& allowance)
{
    if (difference.mismatch > (allowance.anyType ? Mismatch::Type : Mismatch::None) || std::isinf(difference.relative))
        return Agreement::Different;
    if (difference.unequal == 0)
        return Agreement::Exact;
    const double granted = std::max(roundingOf(difference.precision), allowance.relative);
    // Below the smallest normal number, runtimes may flush to zero.
    const double flushed = bitWidth(difference.precision) == 32 ? std::numeric_limits<float>::min() : 0;
    const bool isSmall = difference.largest <= granted * std::max(difference.scale, allowance.scale) + flushed;
    return isSmall ? Agreement::Rounding : Agreement::Different;
}

double scaleOf(const Data& data)
{
    return differenceOf(data, data).scale;
}

std::string toString(const Difference& difference)
{
    std::string phrase;
    if (difference.mismatch == Mismatch::Length)
        phrase = tr("%1 items against %2", difference.a, difference.b);
    else if (difference.mismatch > Mismatch::Type)
        phrase = tr("%1 against %2", difference.a, difference.b);
    else if (difference.unequal > 0)
        phrase = elementsPhrase(difference);
    else if (difference.mismatch == Mismatch::Type)
        phrase = tr("the same numbers, but %1 against %2", difference.a, difference.b);
    else
        return tr("all elements are equal");
    return difference.item.empty() ? phrase : tr("in item %1, %2", difference.item, phrase);
}

std::string errorText(double error)
{
    if (std::isinf(error))
        return "∞";
    std::array<char, 32> text{};
    const int digits = error >= 100 && error < 1e6 ? static_cast<int>(std::log10(error)) + 1 : 2;
    return {text.data(), std::to_chars(text.begin(), text.end(), error, std::chars_format::general, digits).ptr};
}

} // namespace opscope
