#pragma once

#include "core/layout/grouping.h"
#include "core/rewrite/conversion.h"

namespace opscope {

/// Some steps of one pass that belong together. Steps of other chapters may lie between them.
struct Chapter {
    std::string title;
    /// In order; never empty.
    std::shared_ptr<const std::vector<size_t>> steps;
};

/// A conversion's steps in groups, in two ways. For each run of a pass, its chapters in the order of their last steps.
struct Story {
    std::vector<std::vector<Chapter>> byRule;
    std::vector<std::vector<Chapter>> byBlock;
    /// For each step, the block or scope in which it happens; empty for none.
    std::vector<std::string> places;
};

/// `grouping` is that of the model that was converted.
Story storyOf(const Conversion& conversion, const Grouping& grouping);

/// What a step does to which ops, as in "Conv + BatchNorm folded" or "BiasAdd → Add".
std::string headlineOf(const Step& step);

} // namespace opscope
