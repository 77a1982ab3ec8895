#pragma once

#include "core/layout/part.h"

namespace opscope {

/// Adds blocks, repetitions and sections to the scopes of a graph, and puts the parts of each group in reading order.
/// A block that would cut a scope apart gets no group; the blocks inside it may.
void outline(const Sketch& sketch, Part& graph);

} // namespace opscope
