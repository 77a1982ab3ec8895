#include "core/analysis/costs/costs.h"

#include "core/analysis/costs/weights.h"
#include "core/base/job.h"
#include "core/infer/binding.h"
#include "core/infer/input_shapes.h"
#include "core/ir/walk.h"
#include "core/ops/cost.h"
#include "core/ops/registry.h"
#include "core/run/samples.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

std::string firstFew(std::vector<std::string> names)
{
    constexpr size_t most = 6;
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return join(names);
}

/// Tells apart the calls that may differ in cost.
std::string callKey(const std::vector<Fact>& arguments, const Attributes& attributes)
{
    std::string key;
    for (const Fact& fact : arguments) {
        key +=
            toString(fact) + (fact.item ? toString(*fact.item) : "") + (fact.elements ? toString(*fact.elements) : "");
        if (fact.value.isTensor() && fact.tensor().size() <= Fact::mostElements)
            key += elementsText(fact.tensor(), Fact::mostElements);
        key += ';';
    }
    for (const Attribute& attribute : attributes)
        key += attribute.name + '=' + toString(attribute.value) + ';';
    return key;
}

bool isPlainCall(const Model& model, const Node& node)
{
    return hasRole(node, Role::Call) || model.function(node.op);
}

/// How far a node of TensorFlow 1 leads into branches and loops, or out of them. A loop's own Merge and Switch cancel.
int nestingStep(const Node& node)
{
    return hasRole(node, Role::Enter)    ? 2
           : hasRole(node, Role::Switch) ? 1
           : hasRole(node, Role::Merge)  ? -1
           : hasRole(node, Role::Exit)   ? -2
                                         : 0;
}

/// Counts each graph once for each set of arguments that it is called with, so that nested calls cannot multiply the
/// work.
class Counter {
public:
    Counter(const Model& model, const Registry& registry, const NodeSet& used)
        : m_model(model), m_registry(registry), m_used(used)
    {
    }

    /// Adds the FLOPs and output bytes of each node, and to `own` what is not its bodies'.
    void count(Facts& facts, Costs& costs, std::unordered_map<NodeId, Cost>& own)
    {
        m_instances[visit(m_model.mainGraph(), {facts, nullptr})].runs = {1};
        // A caller comes after its bodies.
        for (size_t i = m_instances.size(); i-- > 0;) {
            for (const Entry& entry : m_instances[i].entries) {
                const Amount runs = entry.isConditional ? m_instances[i].runs.partial() : m_instances[i].runs;
                const auto times = [&](const Amount& once) { return once.value == 0 ? once : once * runs; };
                for (const size_t body : entry.bodies)
                    m_instances[body].runs += entry.runsBodiesOnce ? runs : runs.partial();
                NodeCost& cost = costs.nodes[entry.node];
                cost.calls += runs.value;
                cost.cost += {.flops = times(entry.flops + entry.bodyFlops), .outputBytes = times(entry.outputBytes)};
                own[entry.node] += {.flops = times(entry.flops),
                                    .outputBytes = entry.bodies.empty() ? times(entry.outputBytes) : Amount()};
            }
        }
        addNotes(costs.notes);
    }

private:
    struct Entry {
        NodeId node;
        Amount flops{};
        Amount bodyFlops{};
        Amount outputBytes{};
        std::vector<size_t> bodies{};
        bool runsBodiesOnce = true;
        bool isConditional = false;
    };

    /// A graph with certain arguments.
    struct Instance {
        std::vector<Entry> entries{};
        std::vector<Fact> results{};
        Amount flops{};
        Amount runs{};
    };

    struct Scope {
        Facts& facts;
        /// Inside a function, whose facts are inferred anew, the attributes of the call.
        const Attributes* attributes;
        /// False in a subgraph, which is inferred with its node.
        bool infers = false;
    };

    size_t visit(const Graph& graph, const Scope& scope)
    {
        m_stack.push_back(graph.id);
        Instance instance;
        std::unordered_map<NodeId, int> nesting;
        for (const NodeId id : topologicalOrder(m_model, graph.id).nodes) {
            checkCancelled();
            if (!m_used.contains(id))
                continue;
            const std::optional<Node> bound =
                scope.attributes ? bindNode(m_model.node(id), *scope.attributes) : std::nullopt;
            const Node& node = bound ? *bound : m_model.node(id);
            Entry entry = enter(node, scope);
            entry.isConditional = nestingOf(node, nesting) > 0;
            m_hasControlFlow = m_hasControlFlow || entry.isConditional || !entry.runsBodiesOnce;
            const Amount flops = entry.flops + entry.bodyFlops;
            instance.flops += entry.isConditional && flops.value > 0 ? flops.partial() : flops;
            instance.entries.push_back(std::move(entry));
        }
        for (const Port& port : graph.outputs)
            instance.results.push_back(scope.facts.of(port.value));
        m_stack.pop_back();
        m_instances.push_back(std::move(instance));
        return m_instances.size() - 1;
    }

