#pragma once

// How two values differ, and whether rounding explains it.

#include "core/ir/data.h"

#include <cmath>

namespace opscope {

/// Attention masks add -10000 or less to scores that may be large themselves.
inline constexpr double highestMask = -5000;

/// What is wrong apart from the elements, the least grave first. Numbers of two types are still measured.
enum class Mismatch : uint8_t { None, Type, Shape, Length, Kind };

/// Of a sequence, an optional or a map, the counts are totals and the rest is of the item that differs most.
struct Difference {
    Mismatch mismatch = Mismatch::None;
    /// Elements that were compared, and those that are not equal. A NaN equals a NaN, and -0 equals 0.
    int64_t count = 0;
    int64_t unequal = 0;
    /// Elements where one side is NaN or infinite, and the other is not the same.
    int64_t nonFinite = 0;

    /// The largest absolute error between finite elements. The parts of a complex number count singly.
    double largest = 0;
    /// The largest finite magnitude on either side. The -10000 and below of an attention mask would hide every error
    /// beside them, and so count only for the errors of such elements.
    double scale = 0;
    /// `largest` over `scale`. Infinite where no number says it: for other shapes, a NaN on one side, or other strings.
    double relative = 0;
    /// The norm of the error over the norm of the larger side; 0.01 is a signal-to-noise ratio of 40 dB.
    double noise = 0;
    /// Of the angle between the two as vectors. Zeros are at a right angle to all but zeros.
    double cosine = 1;
    /// In decibels, with the first side as the signal.
    double signalToNoise = HUGE_VAL;

    /// Where the worst element is: the items that lead to its tensor, and its index there.
    Ints item{};
    Ints index{};
    /// That element on each side or, after a mismatch, each side's type and shape. Empty if nothing differs.
    std::string a{};
    std::string b{};
    /// Of the two element types, the one that rounds more.
    DType precision = DType::Unknown;
};

/// Reads every element once, and takes little memory. Integers are compared as integers.
Difference differenceOf(const Data& a, const Data& b);

enum class Agreement : uint8_t { Exact, Rounding, Different };

/// What is granted to rounding, beyond roundingOf() the type.
struct Allowance {
    /// A relative error that passes whatever the type, as where the operands were already that far apart.
    double relative = 0;
    /// The magnitude of the operands. A result that cancels to almost nothing keeps an error of their size.
    double scale = 0;
    /// Whether equal numbers agree although their types differ, as int32 and int64 do between frameworks.
    bool anyType = false;
};

/// The error, relative to a tensor's scale, that summing in another order or another formula for the same function
/// may cause in a few ops: 1e-4 for float32. Zero for integers, bools and strings, which are exact.
double roundingOf(DType dtype);

Agreement agreementOf(const Difference& difference, const Allowance& allowance = {});

/// The `scale` that the value has by itself.
double scaleOf(const Data& data);

/// One phrase, as in "12 of 64 elements differ, by up to 0.25 (0.031 of the scale) at [0, 3]: 1.5 against 1.75".
std::string toString(const Difference& difference);

/// An error to two digits, as in "0.031" and "1.2e-07".
std::string errorText(double error);

} // namespace opscope
