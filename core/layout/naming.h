#pragma once

#include "core/layout/part.h"

namespace opscope {

/// "BatchNorm" for BatchNormalization.
std::string shortNameOf(const OpId& op);

/// Of a group. One that is neither a block nor a scope is named by what it does.
GroupWords wordsFor(const Sketch& sketch, const Part& group);

/// The main blocks and ops of a group, as in "3 × Conv, LSTM cell".
std::string mainWorkOf(const Sketch& sketch, const Part& group);

} // namespace opscope
