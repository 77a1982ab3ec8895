#pragma once

// What ops of different frameworks have in common. These are hints for pairing; none decides whether numbers agree.

#include "core/ir/node.h"

namespace opscope::pairing {

/// One word for the ops that do the same job: "conv" for Conv2D, Conv and QLinearConv.
std::string kindOf(const OpId& op);

/// Whether the result holds the elements of the first input, and no others.
bool onlyMoves(const OpId& op);

/// Whether the result says nothing of the input's elements.
bool readsOnlyShape(const OpId& op);

} // namespace opscope::pairing
