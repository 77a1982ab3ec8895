#pragma once

// Looking back from a value to how it is computed, in either framework's ops.

#include "core/analysis/conditions.h"
#include "core/rewrite/pass.h"

namespace opscope {

bool isIdentity(const Node& node);
/// The node that makes the original if its op has one of these names and so many inputs; otherwise null.
const Node* madeBy(const Model& model, ValueId value, std::initializer_list<std::string_view> ops, size_t inputCount);
/// The nodes that read the value or a copy of it, other than the copies. Null stands for a graph that returns one.
std::vector<const Node*> readersOf(const Model& model, ValueId value);

/// The value of an integer scalar that is known before a run.
std::optional<int64_t> constantInteger(const Facts& facts, ValueId value);
/// Whether two values are surely equal: the same constant, or computed alike from the same values.
bool surelyEqual(const PassContext& context, ValueId a, ValueId b);

} // namespace opscope
