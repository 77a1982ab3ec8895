// Gives the asserts that were kept a form in ONNX, which has none: a Gather from a list of one zero, under the assert's
// name, whose index is out of range if the condition is false. That zero is a token. Each node that waited for the
// assert then picks an input with it, and branches and loops hand it out, so that no runtime can leave the check out.
// Leaves an assert of the main graph that can never hold, and asserts in TensorFlow's own control flow.

#include "core/analysis/effects.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

/// Marks a check in its metadata.
constexpr const char* checkKey = "assert";

bool isCheck(const Node& node)
{
    return node.op.is(onnxDomain, "Gather") && !node.metadata.empty() && node.metadata.back().first == checkKey;
}

bool holdsChecks(const Model& model)
{
    return std::ranges::any_of(model.nodes(), [&](NodeId id) { return isCheck(model.node(id)); });
}

/// Adds ONNX nodes to a graph, on behalf of a node and named under it.
class Builder {
public:
    Builder(Rewriter& editor, const Node& source, GraphId graph)
        : m_editor(editor), m_source(source), m_graph(graph), m_stem(editor.model().label(source))
    {
    }

    ValueId value(const std::string& name, Tensor initializer = {})
    {
        return m_editor.addValue(m_graph, m_stem + name, std::move(initializer));
    }

    ValueId op(const std::string& name, std::vector<ValueId> inputs, Attributes attributes = {})
    {
        Node& node = m_editor.put(nodeFrom(m_source, {onnxDomain, name, expansionOpset}, m_stem + '/' + name));
        node.graph = m_graph;
        node.inputs = std::move(inputs);
        node.attributes = std::move(attributes);
        return m_editor.addOutput(node, node.name);
    }

    ValueId sum(const std::set<ValueId>& tokens)
    {
        ValueId total = ValueId::None;
        for (const ValueId token : tokens)
            total = total == ValueId::None ? token : op("Add", {total, token});
        return total == ValueId::None ? value("/zero", Tensor::scalar<int64_t>(0)) : total;
    }

    /// A copy of `tensor` that cannot be made before the tokens are there.
    ValueId after(ValueId tensor, DType dtype, const std::set<ValueId>& tokens)
    {
        // Of a slice of strings, ONNX Runtime's Gather copies only the first.
        const int64_t axis = dtype == DType::String ? -1 : 0;
        return op("Gather", {op("Unsqueeze", {tensor, value("/axes", Tensor::ints({axis}))}), sum(tokens)},
                  {{"axis", axis}});
    }

private:
    Rewriter& m_editor;
    const Node& m_source;
    const GraphId m_graph;
    const std::string m_stem;
};

/// A runtime would evaluate a check of a constant as it loads the model, even in a branch that is never taken.
ValueId indexOfCertainFailure(const Model& model, const Graph& graph, Builder& builder)
{
    if (graph.kind != GraphKind::Subgraph)
        throw Unsupported(tr("its condition is never true"));
    const Node& owner = model.node(graph.owner);
    const ValueId varying = owner.op.is(onnxDomain, "If") ? owner.inputs.front() : graph.inputs.at(1).value;
    const ValueId truth = builder.op("Or", {varying, builder.op("Not", {varying})});
    return builder.op("Cast", {truth}, {{"to", static_cast<int64_t>(DType::Int64)}});
}

