// TensorFlow 2's If, Case and While become If and Loop.

#include "core/dialects/onnx/passes/flow/loop_parts.h"
#include "core/dialects/tensorflow/ops/control/control_flow.h"
#include "core/dialects/tensorflow/passes/flow/lifting.h"
#include "core/ir/walk.h"
#include "core/rewrite/inlining.h"

#include <algorithm>

namespace opscope {
namespace {

/// The functions that an attribute names.
std::vector<Body> functionsOf(const Model& model, const Node& node, std::string_view attribute)
{
    std::vector<Body> bodies;
    for (const auto& [name, function] : bodiesOf(model, node)) {
        if (name != attribute)
            continue;
        requireNotRecursive(model, function);
        bodies.push_back({&model, function});
    }
    if (bodies.empty() || bodies.size() != findAttribute(node.attributes, attribute)->size())
        throw Invalid(tr("the function that it calls is not in the model"));
    return bodies;
}

/// Copies a function into a graph, under a scope of its own.
InlinedBody copyAs(Rewriter& editor, Node caller, const std::string& scope, const Body& body, GraphId into,
                   const std::vector<ValueId>& arguments, size_t resultCount)
{
    caller.name = editor.model().label(caller) + scope;
    InlinedBody copied = copyBody(editor, caller, body, into, arguments);
    if (copied.outputs.size() != resultCount)
        throw Invalid(tr("its body gives %1 results, but must give %2", copied.outputs.size(), resultCount));
    return copied;
}

ValueId asCondition(Rewriter& editor, const Node& node, GraphId graph, ValueId value, const Fact& fact)
{
    return editor.addFormula(node, graph, {{value, fact}}, [](Expander& e) { return tf::truthOf(e.input(0)); });
}

/// An op that runs one of several functions, as a tree of If nodes.
class Choice {
public:
    /// `takesFirst` makes, in a graph, the condition under which a branch before the given one is taken.
    using Test = std::function<ValueId(GraphId, size_t)>;

    Choice(const PassContext& context, Rewriter& editor, const Node& node, std::vector<Body> branches, Test takesFirst)
        : m_context(context), m_editor(editor), m_node(node), m_branches(std::move(branches)),
          m_takesFirst(std::move(takesFirst))
    {
    }

    void replaceNode()
    {
        const Model& model = m_context.model;
        Node lifted = nodeFrom(m_node, {onnxDomain, "If", expansionOpset}, m_node.name);
        lifted.outputs = m_node.outputs;
        lifted.controlInputs = m_node.controlInputs;
        // An argument is computed although no branch reads it.
        Effects effects(model, m_context.registry);
        addEffectsOf(model, effects, m_node.graph, m_node.inputs, lifted.controlInputs);
        m_editor.remove(m_node.id);
        m_editor.replaceControl(m_node.id, {lifted.id});
        addIf(std::move(lifted), 0, m_branches.size());
    }

private:
    void addIf(Node node, size_t begin, size_t end)
    {
        const size_t middle = (begin + end + 1) / 2;
        node.inputs = {m_takesFirst(node.graph, middle)};
        m_editor.put(node);
        node.attributes.push_back({"then_branch", addBranch(node, "then_branch", begin, middle)});
        node.attributes.push_back({"else_branch", addBranch(node, "else_branch", std::min(middle, end - 1), end)});
        m_editor.put(std::move(node));
    }

    GraphId addBranch(const Node& owner, const char* name, size_t begin, size_t end)
    {
        Graph& branch = m_editor.put(newSubgraph(m_editor, owner, name));
        std::vector<ValueId> results;
        if (end - begin == 1) {
            const InlinedBody copied = copyAs(m_editor, m_node, "", m_branches[begin], branch.id,
                                              {m_node.inputs.begin() + 1, m_node.inputs.end()}, m_node.outputs.size());
            results = copied.outputs;
            branch.controlOutputs = copied.controlOutputs;
        } else {
            Node inner = nodeFrom(m_node, owner.op, owner.name + '/' + name);
            inner.graph = branch.id;
            for (size_t i = 0; i < m_node.outputs.size(); ++i)
                results.push_back(m_editor.addOutput(inner, inner.name));
            if (const Effect effect = Effects(m_context.model, m_context.registry).of(m_node);
                effect.writes || effect.asserts)
                branch.controlOutputs = {inner.id};
            addIf(std::move(inner), begin, end);
        }
        for (const ValueId value : results)
            addResult(m_editor, branch, value);
        return branch.id;
    }

