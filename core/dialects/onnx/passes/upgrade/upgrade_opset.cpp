// Rewrites ops whose form changed between their opset and the target, and ops that the standard does not have.
// The remaining nodes of an older opset then move to the target in one step.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/ir/editor.h"
#include "core/ops/signature_check.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

bool fits(const Node& node, const OpId& target)
{
    const ResolvedOp op = Registry::builtIn(target);
    if (!op || op.definition != Registry::builtIn(node.op).definition)
        return false;
    try {
        checkStructure(*op.signature, node);
    } catch (const Invalid&) {
        return false;
    }
    return true;
}

std::optional<Rewrite> setOpset(const PassContext& context)
{
    const Model& model = context.model;
    const int opset = targetOpset(model);
    Editor editor(model);
    size_t count = 0;
    for (const NodeId id : writtenNodes(model)) {
        const Node& node = model.node(id);
        const OpId target{onnxDomain, node.op.name, opset};
        if (node.op.domain == onnxDomain && node.op.version < opset && !context.facts.problems.contains(id) &&
            fits(node, target)) {
            editor.change(id).op = target;
            ++count;
        }
    }
    if (count == 0)
        return std::nullopt;
    return Rewrite{"set-opset", tr("Nodes that mean the same in opset %1 move there: %2", opset, count),
                   editor.finish()};
}

Rule startUpgrading(const PassContext& context)
{
    return
        [&context, opset = targetOpset(context.model)](const Node& node) { return upgradeNode(context, node, opset); };
}

} // namespace

Pass upgradeOpsetPass()
{
    return {"upgrade-opset", tr("Brings old and non-standard ONNX ops to the target opset, since a file has only one."),
            startUpgrading, setOpset};
}

} // namespace opscope
