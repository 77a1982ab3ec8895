// Replaces each TensorFlow op by its expansion into ONNX ops, and placeholders by inputs of the graph.
// Leaves, with the reason, an op that has no expansion or whose expansion needs more than is known before a run.

#include "core/passes/rewriting.h"

namespace opscope {
namespace {

Rewrite lowerPlaceholder(const PassContext& context, const Node& node)
{
    Editor editor(context.model);
    editor.remove(node.id);
    editor.replaceControl(node.id, node.controlInputs);
    return {"lower-placeholder", tr("%1 becomes an input of the graph", node.op), editor.finish()};
}

/// An input with a default stays one that can be fed.
Rewrite lowerDefault(const PassContext& context, const Node& node)
{
    const Data& fallback = context.facts.of(node.inputs.front()).value;
    if (!fallback.isTensor() || hasControlEdges(context.model, node))
        throw Unsupported(tr("its default is computed, and ONNX has only constant defaults"));
    Editor editor(context.model);
    editor.remove(node.id);
    Value value = context.model.value(node.outputs.front());
    value.initializer = fallback.tensor();
    value.declared = context.facts.of(value.id).withoutContents();
    if (!value.declared.shape)
        value.declared.shape = Dims(value.initializer.shape().size());
    Graph graph = context.model.mainGraph();
    graph.inputs.push_back({node.name, value.id});
    editor.put(std::move(graph));
    editor.put(std::move(value));
    return {"lower-placeholder", tr("%1 becomes an input with a default", node.op), editor.finish()};
}

Rule start(const PassContext& context)
{
    return [&context, conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
        // An assert keeps its message until lower-asserts.
        if (node.op.domain != tfDomain || node.op.name == "Assert")
            return std::nullopt;
        requireValid(context, node);
        requireUnconditional(conditions, node);
        if (node.outputs.size() == 1 && context.model.isInput(node.outputs.front()))
            return lowerPlaceholder(context, node);
        if (node.op.name == "PlaceholderWithDefault" && node.graph == context.model.mainGraph().id)
            return lowerDefault(context, node);
        const Expansion& expansion = context.registry.resolve(context.model, node.op).definition->expansion;
        if (!expansion)
            throw Unsupported(tr("%1 has no counterpart in ONNX", node.op));
        return expandNode(context, node, expansion, "lower-op");
    };
}

} // namespace

Pass lowerTensorFlowPass()
{
    return {"lower-tensorflow", tr("Replaces TensorFlow's ops by ONNX's."), start};
}

} // namespace opscope
