#include "core/rewrite/replacing.h"

#include "core/ir/walk.h"
#include "core/ops/apply.h"
#include "core/ops/signature_check.h"
#include "core/rewrite/inlining.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

/// With one output, all the nodes lead to it, and so do their inputs.
void requireNoWayBack(const Model& model, const Replaced& replaced)
{
    std::vector<NodeId> makers;
    for (const ValueId input : replaced.outputs.size() > 1 ? replaced.inputs : std::vector<ValueId>()) {
        if (const Node* maker = model.producer(input); maker && maker->graph == replaced.beside.graph)
            makers.push_back(maker->id);
    }
    for (const NodeId id : ancestors(model, makers).nodes) {
        if (std::ranges::find_first_of(model.node(id).outputs, replaced.outputs) != model.node(id).outputs.end())
            throw Invalid(
                tr("the result of “%1” leaves these nodes and comes back to them", model.label(model.node(id))));
    }
}

/// Those that make an output, and those that only they need.
std::set<NodeId> nodesToRemove(const Model& model, const Replaced& replaced)
{
    std::set<NodeId> gone;
    const auto isSpare = [&](ValueId value) {
        return model.graphsReturning(value).empty() && std::ranges::count(replaced.inputs, value) == 0 &&
               std::ranges::all_of(model.users(value), [&](NodeId user) { return gone.contains(user); });
    };
    for (size_t count = SIZE_MAX; std::exchange(count, gone.size()) != gone.size();) {
        for (auto id = replaced.nodes.rbegin(); id != replaced.nodes.rend(); ++id) {
            const std::vector<ValueId>& outputs = model.node(*id).outputs;
            if (std::ranges::find_first_of(outputs, replaced.outputs) != outputs.end() ||
                std::ranges::all_of(outputs, isSpare))
                gone.insert(*id);
        }
    }
    for (const NodeId id : gone) {
        for (const ValueId output : model.node(id).outputs) {
            if (std::ranges::count(replaced.outputs, output) == 0 && !isSpare(output))
                throw Invalid(
                    tr("“%1” is read elsewhere, and the replacement does not make it", model.value(output).name));
        }
    }
    return gone;
}

/// Infers the copies, which the model does not hold yet.
std::unordered_map<ValueId, Fact> checkCopies(const PassContext& context, const Editor& editor,
                                              const std::vector<NodeId>& copies)
{
    std::unordered_map<ValueId, Fact> facts;
    const Environment environment{context.model, context.registry};
    for (const NodeId id : copies) {
        const Node& node = editor.node(id);
        std::vector<Fact> inputs;
        inputs.reserve(node.inputs.size());
        for (const ValueId input : node.inputs)
            inputs.push_back(facts.contains(input) ? facts.at(input) : context.facts.of(input));
        const OpCall call{environment, node, context.registry.resolve(context.model, node.op), inputs};
        std::vector<Fact> outputs(node.outputs.size());
        withContext(toString(node.op), [&] {
            if (!call.op && isStandard(node.op))
                throw Unsupported(tr("opset %1 has no such op", node.op.version));
            if (call.op && !call.op.has(Trait::Native)) {
                checkNode(call);
                checkInputTypes(*call.op.signature, node, inputs);
                outputs = inferOp(call);
            }
        });
        for (size_t i = 0; i < outputs.size(); ++i)
            facts[node.outputs[i]] = std::move(outputs[i]);
    }
    return facts;
}

} // namespace

void removeSpareConstants(Editor& editor, const std::vector<NodeId>& gone, const std::vector<ValueId>& kept)
{
    const Model& model = editor.model();
    const std::set<NodeId> readers(gone.begin(), gone.end());
    for (const NodeId id : gone) {
        for (const ValueId input : model.node(id).inputs) {
            const Node* maker = model.producer(input);
            if (maker && hasRole(*maker, Role::Constant) && !hasControlEdges(model, *maker) &&
                model.graphsReturning(input).empty() && std::ranges::count(kept, input) == 0 &&
                std::ranges::all_of(model.users(input), [&](NodeId user) { return readers.contains(user); }))
                editor.remove(maker->id);
        }
    }
}

std::vector<Fact> replaceWithGraph(const PassContext& context, Editor& editor, const Replaced& replaced,
                                   const Model& graph, const Attributes& captured)
{
    const Model& model = context.model;
    const Graph& main = graph.mainGraph();
    if (main.inputs.size() != replaced.inputs.size() || main.outputs.size() != replaced.outputs.size()) {
        throw Invalid(tr("the graph has %1 inputs and %2 outputs, but needs %3 and %4", main.inputs.size(),
                         main.outputs.size(), replaced.inputs.size(), replaced.outputs.size()));
    }
    requireNoWayBack(model, replaced);
    const std::set<NodeId> gone = nodesToRemove(model, replaced);
    Node caller = replaced.beside;
    std::vector<NodeId> earlier;
    for (const NodeId id : gone) {
        addSource(caller, model.node(id));
        appendNew(earlier, model.node(id).controlInputs);
        editor.remove(id);
    }
    std::erase_if(earlier, [&](NodeId id) { return gone.contains(id); });

    const InlinedBody copied =
        copyBody(editor, caller, {&graph, main.id, captured}, caller.graph, replaced.inputs, replaced.outputs);
    std::unordered_map<ValueId, Fact> facts = checkCopies(context, editor, copied.nodes);
    std::vector<NodeId> last = copied.results;
    std::vector<Fact> results;
    for (size_t i = 0; i < replaced.outputs.size(); ++i) {
        const ValueId made = copied.outputs[i];
        results.push_back(facts.contains(made) ? facts.at(made) : context.facts.of(made));
        if (made != replaced.outputs[i]) {
            Node& copy = editor.put(identityFrom(caller, made, replaced.outputs[i]));
            copy.controlInputs = earlier;
            last.push_back(copy.id);
        }
    }
    for (const NodeId id : copied.sources)
        appendNew(editor.change(id).controlInputs, earlier);
    for (const NodeId id : gone)
        editor.replaceControl(id, last);
    removeSpareConstants(editor, {gone.begin(), gone.end()}, replaced.inputs);
    return results;
}

} // namespace opscope
