#pragma once

// The rules of freeze-variables. Each declines by throwing.

#include "core/dialects/tensorflow/passes/state/family_edit.h"

namespace opscope {

/// Runs Graph::setup. Variables get what it leaves in them as their stored values, and each table a node that fills it
/// from constants; those nodes are the new setup. `visited` is touched, so that the driver comes back to it. Nothing if
/// the setup is like that already.
std::optional<Rewrite> runSetup(const PassContext& context, const Node& visited);

/// For a family of variables; `variable` is one of them.
Rewrite freezeVariables(const PassContext& context, const HandleFamilies& all, const Node& variable);

/// For a table that one node fills with constants.
Rewrite freezeTable(const PassContext& context, const HandleFamily& family, const Node& table);

/// Whether it gives a table all its keys and values, as tensors.
bool fillsTable(const Node& node);

} // namespace opscope
