#pragma once

#include "core/rewrite/user_edit.h"

namespace opscope {

struct Interval {
    double low = 0;
    double high = 0;

    double magnitude() const { return std::max(-low, high); }
};

/// Which nodes of a converted model compute in a narrower type. core/precision finds one, and a last pass applies it.
struct Narrowing {
    static constexpr const char* pass = "narrow";
    /// What a mask constant that float16 cannot hold becomes.
    static constexpr int mask = -10000;

    struct Entry {
        EditTarget node;
        /// For int8, the numbers that the integers of each of its two factors span. Those of a weight are not used.
        std::vector<Interval> ranges{};
    };

    /// Float16 or Int8.
    DType type = DType::Float16;
    bool mendsMasks = false;
    std::vector<Entry> nodes{};
};

} // namespace opscope
