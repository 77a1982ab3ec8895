#pragma once

#include "core/ir/model.h"

namespace opscope::test {

struct DecoderOptions {
    int layers = 6;
    /// Whether nodes are named as PyTorch names them, as in "/layers.3/mlp/up".
    bool hasNames = true;
    /// The layer that has a Tanh in place of its SiLU's Sigmoid, or -1.
    int oddLayer = -1;
};

/// A small decoder with RMSNorm, attention over a cache, and a gated feed-forward. Its inputs are x and past_0,
/// past_1 and so on. A node without a name goes by its output, as in "layers_3_mlp_up".
Model decoderModel(const DecoderOptions& options = {});

} // namespace opscope::test