Rewrite lowerAssert(const PassContext& context, Conditions& conditions, const Node& node)
{
    const Model& model = context.model;
    const Graph& graph = model.graph(node.graph);
    requireValid(context, node);
    if (graph.kind == GraphKind::Function || !conditions.of(node.id).empty())
        throw Unsupported(tr("the control flow around it is not converted"));

    Rewriter editor(context);
    Builder builder(editor, node, node.graph);
    const Data& known = context.facts.of(node.inputs.front()).value;
    const ValueId index = known && known.tensor().toInt() == 0
                              ? indexOfCertainFailure(model, graph, builder)
                              : builder.op("Cast", {builder.op("Not", {node.inputs.front()})},
                                           {{"to", static_cast<int64_t>(DType::Int64)}});
    Node check = node;
    check.op = {onnxDomain, "Gather", expansionOpset};
    check.inputs = {builder.value("/tokens", Tensor::ints({0})), index};
    check.outputs = {builder.value(":0")};
    check.attributes.clear();
    check.metadata.emplace_back(checkKey, "fails if the condition is false");
    editor.put(std::move(check));
    return {"lower-assert", tr("“%1” becomes a Gather whose index is out of range if it fails", model.label(node)),
            editor.finish()};
}

/// Replaces the control edges that follow checks by data flow.
class Wiring {
public:
    explicit Wiring(const PassContext& context)
        : m_model(context.model), m_facts(context.facts), m_editor(context), m_effects(m_model, context.registry)
    {
    }

    std::optional<Rewrite> run()
    {
        Graph main = m_model.mainGraph();
        const Tokens all = wire(main);
        if (all.empty())
            return std::nullopt;
        const Tokens loose = without(all, consumedByOutputs(main));
        const auto port =
            std::ranges::find_if(main.outputs, [&](const Port& output) { return isTensor(output.value); });
        if (!loose.empty() && port == main.outputs.end())
            return std::nullopt;
        if (!loose.empty())
            port->value = Builder(m_editor, m_editor.node(m_makers.at(*loose.begin())), main.id)
                              .after(port->value, m_facts.of(port->value).dtype, loose);
        main.controlOutputs.clear();
        m_editor.put(std::move(main));
        return Rewrite{"wire-asserts", tr("What waited for an assert now reads from it"), m_editor.finish()};
    }

private:
    using Tokens = std::set<ValueId>;
    static constexpr size_t mostRemembered = 16;

    /// The tokens of a node and of all that it waits for.
    struct Upstream {
        /// Those without which its outputs can be computed.
        Tokens pending;
        /// The latest of the others. One that is forgotten may be consumed again, which costs a node.
        Tokens consumed;
    };

    static Tokens without(Tokens tokens, const Tokens& others)
    {
        std::erase_if(tokens, [&](ValueId token) { return others.contains(token); });
        return tokens;
    }

    bool isTensor(ValueId value) const { return m_facts.of(value).kind == DataKind::Tensor; }

    static bool readsOnlyShape(const Node& node)
    {
        return node.op.is(onnxDomain, "Shape") || node.op.is(onnxDomain, "Size");
    }

    Tokens consumedByOutputs(Graph graph)
    {
        Tokens tokens;
        graph.controlOutputs.clear();
        orderFrom(m_model, resultNodes(m_model, graph), [&](const Node& node) {
            // A runtime may know a shape without computing the tensor.
            std::vector<NodeId> needed =
                readsOnlyShape(node) ? std::vector<NodeId>() : predecessors(m_model, node, Edges::Data);
            for (const ValueId token : m_taken[node.id]) {
                tokens.insert(token);
                if (m_makers.at(token) != node.id)
                    needed.push_back(m_makers.at(token));
            }
            return needed;
        });
        return tokens;
    }

    /// Returns the tokens of all checks that the graph runs.
    Tokens wire(const Graph& graph)
    {
        Tokens all;
        for (const NodeId id : ancestors(m_model, resultNodes(m_model, graph)).nodes) {
            Node node = m_model.node(id);
            Upstream upstream = gather(node);

            delay(node, upstream);
            const ValueId token = isCheck(node) ? node.outputs.front() : tokenOfBodies(node);
            if (token != ValueId::None) {
                m_makers[token] = id;
                for (Tokens* tokens : {&all, &m_taken[id], &upstream.consumed})
                    tokens->insert(token);
            }
            while (upstream.consumed.size() > mostRemembered)
                upstream.consumed.erase(upstream.consumed.begin());
            if (readsOnlyShape(node))
                upstream.pending.merge(std::exchange(upstream.consumed, {}));
            if (node.op.domain != tfDomain)
                std::erase_if(node.controlInputs, [&](NodeId before) { return !m_effects.upTo(before).touchesState; });
            if (const Node& old = m_model.node(id);
                node.inputs != old.inputs || node.outputs != old.outputs || node.controlInputs != old.controlInputs)
                m_editor.put(std::move(node));
            m_upstream[id] = std::move(upstream);
        }
        return all;
    }

