#pragma once

#include "core/compare/comparison.h"
#include "core/compare/trace.h"

namespace opscope::pairing {

/// How far a tensor of the subject may lie from one of the reference when both were computed from the same operands.
/// That depends on the coarsest numbers that either side used since the last pair.
class Tolerances {
public:
    Tolerances(const Trace& reference, const Trace& subject, std::optional<double> given);

    /// Exact, Rounding, Quantized or Different.
    PairVerdict judge(size_t reference, size_t subject, const Difference& difference) const;

    /// No error, relative to the scale, that is larger than this ever passes.
    double loosest() const { return m_loosest; }
    /// Whether one integer kernel makes both, so that no rounding can part them, and no tolerance is given.
    bool mustBeEqual(size_t reference, size_t subject) const;
    /// Whether either tensor follows from a random draw since the last pair.
    bool isRandom(size_t reference, size_t subject) const;

private:
    const Trace& m_reference;
    const Trace& m_subject;
    std::optional<double> m_given;
    double m_loosest = 0;
};

} // namespace opscope::pairing
