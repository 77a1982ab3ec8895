// Removes nodes that no output depends on, a connected part at a time, then unused weights and functions.
// Leaves the inputs that an ONNX file or a signature states, used or not, if ONNX can state them too.

#include "core/analysis/liveness.h"
#include "core/ir/walk.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

Rewrite removePart(const Model& model, const Node& seed, const std::function<bool(NodeId)>& isDead)
{
    std::vector<NodeId> part{seed.id};
    NodeSet members{seed.id};
    for (size_t i = 0; i < part.size(); ++i) {
        const Node& node = model.node(part[i]);
        std::vector<NodeId> neighbours = predecessors(model, node);
        std::ranges::copy(model.controlUsers(node.id), std::back_inserter(neighbours));
        // A reader may be a dead node in the subgraph of a live one.
        for (const ValueId output : node.outputs)
            std::ranges::copy(model.users(output), std::back_inserter(neighbours));
        std::ranges::copy(successors(model, node, Edges::Data), std::back_inserter(neighbours));
        std::ranges::copy_if(neighbours, std::back_inserter(part),
                             [&](NodeId id) { return isDead(id) && members.insert(id).second; });
    }

    Editor editor(model);
    for (const NodeId id : part)
        editor.remove(id);
    const std::string label = model.label(seed);
    return {"remove-dead-nodes",
            part.size() == 1 ? tr("No output needs “%1”", label)
                             : tr("No output needs “%1” and the nodes around it, %2 in all", label, part.size()),
            editor.finish()};
}

Rule startRemovingDead(const PassContext& context)
{
    return [&model = context.model, live = liveNodes(context.model)](const Node& node) -> std::optional<Rewrite> {
        const auto isDead = [&](NodeId id) {
            const auto isInput = [&](ValueId output) { return model.isInput(output); };
            return !live.contains(id) && std::ranges::none_of(model.node(id).outputs, isInput);
        };
        return isDead(node.id) ? std::optional(removePart(model, node, isDead)) : std::nullopt;
    };
}

/// A runtime demands every input of an ONNX file, while TensorFlow asks only for the placeholders that it reads.
bool keepsUnusedInput(const Model& model, const Fact& declared)
{
    if (!dialectOf(model).demandsAllInputs && model.info().signature.empty())
        return false;
    return declared.shape || declared.kind != DataKind::Tensor;
}

std::optional<Rewrite> removeUnusedDefinitions(const PassContext& context)
{
    const Model& model = context.model;
    std::optional<Rewrite> functions = removeUnusedFunctions(context);
    Patch patch = functions ? std::move(functions->patch) : Patch();
    Graph main = model.mainGraph();
    for (const ValueId id : model.valuesOf(main.id)) {
        const bool isStatedInput = model.isInput(id) && keepsUnusedInput(model, model.value(id).declared);
        if (model.producer(id) || model.isUsed(id) || isStatedInput)
            continue;
        patch.values.push_back({model.find(id), nullptr});
        std::erase_if(main.inputs, [id](const Port& port) { return port.value == id; });
    }
    if (main.inputs.size() < model.mainGraph().inputs.size())
        patch.graphs.push_back({model.find(main.id), std::make_shared<const Graph>(main)});
    if (patch.empty())
        return std::nullopt;
    return Rewrite{"remove-unused", tr("Values and functions that nothing uses are removed"), std::move(patch)};
}

} // namespace

Pass removeDeadPass()
{
    return {"remove-dead", tr("Removes what no output needs, which makes the file smaller."), startRemovingDead,
            removeUnusedDefinitions};
}

} // namespace opscope