    Upstream gather(const Node& node)
    {
        Upstream upstream;
        for (const NodeId id : predecessors(m_model, node))
            upstream.pending.insert(m_upstream[id].pending.begin(), m_upstream[id].pending.end());
        for (const NodeId id : node.controlInputs)
            upstream.pending.insert(m_upstream[id].consumed.begin(), m_upstream[id].consumed.end());
        for (const NodeId id : predecessors(m_model, node, Edges::Data))
            upstream.consumed.insert(m_upstream[id].consumed.begin(), m_upstream[id].consumed.end());
        upstream.pending = without(std::move(upstream.pending), upstream.consumed);
        return upstream;
    }

    /// Makes the node consume all that it awaits, if it has an input that is no constant.
    void delay(Node& node, Upstream& upstream)
    {
        const auto input =
            std::ranges::find_if(node.inputs, [&](ValueId id) { return isTensor(id) && !m_facts.of(id).value; });
        if (upstream.pending.empty() || input == node.inputs.end() || readsOnlyShape(node))
            return;
        *input = Builder(m_editor, node, node.graph).after(*input, m_facts.of(*input).dtype, upstream.pending);
        m_taken[node.id] = upstream.pending;
        upstream.consumed.merge(std::exchange(upstream.pending, {}));
    }

    /// Gives an If or Loop whose bodies hold checks an output for their tokens. None for any other node.
    ValueId tokenOfBodies(Node& node)
    {
        std::vector<Tokens> tokens;
        const std::vector<GraphId> bodies = node.subgraphs();
        tokens.reserve(bodies.size());
        for (const GraphId id : bodies)
            tokens.push_back(wire(m_model.graph(id)));
        if (std::ranges::all_of(tokens, &Tokens::empty))
            return ValueId::None;
        for (size_t i = 0; i < bodies.size(); ++i) {
            Graph& body = m_editor.put(m_model.graph(bodies[i]));
            body.outputs.push_back({m_model.label(node) + "/checked", Builder(m_editor, node, body.id).sum(tokens[i])});
            body.controlOutputs.clear();
        }
        Builder builder(m_editor, node, node.graph);
        node.outputs.push_back(builder.value(':' + std::to_string(node.outputs.size())));
        // A loop stacks the tokens of its iterations.
        return node.op.is(onnxDomain, "If") ? node.outputs.back()
                                            : builder.op("ReduceSum", {node.outputs.back()}, {{"keepdims", 0}});
    }

    const Model& m_model;
    const Facts& m_facts;
    Rewriter m_editor;
    Effects m_effects;
    std::unordered_map<NodeId, Upstream> m_upstream;
    /// The tokens that a node itself reads or makes.
    std::unordered_map<NodeId, Tokens> m_taken;
    std::unordered_map<ValueId, NodeId> m_makers;
};

} // namespace

Pass lowerAssertsPass()
{
    return {
        "lower-asserts", tr("Turns the asserts that are kept into nodes that fail in any runtime."),
        [](const PassContext& context) -> Rule {
            return [&context, conditions = Conditions(context.model)](const Node& node) mutable {
                return node.op.is(tfDomain, "Assert") ? std::optional(lowerAssert(context, conditions, node))
                                                      : std::nullopt;
            };
        },
        [](const PassContext& context) { return holdsChecks(context.model) ? Wiring(context).run() : std::nullopt; }};
}

} // namespace opscope
