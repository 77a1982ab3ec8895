#pragma once

#include "core/ir/model.h"

namespace opscope {

/// Gives the main graph of a GraphDef, which states none, its outputs: the first output of each node that nothing
/// reads or waits for, unless the node only checks, steers, saves or initialises. If that leaves none, such nodes
/// become the control outputs.
void chooseOutputs(Model& model);

} // namespace opscope
