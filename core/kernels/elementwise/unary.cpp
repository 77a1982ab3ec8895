#include "core/kernels/elementwise/unary.h"

#include "core/kernels/elementwise/arithmetic.h"
#include "core/kernels/elementwise/transcendental.h"

#include <cmath>
#include <limits>

namespace opscope::kernels {
namespace {

template <class T>
T clamp(T x, T lowest, T highest)
{
    const T raised = x < lowest ? lowest : x;
    return raised > highest ? highest : raised;
}

template <class T>
Loop integerLoop(UnaryOp op)
{
    switch (op) {
    case UnaryOp::Abs: return mapLoop<T>([](T x) { return isNegative(x) ? minus(T{0}, x) : x; });
    case UnaryOp::Neg: return mapLoop<T>([](T x) { return minus(T{0}, x); });
    case UnaryOp::Sign: return mapLoop<T>([](T x) -> T { return isNegative(x) ? -1 : x != 0; });
    case UnaryOp::Relu: return mapLoop<T>([](T x) { return larger(x, T{0}); });
    case UnaryOp::Not: return mapLoop<T>([](T x) -> T { return ~x; });
    case UnaryOp::Floor:
    case UnaryOp::Ceil:
    case UnaryOp::Round: return mapLoop<T>([](T x) { return x; });
    default: refuseType(dtypeOf<T>);
    }
}

/// A function of the C library, which is not vectorised.
template <class T>
Loop libraryLoop(T (*function)(T))
{
    return mapLoop<T>(function);
}

template <class T>
Loop floatLoop(UnaryOp op, T a, T b)
{
    constexpr bool isSingle = std::is_same_v<T, float>;
    constexpr T infinity = std::numeric_limits<T>::infinity();
    switch (op) {
    case UnaryOp::Abs: return mapLoop<T>([](T x) { return std::abs(x); });
    case UnaryOp::Neg: return mapLoop<T>([](T x) { return -x; });
    case UnaryOp::Sign: return mapLoop<T>([](T x) -> T { return isNan(x) ? x : (x > 0) - (x < 0); });
    case UnaryOp::Relu: return mapLoop<T>([](T x) { return x < 0 ? 0 : x; });
    case UnaryOp::Floor: return mapLoop<T>([](T x) { return std::floor(x); });
    case UnaryOp::Ceil: return mapLoop<T>([](T x) { return std::ceil(x); });
    case UnaryOp::Round: return mapLoop<T>([](T x) { return std::nearbyint(x); });
    case UnaryOp::Reciprocal: return mapLoop<T>([](T x) { return 1 / x; });
    case UnaryOp::Sqrt: return mapLoop<T>([](T x) { return std::sqrt(x); });
    case UnaryOp::Exp: return isSingle ? expLoop : libraryLoop<T>(std::exp);
    case UnaryOp::Erf: return isSingle ? erfLoop : libraryLoop<T>(std::erf);
    case UnaryOp::Tanh: return isSingle ? tanhLoop : libraryLoop<T>(std::tanh);
    case UnaryOp::Log: return libraryLoop<T>(std::log);
    case UnaryOp::Sin: return libraryLoop<T>(std::sin);
    case UnaryOp::Cos: return libraryLoop<T>(std::cos);
    case UnaryOp::Tan: return libraryLoop<T>(std::tan);
    case UnaryOp::Asin: return libraryLoop<T>(std::asin);
    case UnaryOp::Acos: return libraryLoop<T>(std::acos);
    case UnaryOp::Atan: return libraryLoop<T>(std::atan);
    case UnaryOp::Sinh: return libraryLoop<T>(std::sinh);
    case UnaryOp::Cosh: return libraryLoop<T>(std::cosh);
    case UnaryOp::Asinh: return libraryLoop<T>(std::asinh);
    case UnaryOp::Acosh: return libraryLoop<T>(std::acosh);
    case UnaryOp::Atanh: return libraryLoop<T>(std::atanh);
    case UnaryOp::Sigmoid:
        return isSingle ? sigmoidLoop : mapLoop<T>([](T x) {
            const T decay = std::exp(-std::abs(x));
            return (x < 0 ? decay : 1) / (1 + decay);
        });
    case UnaryOp::Softplus: return mapLoop<T>([](T x) { return larger(x, T{0}) + std::log1p(std::exp(-std::abs(x))); });
    case UnaryOp::Softsign: return mapLoop<T>([](T x) { return x / (1 + std::abs(x)); });
    case UnaryOp::HardSwish: return mapLoop<T>([](T x) { return x * clamp<T>(x * (T{1} / 6) + T{0.5}, 0, 1); });
    case UnaryOp::Clip: return mapLoop<T>([a, b](T x) { return clamp(x, a, b); });
    case UnaryOp::LeakyRelu: return mapLoop<T>([a](T x) { return x < 0 ? a * x : x; });
    case UnaryOp::ThresholdedRelu: return mapLoop<T>([a](T x) { return x > a ? x : 0; });
    case UnaryOp::Celu: return mapLoop<T>([a](T x) { return x > 0 ? x : a * std::expm1(x / a); });
    case UnaryOp::Selu: return mapLoop<T>([a, b](T x) { return b * (x > 0 ? x : a * std::expm1(x)); });
    case UnaryOp::HardSigmoid: return mapLoop<T>([a, b](T x) { return clamp<T>(a * x + b, 0, 1); });
    case UnaryOp::Shrink: return mapLoop<T>([a, b](T x) { return x < -a ? x + b : (x > a ? x - b : 0); });
    case UnaryOp::IsNaN: return mapLoop<T>([](T x) { return isNan(x); });
    case UnaryOp::IsInf:
        return mapLoop<T>([a, b](T x) { return (a != 0 && x == -infinity) || (b != 0 && x == infinity); });
    default: refuseType(dtypeOf<T>);
    }
}

} // namespace

Loop unaryLoop(UnaryOp op, DType dtype, double first, double second)
{
    if (dtype == DType::Float32)
        return floatLoop(op, static_cast<float>(first), static_cast<float>(second));
    if (dtype == DType::Float64)
        return floatLoop(op, first, second);
    if (dtype == DType::Bool && op == UnaryOp::Not)
        return mapLoop<bool>(std::logical_not());

    Loop loop;
    if (isComplex(dtype) && op == UnaryOp::Neg)
        visitType<std::complex<float>, std::complex<double>>(dtype,
                                                             [&]<class T>(T) { loop = mapLoop<T>(std::negate()); });
    else
        visitIntegerType(dtype, [&]<class T>(T) { loop = integerLoop<T>(op); });
    return loop;
}

} // namespace opscope::kernels