    /// `nesting` holds the nodes so far that are inside a TensorFlow 1 branch or loop.
    int nestingOf(const Node& node, std::unordered_map<NodeId, int>& nesting) const
    {
        int depth = 0;
        for (const NodeId before : nesting.empty() ? std::vector<NodeId>() : predecessors(m_model, node)) {
            if (const auto found = nesting.find(before); found != nesting.end())
                depth = std::max(depth, found->second);
        }
        depth += nestingStep(node);
        if (depth > 0)
            nesting[node.id] = depth;
        return depth;
    }

    Entry enter(const Node& node, const Scope& scope)
    {
        const ResolvedOp op = m_registry.resolve(m_model, node.op);
        const bool hasBodies = op && op.definition->category == Category::Control && !bodiesOf(m_model, node).empty();
        Entry entry{.node = node.id, .runsBodiesOnce = !hasBodies || isPlainCall(m_model, node)};
        // The results of a plain call are those of its instance.
        const bool takesResults = scope.infers && hasBodies && entry.runsBodiesOnce;
        if (scope.infers && !takesResults)
            inferNode(m_model, m_registry, node, scope.facts);
        if (hasBodies)
            enterBodies(node, scope, entry);
        if (takesResults && !entry.bodies.empty()) {
            const std::vector<Fact>& results = m_instances[entry.bodies.back()].results;
            for (size_t i = 0; i < std::min(results.size(), node.outputs.size()); ++i) {
                if (node.outputs[i] != ValueId::None)
                    scope.facts.values[node.outputs[i]] = results[i];
            }
        }

        const std::vector<Fact> inputs = scope.facts.ofInputs(node);
        const std::vector<Fact> outputs = outputsOf(node, scope);
        if (scope.facts.problems.contains(node.id))
            entry.flops = Amount::unknown();
        else if (!hasBodies)
            entry.flops = flopsOf({{m_model, m_registry}, node, op, inputs}, outputs);
        for (size_t i = 0; i < outputs.size() && !storesTensor(node); ++i)
            entry.outputBytes += node.outputs[i] == ValueId::None ? Amount() : bytesOf(outputs[i]);
        if (!entry.flops.isKnown())
            m_uncounted.insert(node.op.name);
        m_hasOpenSizes =
            m_hasOpenSizes || !entry.outputBytes.isExact() || (entry.flops.isKnown() && !entry.flops.isExact());
        return entry;
    }

    static std::vector<Fact> outputsOf(const Node& node, const Scope& scope)
    {
        std::vector<Fact> outputs;
        outputs.reserve(node.outputs.size());
        for (const ValueId output : node.outputs)
            outputs.push_back(scope.facts.of(output));
        return outputs;
    }

    void enterBodies(const Node& node, const Scope& scope, Entry& entry)
    {
        // A loop's results hold for every iteration.
        const bool isLoop = hasRole(node, Role::Loop);
        std::vector<Fact> arguments = isLoop ? outputsOf(node, scope) : scope.facts.ofInputs(node);
        arguments.erase(arguments.begin(),
                        arguments.begin() + std::min(firstArgumentOf(node).value_or(0), arguments.size()));
        for (const auto& [attribute, id] : bodiesOf(m_model, node)) {
            const Graph& body = m_model.graph(id);
            // The subgraphs that a call is given run, if at all, inside its function.
            if (entry.runsBodiesOnce && body.kind == GraphKind::Subgraph)
                continue;
            if (std::ranges::count(m_stack, id) > 0 || std::ssize(m_stack) > deepestNesting) {
                entry.flops = Amount::unknown();
                continue;
            }
            entry.bodies.push_back(body.kind == GraphKind::Subgraph
                                       ? visit(body, {scope.facts, scope.attributes})
                                       : call(body, arguments, attribute.empty() ? node.attributes : Attributes()));
            const Amount flops = m_instances[entry.bodies.back()].flops;
            entry.bodyFlops += entry.runsBodiesOnce || flops.value == 0 ? flops : flops.partial();
        }
    }

    size_t call(const Graph& function, const std::vector<Fact>& arguments, const Attributes& given)
    {
        const std::pair key(function.id, callKey(arguments, given));
        if (const auto known = m_calls.find(key); known != m_calls.end())
            return known->second;
        Facts facts;
        for (const ValueId id : m_model.valuesOf(function.id)) {
            if (!m_model.producer(id))
                facts.values[id] = sourceFact(m_model, m_model.value(id));
        }
        for (size_t i = 0; i < std::min(arguments.size(), function.inputs.size()); ++i)
            facts.values[function.inputs[i].value] = arguments[i];
        const Attributes attributes = callAttributes(function, given);
        const size_t instance = visit(function, {facts, &attributes, true});
        return m_calls[key] = instance;
    }

