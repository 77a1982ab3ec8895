// Replaces calls by their bodies: ONNX's local functions, TensorFlow's PartitionedCall and calls by name.
// Leaves a function that calls itself, and a call on a branch of a Switch.

#include "core/ir/walk.h"
#include "core/passes/inlining.h"

#include <unordered_set>

namespace opscope {
namespace {

std::optional<Body> calleeOf(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    if (node.op.isTf("PartitionedCall") || node.op.isTf("StatefulPartitionedCall")) {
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

bool callsItself(const Model& model, GraphId function)
{
    std::vector<GraphId> pending{function};
    std::unordered_set<GraphId> seen;
    for (size_t i = 0; i < pending.size(); ++i) {
        for (const NodeId id : model.nodesOf(pending[i])) {
            for (const auto& [name, body] : bodiesOf(model, model.node(id))) {
                if (seen.insert(body).second)
                    pending.push_back(body);
            }
        }
    }
    return seen.contains(function);
}

Rule start(const PassContext& context)
{
    return [&context, conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
        const std::optional<Body> callee = calleeOf(context, node);
        if (!callee)
            return std::nullopt;
        const std::string& name = context.model.graph(callee->graph).function.name;
        if (callsItself(context.model, callee->graph))
            throw Unsupported(tr("the function “%1” calls itself", name));
        requireUnconditional(conditions, node);
        return Rewrite{"inline-call", tr("The call of “%1” becomes its body", name),
                       inlineCall(context, node, *callee)};
    };
}

} // namespace

Pass inlineFunctionsPass()
{
    return {"inline-functions", tr("Replaces calls of functions by their bodies."), start, removeUnusedFunctions};
}

} // namespace opscope
