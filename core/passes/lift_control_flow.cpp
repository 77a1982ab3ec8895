// Turns TensorFlow's If and StatelessIf into ONNX's If, with the functions copied in as its branches.
// Leaves an If that has effects, and Switch and Merge.

#include "core/analysis/effects.h"
#include "core/ir/walk.h"
#include "core/ops/expander.h"
#include "core/passes/inlining.h"

#include <algorithm>

namespace opscope {
namespace {

/// TensorFlow takes a scalar as true if it is not zero, and anything else if it is not empty.
ValueId predicateOf(const PassContext& context, Editor& editor, const Node& node)
{
    const ValueId condition = node.inputs.front();
    const Fact& fact = context.facts.of(condition);
    if (fact.rank() != 0 || holdsStrings(fact.type()) || isComplex(fact.type()))
        throw Unsupported(tr("its condition is %1, and only a scalar number is converted", fact));
    if (fact.type() == DType::Bool)
        return condition;

    Node cast = nodeFrom(node, {onnxDomain, "Cast", expansionOpset}, context.model.label(node) + "/Cast");
    cast.inputs = {condition};
    cast.outputs = {newValueId()};
    cast.attributes = {{"to", static_cast<int64_t>(DType::Bool)}};
    editor.put(Value{cast.outputs.front(), node.graph, cast.name + ":0"});
    editor.put(cast);
    return cast.outputs.front();
}

GraphId makeBranch(Editor& editor, const Node& node, NodeId owner, const std::string& attribute, GraphId function)
{
    Graph branch{.id = newGraphId(), .kind = GraphKind::Subgraph, .name = attribute, .owner = owner};
    const InlinedBody copied =
        copyBody(editor, node, {&editor.model(), function}, branch.id, {node.inputs.begin() + 1, node.inputs.end()});
    if (copied.outputs.size() != node.outputs.size())
        throw Invalid(tr("it has %1 outputs, but its body gives %2", node.outputs.size(), copied.outputs.size()));
    for (const ValueId output : copied.outputs)
        branch.outputs.push_back({editor.value(output).name, output});
    editor.put(branch);
    return branch.id;
}

Rewrite liftIf(const PassContext& context, const Node& node)
{
    Editor editor(context.model);
    editor.remove(node.id);
    const ValueId predicate = predicateOf(context, editor, node);
    Node lifted = nodeFrom(node, {onnxDomain, "If", expansionOpset}, node.name);
    lifted.inputs = {predicate};
    lifted.outputs = node.outputs;
    lifted.controlInputs = node.controlInputs;
    for (const auto& [attribute, function] : bodiesOf(context.model, node))
        lifted.attributes.push_back({attribute, makeBranch(editor, node, lifted.id, attribute, function)});
    if (lifted.attributes.size() != 2)
        throw Invalid(tr("the function that it calls is not in the model"));
    editor.replaceControl(node.id, {lifted.id});
    editor.put(std::move(lifted));
    return {"lift-if", tr("%1 becomes If, with its functions as branches", node.op), editor.finish()};
}

Rule start(const PassContext& context)
{
    return [&context, effects = Effects(context.model, context.registry),
            conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
        if (!node.op.isTf("If") && !node.op.isTf("StatelessIf"))
            return std::nullopt;
        requireValid(context, node);
        requireUnconditional(conditions, node);
        if (const Effect effect = effects.of(node); effect.touchesState || effect.asserts || node.outputs.empty())
            throw Unsupported(tr("its branches hold variables or asserts, which ONNX does not have"));
        return liftIf(context, node);
    };
}

} // namespace

Pass liftControlFlowPass()
{
    return {"lift-control-flow", tr("Turns TensorFlow's If into ONNX's."), start, removeUnusedFunctions};
}

} // namespace opscope
