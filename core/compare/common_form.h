#pragma once

// The nodes behind a pair, converted and simplified, so that those of two frameworks can be set against each other:
// "SAME" becomes pads, and a normalisation becomes part of a convolution's weights.

#include "core/compare/comparison.h"

namespace opscope::pairing {

/// An ONNX node that does more than move elements.
struct CommonStep {
    std::string op;
    /// With their defaults, and without those that depend on the layout.
    Attributes attributes;
    /// Its constant floats, in order.
    std::vector<Tensor> weights;
};

/// Runs the model as far as the end. Empty if its nodes cannot be converted.
std::vector<CommonStep> commonFormOf(const ComparedSide& side, const PairEnd& end, const Registry& registry);

} // namespace opscope::pairing
