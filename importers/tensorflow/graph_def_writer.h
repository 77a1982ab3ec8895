#pragma once

#include "core/rewrite/target.h"

namespace opscope {

/// A frozen GraphDef: weights are constants, and each input and output is a node of its name.
Target graphDefTarget();

} // namespace opscope
