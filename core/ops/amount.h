#pragma once

#include "core/ir/fact.h"

namespace opscope {

/// A count, and how far it can be trusted.
struct Amount {
    enum class Certainty : uint8_t {
        Exact,
        /// Part of it is left out, or counted once although it may happen any number of times.
        Partial,
        /// `value` is 0, and must not be shown.
        Unknown,
    };

    double value = 0;
    Certainty certainty = Certainty::Exact;

    static Amount unknown() { return {0, Certainty::Unknown}; }
    bool isKnown() const { return certainty != Certainty::Unknown; }
    bool isExact() const { return certainty == Certainty::Exact; }
    /// The same, but no longer exact.
    Amount partial() const;
    /// Partial if one of the two is unknown, and unknown if that leaves nothing but zero.
    Amount& operator+=(const Amount& other);
};

Amount operator+(Amount a, const Amount& b);
Amount operator*(const Amount& a, const Amount& b);
Amount operator*(const Amount& a, double factor);

/// A size that is no number counts as 1, and makes the result partial.
Amount sizeOf(std::span<const Dim> dims);
/// The elements of a tensor; unknown if its rank is.
Amount sizeOf(const Fact& fact);
/// The bytes that a tensor takes in a file; unknown for strings and containers.
Amount bytesOf(const Fact& fact);

/// With three digits, as in "25.6 M" or, with the unit "B", "102 MB". "?" if unknown; a partial one ends in "*".
std::string toString(const Amount& amount, std::string_view unit = {});

} // namespace opscope
