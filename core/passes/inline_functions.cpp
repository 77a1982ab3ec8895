// Replaces calls by their bodies: ONNX's local functions, TensorFlow's PartitionedCall and calls by name.
// Leaves a function that calls itself.

#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/rewrite/inlining.h"

namespace opscope {
namespace {

std::optional<Body> calleeOf(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    if (hasRole(node, Role::Call)) {
        requireValid(context, node);
        const auto bodies = bodiesOf(model, node);
        if (bodies.size() != 1)
            throw Invalid(tr("the function that it calls is not in the model"));
        return Body{&model, bodies.front().second};
    }
    const Graph* function = model.function(node.op);
    if (function && context.registry.resolve(model, node.op).signature->open)
        return Body{&model, function->id, node.attributes};
    return std::nullopt;
}

Rule startInlining(const PassContext& context)
{
    return [&context, conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
        const std::optional<Body> callee = calleeOf(context, node);
        if (!callee)
            return std::nullopt;
        const std::string& name = context.model.graph(callee->graph).function.name;
        requireNotRecursive(context.model, callee->graph);
        return Rewrite{"inline-call", tr("The call of “%1” becomes its body", name),
                       inlineCall(context, node, *callee, &conditions)};
    };
}

} // namespace

Pass inlineFunctionsPass()
{
    return {"inline-functions", tr("Replaces calls of functions by their bodies, so that later passes see one graph."),
            startInlining, removeUnusedFunctions};
}

} // namespace opscope
