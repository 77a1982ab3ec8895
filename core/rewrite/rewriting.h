#pragma once

// What several passes do alike.

#include "core/analysis/conditions.h"
#include "core/ir/editor.h"
#include "core/rewrite/pass.h"

namespace opscope {

/// Declines, by throwing, if the node is unsupported or invalid: rewriting it would hide the fault.
void requireValid(const PassContext& context, const Node& node);

/// Declines, by throwing, if the node is on a branch of a Switch, where a replacement might run when it should not.
void requireUnconditional(Conditions& conditions, const Node& node);

/// Whether any control edge begins or ends at the node.
bool hasControlEdges(const Model& model, const Node& node);

/// A node to put beside or in place of `source`: in its graph, and remembering where it came from.
Node nodeFrom(const Node& source, OpId op, std::string name);
/// A copy of `input` under the id `output`, by the Identity op of the source's framework.
Node identityFrom(const Node& source, ValueId input, ValueId output);

/// Replaces a node by what an expansion says. Its outputs keep their ids, and its control edges their order.
Rewrite expandNode(const PassContext& context, const Node& node, const Expansion& expansion, std::string rule);
/// As above, for an op that has the signature of `op` and not of the node's own.
Rewrite expandNode(const PassContext& context, const Node& node, ResolvedOp op, const Expansion& expansion,
                   std::string rule);

/// Removes the functions that no node uses; nothing if all are used.
std::optional<Rewrite> removeUnusedFunctions(const PassContext& context);

} // namespace opscope
