#pragma once

// Steps that the expansions of several network ops share.

#include "core/ops/expander.h"

namespace opscope {

/// `x` as float32 if it is a small float, so that a chain of ops rounds only once.
Term widen(const Term& x);

/// A vector of one entry for each channel, shaped to broadcast over axis 1 of a tensor of this rank.
Term alongChannels(const Term& vector, int64_t rank);

/// 0, 1, ..., count - 1, for a `count` of one int64 element.
Term indicesBelow(const Term& count);

} // namespace opscope
