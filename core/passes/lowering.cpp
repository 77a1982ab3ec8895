// Replaces each op of a dialect by its expansion into ONNX ops, and its input nodes by inputs of the graph.
// Leaves, with the reason, an op that has no expansion or whose expansion needs more than is known before a run.

#include "core/ops/expander.h"
#include "core/ops/registry.h"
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

/// An input with a constant default stays one that can be fed.
Rewrite lowerDefault(const PassContext& context, const Node& node)
{
    const Data& fallback = context.facts.of(node.inputs.front()).value;
    if (!fallback.isTensor() || hasControlEdges(context.model, node))
        return expandNode(
            context, node, [](Expander& e) { e.setOutput(0, e.input(0)); }, computedDefaultRule);
    Editor editor(context.model);
    editor.remove(node.id);
    Value& value = editor.change(node.outputs.front());
    value.initializer = fallback.tensor();
    value.declared = context.facts.of(value.id).withoutContents();
    if (!value.declared.shape)
        value.declared.shape = Dims(value.initializer.shape().size());
    editor.change(node.graph).inputs.push_back({node.name, value.id});
    return {"lower-placeholder", tr("%1 becomes an input with a default", node.op), editor.finish()};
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
        // A node may have all its outputs, and what stands in the way may be one that nothing reads.
        Node needed = node;
        std::ranges::replace_if(
            needed.outputs, [&](ValueId id) { return !context.model.isUsed(id); }, ValueId::None);
        if (needed.outputs == node.outputs || needed.outputs.size() == 1)
            throw;
        return expandNode(context, needed, definition.expansion, "lower-op");
    }
}

std::optional<Rewrite> lowerNode(const PassContext& context, const Node& node)
{
    if (node.outputs.size() == 1 && context.model.isInput(node.outputs.front()))
        return lowerPlaceholder(context, node);
    if (hasRole(node, Role::DefaultInput) && node.graph == context.model.mainGraph().id)
        return lowerDefault(context, node);
    return lowerOp(context, node);
}

} // namespace

Pass loweringPass(std::string name, std::string summary, std::string domain,
                  std::optional<Rewrite> (*special)(const PassContext&, const Node&))
{
    return {std::move(name), std::move(summary),
            [domain = std::move(domain), special](const PassContext& context) -> Rule {
                return [&context, domain, special, conditions = Conditions(context.model)](const Node& node) mutable {
                    // An assert that is kept has a pass of its own.
                    const bool isOwn = node.op.domain == domain && !hasRole(node, Role::Assert);
                    if (isOwn) {
                        requireValid(context, node);
                        requireUnconditional(conditions, node);
                    }
                    std::optional<Rewrite> rewrite = special ? special(context, node) : std::nullopt;
                    return rewrite || !isOwn ? rewrite : lowerNode(context, node);
                };
            }};
}

} // namespace opscope
