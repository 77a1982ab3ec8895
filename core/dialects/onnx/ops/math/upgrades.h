#pragma once

// The ways in which older versions of many ops differ from the newer.

#include "core/ops/expander.h"
#include "core/ops/op_table.h"

namespace opscope {

/// Defines versions 1 to 5 of an op, which differ by the hint `consumed_inputs`, and begins the definition from 6 on.
OpTable::Entry defineSince6(OpTable& table, const std::string& name);

/// Defines versions 1 to 6 of a binary op, which align their second input by `broadcast` and `axis`, and begins the
/// definition from 7 on.
OpTable::Entry defineSince7(OpTable& table, const std::string& name);

/// An attribute of integers as a constant, for an op that now takes it as an input. Null if the node leaves it out.
Term attributeInput(Expander& e, std::string_view name);

/// Applies the node's own op at another version to `inputs`, and makes the results the node's outputs.
void upgrade(Expander& e, const Terms& inputs, Attributes attributes = {}, int version = expansionOpset);

/// `x` with `count` more axes of size 1 at its end.
Term withTrailingAxes(const Term& x, int64_t count);

} // namespace opscope
