#include "core/kernels/elementwise/binary.h"

#include "core/base/error.h"
#include "core/kernels/elementwise/arithmetic.h"
#include "core/kernels/movement/copy.h"

#include <cmath>

namespace opscope::kernels {
namespace {

using Complex64 = std::complex<float>;
using Complex128 = std::complex<double>;

[[noreturn]] void refuseDivision()
{
    throw Invalid(tr("integer division by zero"));
}

/// Throws for 0, and tells of -1, by which the lowest integer cannot be divided without overflow.
template <class T>
bool divisorMayOverflow(T divisor)
{
    if (divisor == 0)
        refuseDivision();
    return std::is_signed_v<T> && divisor == static_cast<T>(-1);
}

constexpr auto quotient = []<class T>(T a, T b) -> T {
    if constexpr (std::is_integral_v<T>) {
        if (divisorMayOverflow(b))
            return minus(T{0}, a);
    }
    return a / b;
};

constexpr auto remainderOf = []<class T>(T a, T b) -> T {
    if constexpr (std::is_integral_v<T>)
        return divisorMayOverflow(b) ? 0 : a % b;
    else
        return std::fmod(a, b);
};

constexpr auto modulo = []<class T>(T a, T b) -> T {
    const T rest = remainderOf(a, b);
    return rest != 0 && isNegative(rest) != isNegative(b) ? rest + b : rest;
};

constexpr auto power = []<class T>(T base, T exponent) -> T {
    if constexpr (std::is_integral_v<T>) {
        if (isNegative(exponent))
            base = quotient(T{1}, base);
        T result = 1;
        for (; exponent != 0; exponent /= 2, base = times(base, base)) {
            if (exponent % 2 != 0)
                result = times(result, base);
        }
        return result;
    } else {
        // The complex pow() goes through a logarithm, and would give NaN for zero to the power of zero.
        return exponent == T{0} ? T{1} : std::pow(base, exponent);
    }
};

template <class T>
bool shiftsAllOut(T distance)
{
    return static_cast<std::make_unsigned_t<T>>(distance) >= 8 * sizeof(T);
}

constexpr auto shiftLeft = []<class T>(T a, T b) -> T { return shiftsAllOut(b) ? 0 : static_cast<uint64_t>(a) << b; };
constexpr auto shiftRight = []<class T>(T a, T b) -> T { return shiftsAllOut(b) ? (isNegative(a) ? -1 : 0) : a >> b; };

/// The loop of `function` for the integer types and `More`.
template <class... More, class Function>
Loop loopFor(DType dtype, Function function)
{
    Loop loop;
    visitIntegerType<More...>(dtype, [&]<class T>(const T&) { loop = zipLoop<T>(function); });
    return loop;
}

/// Squares and cubes, which normalisations and GELU are written with, are multiplied out.
Loop floatPowerLoop()
{
    return [general = zipLoop<float>(power), square = mapLoop<float>([](float x) { return x * x; }),
            cube = mapLoop<float>([](float x) { return x * x * x; })](const Stretch& stretch) {
        const float exponent = stretch.steps[1] == 0 ? *static_cast<const float*>(stretch.inputs[1]) : 0;
        if (exponent == 2)
            square(stretch);
        else if (exponent == 3)
            cube(stretch);
        else
            general(stretch);
    };
}

} // namespace

Loop binaryLoop(BinaryOp op, DType dtype)
{
    switch (op) {
    case BinaryOp::Add: return loopFor<float, double, Complex64, Complex128, std::string>(dtype, plus);
    case BinaryOp::Subtract: return loopFor<float, double, Complex64, Complex128>(dtype, minus);
    case BinaryOp::Multiply: return loopFor<float, double, Complex64, Complex128>(dtype, times);
    case BinaryOp::Divide: return loopFor<float, double, Complex64, Complex128>(dtype, quotient);
    case BinaryOp::Remainder: return loopFor<float, double>(dtype, remainderOf);
    case BinaryOp::Modulo: return loopFor<float, double>(dtype, modulo);
    case BinaryOp::Power:
        return dtype == DType::Float32 ? floatPowerLoop() : loopFor<double, Complex64, Complex128>(dtype, power);
    case BinaryOp::Maximum: return loopFor<float, double, bool>(dtype, larger);
    case BinaryOp::Minimum: return loopFor<float, double, bool>(dtype, smaller);
    case BinaryOp::ScaleNegative:
        return loopFor<float, double>(dtype, []<class T>(T x, T slope) { return isNegative(x) ? times(x, slope) : x; });
    case BinaryOp::And: return loopFor<bool>(dtype, []<class T>(T a, T b) -> T { return a & b; });
    case BinaryOp::Or: return loopFor<bool>(dtype, []<class T>(T a, T b) -> T { return a | b; });
    case BinaryOp::Xor: return loopFor<bool>(dtype, []<class T>(T a, T b) -> T { return a ^ b; });
    case BinaryOp::ShiftLeft: return loopFor(dtype, shiftLeft);
    case BinaryOp::ShiftRight: return loopFor(dtype, shiftRight);
    case BinaryOp::Equal:
        return loopFor<float, double, bool, Complex64, Complex128, std::string>(dtype, std::equal_to());
    case BinaryOp::Less: return loopFor<float, double>(dtype, std::less());
    case BinaryOp::LessOrEqual: return loopFor<float, double>(dtype, std::less_equal());
    case BinaryOp::Greater: return loopFor<float, double>(dtype, std::greater());
    case BinaryOp::GreaterOrEqual: return loopFor<float, double>(dtype, std::greater_equal());
    }
    throw std::logic_error("unknown binary operation");
}

Loop selectLoop(DType dtype)
{
    Loop loop;
    visitCopyType(dtype, [&]<class T>(const T&) {
        loop = [](const Stretch& stretch) {
            const auto [conditionStep, trueStep, falseStep] = stretch.steps;
            const int64_t count = stretch.count;
            const auto* condition = static_cast<const bool*>(stretch.inputs[0]);
            const auto* ifTrue = static_cast<const T*>(stretch.inputs[1]);
            const auto* ifFalse = static_cast<const T*>(stretch.inputs[2]);
            auto* output = static_cast<T*>(stretch.output);
            for (int64_t i = 0; i < count; ++i)
                output[i] = condition[i * conditionStep] ? ifTrue[i * trueStep] : ifFalse[i * falseStep];
        };
    });
    return loop;
}

} // namespace opscope::kernels
