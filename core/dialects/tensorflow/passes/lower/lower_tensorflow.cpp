// Replaces each TensorFlow op by its expansion into ONNX ops, and placeholders by inputs of the graph.
// Leaves, with the reason, an op that has no expansion or whose expansion needs more than is known before a run.

#include "core/dialects/tensorflow/passes/lower/complex_movement.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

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

/// Complex numbers are lowered as pairs of real ones, with a Bitcast on either side of each op. Where two meet, both
/// go.
std::optional<Rewrite> cancelBitcasts(const PassContext& context, const Node& node)
{
    const Node* first = node.op.name == "Bitcast" ? context.model.producer(node.inputs.front()) : nullptr;
    if (!first || first->op != node.op || hasControlEdges(context.model, node) ||
        hasControlEdges(context.model, *first) ||
        context.facts.of(first->inputs.front()).dtype != context.facts.of(node.outputs.front()).type())
        return std::nullopt;
    Editor editor(context.model);
    editor.remove(node.id);
    editor.replaceUses(node.outputs.front(), first->inputs.front());
    return Rewrite{"cancel-bitcasts", tr("Bitcast undoes the one before it"), editor.finish()};
}

Rewrite lowerOp(const PassContext& context, const Node& node)
{
    const OpDefinition& definition = *context.registry.resolve(context.model, node.op).definition;
    if (!definition.expansion)
        throw Unsupported(tr("%1 has no counterpart in ONNX", node.op));
    if (definition.has(Trait::Random)) {
        Rewrite rewrite = expandNode(context, node, definition.expansion, randomOpRule);
        rewrite.description = tr("%1 becomes a random op of ONNX, which draws other numbers", node.op);
        return rewrite;
    }
    try {
        return expandNode(context, node, definition.expansion, "lower-op");
    } catch (const NotKnown&) {
        // A TensorFlow node has all its outputs, and what stands in the way may be one that nothing reads.
        Node needed = node;
        std::ranges::replace_if(
            needed.outputs, [&](ValueId id) { return !context.model.isUsed(id); }, ValueId::None);
        if (needed.outputs == node.outputs || needed.outputs.size() == 1)
            throw;
        return expandNode(context, needed, definition.expansion, "lower-op");
    }
}

Rule start(const PassContext& context)
{
    return [&context, conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
        if (node.op.domain != tfDomain)
            return moveComplexParts(context, node);
        // An assert keeps its message until lower-asserts.
        if (node.op.name == "Assert")
            return std::nullopt;
        requireValid(context, node);
        requireUnconditional(conditions, node);
        if (node.outputs.size() == 1 && context.model.isInput(node.outputs.front()))
            return lowerPlaceholder(context, node);
        if (node.op.name == "PlaceholderWithDefault" && node.graph == context.model.mainGraph().id)
            return lowerDefault(context, node);
        std::optional<Rewrite> cancelled = cancelBitcasts(context, node);
        return cancelled ? cancelled : lowerOp(context, node);
    };
}

} // namespace

Pass lowerTensorFlowPass()
{
    return {"lower-tensorflow", tr("Replaces TensorFlow's ops by ONNX's."), start};
}

} // namespace opscope
