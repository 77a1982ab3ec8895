#pragma once

#include "core/compare/comparison.h"
#include "core/precision/study.h"

namespace opscope {

/// Of a model that another tool narrowed, which is side `b`. Its layers are what lies between paired tensors.
/// The samples are for side `a`.
Study studyNarrowed(const Comparison& comparison, const Registry& registry, const Samples& samples,
                    double effort = usualEffort);

/// If one side is quantised and the other is not, a sentence on the node that costs most at the outputs.
std::string costliestQuantization(const Comparison& comparison, const Registry& registry);

} // namespace opscope
