#pragma once

// Small random networks that run, full of what the simplifying passes look for and of what they must leave.
// A seed gives the same model on every machine.

#include "core/run/interpreter.h"

namespace opscope::test {

struct RandomModel {
    Model model;
    /// Sets of inputs, which give the open dimensions different sizes.
    std::vector<Feeds> feeds;
};

/// At opset 13, 17 or 21, with If and Loop.
RandomModel randomOnnxModel(uint64_t seed);
/// Mostly with channels last.
RandomModel randomTfModel(uint64_t seed);

} // namespace opscope::test
