#pragma once

// Arithmetic on two elements that is defined for every input: integers wrap around, and NaN propagates.

#include <cstdint>
#include <functional>
#include <type_traits>

namespace opscope::kernels {

/// Applies `operation` to integers as unsigned ones, on which overflow is defined.
template <class T, class Operation>
T wrapping(const T& a, const T& b, Operation operation)
{
    if constexpr (std::is_integral_v<T>) {
        using Unsigned = std::conditional_t<sizeof(T) <= sizeof(uint32_t), uint32_t, uint64_t>;
        return static_cast<T>(operation(static_cast<Unsigned>(a), static_cast<Unsigned>(b)));
    } else {
        return operation(a, b);
    }
}

inline constexpr auto plus = []<class T>(const T& a, const T& b) { return wrapping(a, b, std::plus()); };
inline constexpr auto minus = []<class T>(T a, T b) { return wrapping(a, b, std::minus()); };
inline constexpr auto times = []<class T>(T a, T b) { return wrapping(a, b, std::multiplies()); };

template <class T>
bool isNan(T x)
{
    if constexpr (std::is_floating_point_v<T>)
        return __builtin_isnan(x);
    else
        return false;
}

template <class T>
bool isNegative(T x)
{
    if constexpr (std::is_signed_v<T>)
        return x < 0;
    else
        return false;
}

inline constexpr auto larger = []<class T>(T a, T b) { return isNan(a) ? a : (a > b ? a : b); };
inline constexpr auto smaller = []<class T>(T a, T b) { return isNan(a) ? a : (a < b ? a : b); };

} // namespace opscope::kernels
