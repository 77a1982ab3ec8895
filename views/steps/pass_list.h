#pragma once

// The changes that the user makes to the list of passes. A pass that runs twice is switched and confined as one.

#include "core/rewrite/conversion.h"

namespace opscope {

ConversionOptions withPassSwitched(ConversionOptions options, const std::string& pass, bool isOn);
/// Puts a pass just before another. The last pass stays the last.
ConversionOptions withPassMoved(ConversionOptions options, const PassPlace& moved, const PassPlace& before);
/// Confines a pass to these nodes, and switches it on; with none, frees it.
ConversionOptions withPassConfined(ConversionOptions options, const std::string& pass, const Model& model,
                                   const std::vector<NodeId>& nodes);
/// With the default passes, and no rewrite skipped. Edits stay.
ConversionOptions withDefaultPasses(ConversionOptions options);

} // namespace opscope
