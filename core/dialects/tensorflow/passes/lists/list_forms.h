#pragma once

// The two forms that a TensorFlow list takes in ONNX. Each function is the expansion of any list op, whose list
// inputs and outputs have that form. `item` is what holds for all items.

#include "core/ops/expander.h"

namespace opscope {

/// One tensor, with the items along its first axis. Until an item is set, sizes that are not known are one.
/// `length` is that of the list that the op reads.
void expandOnTensor(Expander& e, const Fact& item, const Dim& length);

/// A sequence. An item that is not set is a scalar, so that reading it fails. If `appends`, the op is known to set
/// the item after the last.
void expandOnSequence(Expander& e, const Fact& item, const Dim& length, bool appends);

} // namespace opscope