    void addNotes(std::vector<std::string>& notes) const
    {
        const std::vector<std::string> ops(m_uncounted.begin(), m_uncounted.end());
        if (!ops.empty())
            notes.push_back(tr("* FLOPs are left out where the op or its shapes are not known: %1.", firstFew(ops)));
        if (m_hasControlFlow)
            notes.push_back(tr("* Each branch, and the body of each loop, is counted once."));
        if (m_hasOpenSizes)
            notes.push_back(tr("* A size that only a run can tell counts as 1; a value of unknown rank, a list or a "
                               "string is left out."));
    }

    const Model& m_model;
    const Registry& m_registry;
    const NodeSet& m_used;
    std::vector<Instance> m_instances;
    std::map<std::pair<GraphId, std::string>, size_t> m_calls;
    std::vector<GraphId> m_stack;
    std::set<std::string> m_uncounted;
    bool m_hasControlFlow = false;
    bool m_hasOpenSizes = false;
};

std::vector<Port> inputsWithOpenSizes(const Model& model)
{
    std::vector<Port> open = model.mainGraph().inputs;
    std::erase_if(open, [&](const Port& port) {
        const Fact& declared = model.value(port.value).declared;
        return !declared.shape || declared.hasNumericShape();
    });
    return open;
}

/// The facts with the open sizes of the inputs taken as those of samples, unless the model cannot take such inputs.
Facts inferForSamples(const Model& model, const Registry& registry, std::vector<std::string>& notes)
{
    const std::vector<Port> open = inputsWithOpenSizes(model);
    if (open.empty())
        return inferFacts(model, registry);
    Model narrowed = model;
    std::vector<std::string> shapes;
    for (const Port& port : open) {
        Value input = model.value(port.value);
        input.declared.shape = toDims(sampleShape(model, port.value));
        shapes.push_back(port.name + ' ' + toString(*input.declared.shape));
        narrowed.put(std::move(input));
    }
    Facts facts = inferFacts(narrowed, registry);
    if (!facts.problems.empty()) {
        if (Facts wide = inferFacts(model, registry); wide.problems.size() < facts.problems.size())
            return wide;
    }
    notes.push_back(tr("Open sizes are taken as those of sample inputs: %1.", firstFew(shapes)));
    return facts;
}

std::vector<OpCost> costsByOp(const Model& model, std::unordered_map<NodeId, Cost>& own)
{
    std::map<std::pair<std::string_view, std::string_view>, OpCost> byName;
    for (const NodeId id : model.nodes()) {
        const OpId& op = model.node(id).op;
        OpCost& sum = byName[{op.name, op.domain}];
        if (sum.nodes++ == 0)
            sum.op = op;
        sum.cost += own[id];
    }
    std::vector<OpCost> ops;
    ops.reserve(byName.size());
    for (const auto& [name, sum] : byName)
        ops.push_back(sum);
    std::ranges::stable_sort(ops, std::greater(), [](const OpCost& op) { return op.cost.flops.value; });
    return ops;
}

} // namespace

Cost& Cost::operator+=(const Cost& other)
{
    parameters += other.parameters;
    weightBytes += other.weightBytes;
    flops += other.flops;
    outputBytes += other.outputBytes;
    return *this;
}

Costs costsOf(Model model, const Registry& registry, const std::map<ValueId, Shape>& inputShapes)
{
    Costs costs;
    fixShapes(model, inputShapes);
    Facts facts = inferForSamples(model, registry, costs.notes);
    // What initialises variables and tables is no part of a run.
    Graph main = model.mainGraph();
    main.setup.clear();
    model.put(main);
    const NodeSet used = usedNodes(model);

    std::unordered_map<NodeId, Cost> own;
    Counter(model, registry, used).count(facts, costs, own);
    for (const Weight& weight : weightsOf(model, facts, used)) {
        const Cost cost{.parameters = weight.parameters, .weightBytes = weight.bytes};
        if (weight.reader == NodeId::None) {
            costs.total += cost;
            continue;
        }
        own[weight.reader] += cost;
        costs.nodes[weight.reader].cost += cost;
        for (const NodeId caller : weight.callers)
            costs.nodes[caller].cost += cost;
    }
    costs.ops = costsByOp(model, own);
    for (const OpCost& op : costs.ops)
        costs.total += op.cost;
    return costs;
}

} // namespace opscope