    const PassContext& m_context;
    Rewriter& m_editor;
    const Node& m_node;
    const std::vector<Body> m_branches;
    const Test m_takesFirst;
};

} // namespace

Rewrite liftIf(const PassContext& context, const Node& node)
{
    Rewriter editor(context);
    const ValueId condition = node.inputs.front();
    const std::vector<Body> branches{functionsOf(context.model, node, "then_branch").front(),
                                     functionsOf(context.model, node, "else_branch").front()};
    Choice(context, editor, node, branches, [&](GraphId graph, size_t) {
        return asCondition(editor, node, graph, condition, context.facts.of(condition));
    }).replaceNode();
    return editor.finish("lift-if", tr("%1 becomes If, with its functions as branches", node.op));
}

Rewrite liftCase(const PassContext& context, const Node& node)
{
    Rewriter editor(context);
    const std::vector<Body> branches = functionsOf(context.model, node, "branches");
    const Fact scalar = Fact::tensorOf(DType::Int32, Dims());
    // An index that picks no branch takes the last.
    const ValueId index = editor.addFormula(node, node.graph, {{node.inputs.front(), scalar}}, [&](Expander& e) {
        const Term given = e.input(0);
        return where(e.op("Less", {given, scalarLike(given, 0)}), scalarLike(given, branches.size()), given);
    });
    Choice(context, editor, node, branches, [&](GraphId graph, size_t branch) {
        return editor.addFormula(node, graph, {{index, scalar}}, [&](Expander& e) {
            return e.op("Less", {e.input(0), scalarLike(e.input(0), branch)});
        });
    }).replaceNode();
    return editor.finish("lift-case", tr("%1 becomes If nodes that halve its %2 branches", node.op, branches.size()));
}

// A Loop tests its condition after the body, so that the function is copied twice: before the Loop, and into it.
Rewrite liftWhile(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    if (node.inputs.size() != node.outputs.size())
        throw Invalid(tr("it has %1 inputs, but %2 outputs", node.inputs.size(), node.outputs.size()));
    const Body test = functionsOf(model, node, "cond").front();
    const Body step = functionsOf(model, node, "body").front();
    Rewriter editor(context);
    editor.remove(node.id);
    LoopParts loop = LoopParts::create(editor, nodeFrom(node, {onnxDomain, "Loop", expansionOpset}, node.name));
    const auto addTest = [&](const char* scope, GraphId graph, const std::vector<ValueId>& arguments,
                             const std::vector<NodeId>& earlier, std::vector<NodeId>& waiting) {
        const InlinedBody copied = copyAs(editor, node, scope, test, graph, arguments, 1);
        orderEffectsAfter(context, editor, copied.nodes, earlier);
        appendNew(waiting, copied.controlOutputs);
        const Fact& verdict = context.facts.of(model.graph(test.graph).outputs.front().value);
        return asCondition(editor, node, graph, copied.outputs.front(), verdict.withoutContents());
    };

    loop.node.controlInputs = node.controlInputs;
    loop.firstCondition() =
        addTest("/first", node.graph, node.inputs, predecessors(model, node), loop.node.controlInputs);
    loop.node.inputs.insert(loop.node.inputs.end(), node.inputs.begin(), node.inputs.end());
    loop.node.outputs = node.outputs;

    std::vector<ValueId> parameters;
    for (const Port& port : model.graph(step.graph).inputs) {
        const std::string name = model.label(node) + '/' + port.name;
        parameters.push_back(editor.addValue(loop.body.id, name));
        loop.body.inputs.push_back({name, parameters.back()});
    }
    const InlinedBody body = copyAs(editor, node, "", step, loop.body.id, parameters, node.outputs.size());
    for (const ValueId value : body.outputs)
        addResult(editor, loop.body, value);
    loop.body.controlOutputs = body.controlOutputs;
    const ValueId goesOn = addTest("/next", loop.body.id, body.outputs, body.results, loop.body.controlOutputs);
    loop.nextCondition() = goesOn;

    loop.put(editor);
    editor.replaceControl(node.id, {loop.node.id});
    return editor.finish("lift-while", tr("%1 becomes Loop, with its functions as the body", node.op));
}

} // namespace opscope
