#pragma once

#include "views/steps/conversion_control.h"

namespace opscope {

struct Scene;

/// The nodes that some steps change, and their neighbours, on either side of those steps.
struct ChangeExcerpt {
    /// Null if that side has no nodes, and both if there are too many.
    std::shared_ptr<const Scene> before{};
    std::shared_ptr<const Scene> after{};
    size_t removed = 0;
    size_t added = 0;
    size_t altered = 0;
    bool isTooLarge = false;
    /// Of a group of this many rewrites, only the first is shown and counted.
    size_t firstOf = 0;
};

/// Of the steps that `stage` marks, in the graph where the first of them happens.
ChangeExcerpt makeChangeExcerpt(const Stage& stage, const Conversion& conversion);

} // namespace opscope
