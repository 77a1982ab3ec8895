#pragma once

#include "views/common/chart.h"

namespace opscope {

struct Reason;
struct Study;

// Along the model: an item is a layer.
Chart costChart(const std::shared_ptr<const Study>& study);
Chart signalToNoiseChart(const std::shared_ptr<const Study>& study);

/// The error against the share that is narrow.
Chart curveChart(const Study& study, double maxError);

// The evidence for a reason, with the type's grid and limits. These are empty if there is none.
Chart histogramChart(const Reason& reason);
Chart channelChart(const Reason& reason);

} // namespace opscope
