#pragma once

// What a graph that states no signature is most likely for.

#include "core/ir/model.h"

namespace opscope {

/// Gives the main graph its outputs and its setup, and puts inputs and outputs in order, the most likely first.
///
/// The outputs are the first output of each node that nothing reads or waits for, unless the node only checks, steers,
/// saves, initialises or trains; in a training graph, also the value that is compared with the labels. If there are
/// none, such nodes become the control outputs. The setup is the initialisers of tables that no value waits for.
void chooseOutputs(Model& model);

} // namespace opscope
