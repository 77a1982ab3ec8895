#pragma once

// The walk along the subject's order of execution that makes the pairs.

#include "core/compare/matcher.h"

namespace opscope::pairing {

/// A tensor of the subject with its partner.
struct Link {
    size_t tensor = 0;
    /// Its difference is the pair's own error.
    Match match{};
    Difference total{};
    PairVerdict verdict = PairVerdict::Exact;
    Segment referenceSegment{};
    Segment subjectSegment{};
};

/// Computes each tensor of the subject from the reference's values of the pairs before it, so that no error is handed
/// on, and looks for its equal in the reference. One that has none is either a step that the reference does not take,
/// or wrong; Trial tells which.
std::vector<Link> sweep(Trace& reference, Trace& subject, const CompareOptions& options);

} // namespace opscope::pairing
