#pragma once

// Hashes that are equal for layers that differ only in their names and the numbers of their weights.

#include "core/layout/diagram.h"

namespace opscope {

/// Of a node's op and attributes, and the types and shapes of its weights.
uint64_t structureOf(const Model& model, const Facts& facts, const Diagram::Box& box);

/// Of some boxes, given in order, and how they are joined. Exporters let the first layer work out shapes and tables
/// for all, so those are left out.
uint64_t structureOf(const Model& model, const Facts& facts, const Diagram& diagram, const std::vector<size_t>& boxes);

} // namespace opscope
