// Removes Identity and its TensorFlow kin, and Dropout outside training.
// Leaves one that has control edges, that reads a reference variable, or that a graph's output needs as a node.

#include "core/dialects/onnx/dialect.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

bool isInferenceDropout(const PassContext& context, const Node& node)
{
    // Before opset 7 an attribute selects training, and from opset 12 an input does.
    if (!node.op.is(onnxDomain, "Dropout") || node.op.version < 7 ||
        (node.outputs.size() > 1 && context.model.isUsed(node.outputs[1])))
        return false;
    if (node.inputs.size() < 3 || node.inputs[2] == ValueId::None)
        return true;
    const Data& training = context.facts.of(node.inputs[2]).value;
    return training && training.tensor().toInt() == 0;
}

bool isCopy(const PassContext& context, const Node& node)
{
    return hasRole(node, Role::PassThrough) || isInferenceDropout(context, node);
}

bool readsReference(const PassContext& context, const Node& node)
{
    const Node* producer = context.model.producer(node.inputs.front());
    const Signature* signature = producer ? context.registry.resolve(context.model, producer->op).signature : nullptr;
    return signature && std::ranges::any_of(signature->outputs, &PortSpec::isReference);
}

/// ONNX wants each output of a graph to be made by a node of that graph, and by a different port each.
bool isNeededAsOutput(const Model& model, const Node& node)
{
    if (model.graphsReturning(node.outputs.front()).empty())
        return false;
    const ValueId input = node.inputs.front();
    const Node* producer = model.producer(input);
    return !producer || producer->graph != node.graph || model.isInput(input) || !model.graphsReturning(input).empty();
}

bool isRemovable(const PassContext& context, const Node& node)
{
    if (!isCopy(context, node) || node.outputs.empty() || node.outputs.front() == ValueId::None)
        return false;
    requireValid(context, node);
    return !hasControlEdges(context.model, node) && !readsReference(context, node) &&
           !isNeededAsOutput(context.model, node) && node.inputs.front() != node.outputs.front();
}

/// Removes the copies that only this wide node reads.
std::optional<Rewrite> removeBefore(const PassContext& context, const Node& reader)
{
    const Model& model = context.model;
    Editor editor(model);
    Node& changed = editor.change(reader.id);
    size_t count = 0;
    for (ValueId& input : changed.inputs) {
        const Node* copy = model.producer(input);
        if (!copy || copy->graph != reader.graph || model.users(input).size() > 1 ||
            !model.graphsReturning(input).empty() || context.facts.problems.contains(copy->id) ||
            !isRemovable(context, *copy))
            continue;
        input = copy->inputs.front();
        editor.remove(copy->id);
        ++count;
    }
    if (count == 0)
        return std::nullopt;
    return Rewrite{"remove-identity", tr("Inputs of “%1” that were only passed on: %2", model.label(reader), count),
                   editor.finish()};
}

Rule startRemovingIdentities(const PassContext& context)
{
    return [&context](const Node& node) -> std::optional<Rewrite> {
        const Model& model = context.model;
        if (node.inputs.size() > wideCount)
            return removeBefore(context, node);
        if (!isRemovable(context, node) ||
            (wideReaderOf(model, node) && model.users(node.outputs.front()).size() == 1 &&
             model.graphsReturning(node.outputs.front()).empty()))
            return std::nullopt;
        Editor editor(model);
        editor.remove(node.id);
        editor.replaceUses(node.outputs.front(), node.inputs.front());
        return Rewrite{"remove-identity", tr("%1 only passes its input on", node.op), editor.finish()};
    };
}

} // namespace

Pass removeIdentitiesPass()
{
    return {"remove-identities",
            tr("Removes nodes that only pass a value on, since they hide patterns from later passes."),
            startRemovingIdentities};
}

} // namespace opscope
