#include "core/base/text.h"
#include "core/dialects/tflite/integer/fixed_point.h"
#include "core/dialects/tflite/integer/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace opscope::lite::exact {
namespace {

using Row = std::span<int64_t>;

/// `change` works on steps from the zero points, along the last axis.
Tensor byRows(Expander& e, const std::function<void(Row)>& change)
{
    Ints steps = stepsOf(e, 0);
    const Tensor& x = e.input(0).tensor();
    const auto length = static_cast<size_t>(x.dim(-1));
    for (size_t first = 0; first < steps.size(); first += length)
        change(Row(steps).subspan(first, length));
    return Coding::ofResult(e).encode(x.shape(), std::move(steps));
}

void subtractLargest(Row row)
{
    const int64_t largest = std::ranges::max(row);
    for (int64_t& x : row)
        x -= largest;
}

/// The exponentials of 8-bit differences, which go through Q5.
struct Exponentials {
    Exponentials(const OpContext& c, double beta)
        : toQ5(Multiplier::of(std::min(beta * Coding::ofInput(c, 0).scale * 0x1p26, 0x1p31 - 1))),
          least(-static_cast<int64_t>(std::ldexp(31, 26 - toQ5.exponent)))
    {
        if (toQ5.mantissa <= 0 || toQ5.exponent < 0)
            throw Invalid(tr("its input's scale, times beta, is too small"));
    }
    int64_t of(int64_t difference) const { return difference < least ? 0 : fixed32.exp(toQ5(difference), 5); }
    /// In Q12.
    int64_t sumOf(Row row) const
    {
        int64_t sum = 0;
        for (const int64_t difference : row)
            sum += shiftedRight(of(difference), 12);
        if (sum > fixed32.highest())
            throw Invalid(tr("its sum of exponentials overflows"));
        return sum;
    }

    Multiplier toQ5;
    int64_t least;
};

Tensor softmaxOfInt16(Expander& e)
{
    constexpr double range = 65535;
    const Ints exp = samplesOf<double>([](double x) { return std::exp(x); }, 10 / range, 32767, 2 / range);
    const Ints inverse = samplesOf<double>([](double x) { return 1 / (1 + x); }, 1 / range, -32768, 2 / range);
    const Multiplier factor = Multiplier::of(double{Coding::ofInput(e, 0).scale} * e.real("beta") / (10.0 / 65535));
    return byRows(e, [&](Row row) {
        subtractLargest(row);
        int64_t sum = 0;
        for (int64_t& x : row)
            sum += x = lookUp(exp, fixed16.saturated(factor(x) + 32767));
        const int zeros = std::clamp(std::countl_zero(static_cast<uint32_t>(sum)), 1, 30);
        const int64_t scale = lookUp(inverse, fixed16.saturated(shiftedRight(sum << (zeros - 1), 14) - (3 << 15)));
        for (int64_t& x : row)
            x = shiftedRight(x * scale, 31 - zeros);
    });
}

} // namespace

Tensor softmax(Expander& e)
{
    if (e.input(0).dtype() == DType::Int16)
        return softmaxOfInt16(e);
    const Coding result = Coding::ofResult(e);
    const Exponentials exp(e, e.real("beta"));
    return byRows(e, [&](Row row) {
        subtractLargest(row);
        const Multiplier inverse = Multiplier::inverseOf(exp.sumOf(row), 12);
        for (int64_t& x : row)
            x = inverse.timesTwoTo(bitWidth(result.dtype) - 31)(exp.of(x)) + result.lowest - result.zero;
    });
}

Tensor logSoftmax(Expander& e)
{
    if (bitWidth(e.input(0).dtype()) != 8)
        refuseType(e.input(0).dtype());
    const Coding result = Coding::ofResult(e);
    const Exponentials exp(e, 1);
    const Multiplier back = Multiplier::of(std::ldexp(1.0, 31 - exp.toQ5.exponent) / exp.toQ5.mantissa);
    return byRows(e, [&](Row row) {
        subtractLargest(row);
        const int64_t log = fixed32.log(exp.sumOf(row));
        const int64_t least = std::max(exp.least - 1, back(log - fixed32.highest() - 1));
        for (int64_t& x : row)
            x = (x > least ? shiftedRight(exp.toQ5(x) - log, 22) + result.highest : result.lowest) - result.zero;
    });
}

Tensor normalize(Expander& e)
{
    return byRows(e, [isSigned = isSignedInteger(e.input(0).dtype())](Row row) {
        const Multiplier factor =
            Multiplier::inverseRootOf(std::inner_product(row.begin(), row.end(), row.begin(), int64_t{0}));
        for (int64_t& x : row)
            x = isSigned ? factor.timesTwoTo(7)(x) : factor(x * 128);
    });
}

Tensor reduce(Expander& e, const Ints& axes, Reduction reduction)
{
    const Tensor& x = e.input(0).tensor();
    Ints order;
    Shape shape;
    int64_t count = 1;
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
        const bool stays = std::ranges::count(axes, axis) == 0;
        if (stays)
            order.push_back(axis);
        else
            count *= x.dim(axis);
        if (stays || e.flag("keep_dims"))
            shape.push_back(stays ? x.dim(axis) : 1);
    }
    if (count == 0)
        throw Unsupported(tr("this op is not supported on such quantised numbers"));
    order.insert(order.end(), axes.begin(), axes.end());
    const Ints integers = transpose(e.input(0), order).tensor().toInts();
    const Coding input = Coding::ofInput(e, 0);
    const Coding result = Coding::ofResult(e);
    const double root = reduction == Reduction::Product ? 1.0 / static_cast<double>(count) : 1;
    Multiplier factor = Multiplier::of(input.scale / std::pow(double{result.scale}, root));
    if (reduction == Reduction::Mean) {
        const int shift = std::min({63 - std::countl_zero(static_cast<uint64_t>(count)), 32, 31 + factor.exponent});
        factor = {static_cast<int32_t>((int64_t{factor.mantissa} << shift) / count), factor.exponent - shift};
    }
    Ints steps;
    for (auto row = integers.begin(); row != integers.end(); row += count) {
        steps.push_back(
            reduction != Reduction::Product
                ? factor(std::accumulate(row, row + count, -input.zero * count))
                : factor.wide(std::accumulate(row + 1, row + count, *row - input.zero, [&](int64_t a, int64_t b) {
                      return factor.wide(a * (b - input.zero));
                  })));
    }
    return result.encode(shape, std::move(steps));
}

} // namespace opscope::lite::exact
