#pragma once

#include "core/analysis/runs/run_trace.h"
#include "views/run_marks.h"

namespace opscope {

/// Time, largest magnitude and headroom to float16's limit. Of an empty trace, they have only their keys and titles.
std::vector<std::shared_ptr<const Measure>> measuresOf(const RunTrace& trace);

} // namespace opscope
