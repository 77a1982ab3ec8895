// Rewrites ops whose form changed between their opset and the target, and ops that the standard does not have.
// The remaining nodes of an older opset then move to the target in one step.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"

namespace opscope {
namespace {

Rule startUpgrading(const PassContext& context)
{
    return
        [&context, opset = targetOpset(context.model)](const Node& node) { return upgradeNode(context, node, opset); };
}

} // namespace

Pass upgradeOpsetPass()
{
    return {"upgrade-opset", tr("Brings old and non-standard ONNX ops to the target opset, since a file has only one."),
            startUpgrading,
            [](const PassContext& context) { return setOpset(context, targetOpset(context.model), false); }};
}

} // namespace opscope
