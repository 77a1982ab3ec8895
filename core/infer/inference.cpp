#include "core/infer/inference.h"

#include "core/base/job.h"
#include "core/infer/binding.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/ops/apply.h"
#include "core/ops/signature_check.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace opscope {
namespace {

/// Calls can multiply without bound. Past this many nodes, no further call is looked into.
constexpr int64_t mostVisits = 3'000'000;

/// Files give the items of a sequence one symbol, although each item may have a size of its own.
Fact withoutItemSymbols(const Fact& fact)
{
    if (fact.kind != DataKind::Sequence && fact.kind != DataKind::Optional)
        return fact;
    Fact item = withoutItemSymbols(fact.item ? *fact.item : Fact());
    if (fact.kind == DataKind::Sequence && item.shape)
        std::ranges::replace_if(*item.shape, std::not_fn(&Dim::isNumber), Dim());
    return Fact::container(fact.kind, item);
}

Dim withoutName(const Dim& size)
{
    return size.isNumber() ? size : Dim();
}

Fact undoubted(const Fact& fact, Ambiguity::Doubt doubt)
{
    switch (doubt) {
    case Ambiguity::Doubt::None: return fact;
    case Ambiguity::Doubt::Values: return fact.withoutContents();
    case Ambiguity::Doubt::Shape: return fact.withoutContents().withSizes([](const Dim&) { return Dim(); });
    case Ambiguity::Doubt::Rank: break;
    }
    return Fact::tensorOf(fact.dtype);
}

class Inference {
public:
    Inference(const Model& model, const Registry& registry, Facts& facts)
        : m_model(model), m_registry(registry), m_facts(facts)
    {
    }

    void inferModel()
    {
        inferGraph(rootScope(), m_model.mainGraph(), {});
        // What nothing reached, such as a branch that is never taken, need not fit the shapes around it.
        m_checksShapes = false;
        for (const GraphId id : m_model.graphs()) {
            if (!m_visited.contains(id))
                inferGraph(rootScope(), m_model.graph(id), {});
        }
    }

    void inferOne(const Node& node)
    {
        m_seesAllCalls = false;
        inferNode(rootScope(), node);
    }

private:
    /// Where a graph is inferred. A subgraph shares the scope of its node; each call of a function gets its own.
    struct Scope {
        const Model& model;
        Facts& facts;
        /// The attributes of the call, inside a function that was called.
        const Attributes* attributes;
    };

    Scope rootScope() { return {m_model, m_facts, nullptr}; }

    /// As much as may be believed of what the file states of a value.
    Fact trusted(ValueId value, Fact stated) const
    {
        if (!m_facts.provenInputs || stated.value)
            return stated;
        const auto input = m_facts.provenInputs->find(value);
        return refine(stated.withSizes(withoutName), input == m_facts.provenInputs->end() ? Fact() : input->second);
    }

    std::vector<Fact> inferGraph(const Scope& scope, const Graph& graph, const std::vector<Fact>& arguments)
    {
        m_visited.insert(graph.id);
        for (const ValueId id : scope.model.valuesOf(graph.id)) {
            if (!scope.model.producer(id))
                scope.facts.values[id] = trusted(id, sourceFact(scope.model, scope.model.value(id)));
        }
        for (size_t i = 0; i < arguments.size(); ++i) {
            // The shapes that a body states are often those of its first iteration only.
            const Fact& declared = scope.model.value(graph.inputs[i].value).declared;
            scope.facts.values[graph.inputs[i].value] =
                refine(arguments[i], {.kind = declared.kind, .dtype = declared.dtype});
        }
        inferNodes(scope, graph);

        std::vector<Fact> outputs;
        outputs.reserve(graph.outputs.size());
        for (const Port& port : graph.outputs)
            outputs.push_back(scope.facts.of(port.value));
        return outputs;
    }

    /// What TensorFlow 1's loops carry is first taken to stay as it enters, then widened until it holds throughout.
    void inferNodes(const Scope& scope, const Graph& graph)
    {
        const std::vector<NodeId> order = topologicalOrder(scope.model, graph.id).nodes;
        const auto comesBack = [&](ValueId value) { return isBackEdge(scope.model, value); };
        std::unordered_map<ValueId, Fact> carried;
        for (bool isStable = false; !isStable;) {
            for (const NodeId id : order) {
                const Node& node = scope.model.node(id);
                const auto back = std::ranges::find_if(node.inputs, comesBack);
                if (back == node.inputs.end()) {
                    inferNode(scope, node);
                    continue;
                }
                const auto entry = std::ranges::find_if_not(node.inputs, comesBack);
                const Fact entering = entry == node.inputs.end() ? Fact() : scope.facts.of(*entry).withoutContents();
                Fact actual =
                    std::exchange(scope.facts.values[*back], carried.try_emplace(*back, entering).first->second);
                inferNode(scope, node);
                scope.facts.values[*back] = std::move(actual);
            }
            isStable = true;
            for (auto& [value, fact] : carried) {
                Fact wider = m_visits > mostVisits ? Fact() : unite(fact, scope.facts.of(value));
                isStable = isStable && sameFact(wider, fact);
                fact = std::move(wider);
            }
        }
    }

    std::vector<Fact> inferBody(const Scope& scope, const Body& body, const std::vector<Fact>& arguments)
    {
        const Graph& graph = body.model->graph(body.graph);
        checkArgumentCount(graph, arguments.size());
        if (std::ranges::count(m_stack, graph.id) > 0 || std::ssize(m_stack) >= deepestNesting || m_visits > mostVisits)
            return std::vector<Fact>(graph.outputs.size());

        m_stack.push_back(graph.id);
        std::vector<Fact> outputs;
        if (graph.kind == GraphKind::Subgraph) {
            outputs = inferGraph(scope, graph, arguments);
        } else {
            Facts local;
            const Attributes attributes = callAttributes(graph, body.attributes);
            const bool isFirstCall = m_seesAllCalls && !m_visited.contains(graph.id);
            outputs = inferGraph({*body.model, local, &attributes}, graph, arguments);
            if (body.model == &m_model) {
                absorb(local, isFirstCall);
            } else if (!local.problems.empty()) {
                m_stack.pop_back();
                throw Invalid(
                    tr("in its mapping, %1", std::min_element(local.problems.begin(), local.problems.end())->second));
            }
        }
        m_stack.pop_back();
        return outputs;
    }

    void absorb(Facts& call, bool isFirstCall)
    {
        for (auto& [id, fact] : call.values) {
            Fact& known = m_facts.values[id];
            known = isFirstCall ? std::move(fact) : unite(known, fact);
        }
        m_facts.problems.merge(call.problems);
        m_facts.ambiguities.merge(call.ambiguities);
    }

    void inferNode(const Scope& scope, const Node& written)
    {
        checkCancelled();
        ++m_visits;
        const std::optional<Node> bound = scope.attributes ? bindNode(written, *scope.attributes) : std::nullopt;
        const Node& node = bound ? *bound : written;
        const std::vector<Fact> inputs = scope.facts.ofInputs(node);
        std::optional<Ambiguity> ambiguity;
        const Environment environment{
            scope.model, m_registry,
            [&](const Body& body, const std::vector<Fact>& facts) { return inferBody(scope, body, facts); }, nullptr,
            [&](const Node& part, Ambiguity found) {
                // An op of another domain has a meaning of its own, however its expansion says it.
                if (part.op.domain == node.op.domain && (!ambiguity || found.doubt > ambiguity->doubt))
                    ambiguity = std::move(found);
            }};
        const OpCall call{environment, node, m_registry.resolve(scope.model, node.op), inputs};

        scope.facts.problems.erase(node.id);
        scope.facts.ambiguities.erase(node.id);
        std::vector<Fact> outputs;
        bool isChecked = false;
        try {
            if (call.op || !node.faults.empty()) {
                checkNode(call);
                isChecked = true;
                outputs = inferOp(call);
            }
        } catch (const Error& error) {
            if (m_checksShapes || !isChecked)
                scope.facts.problems[node.id] = error.what();
        }
        const bool isInferred = outputs.size() == node.outputs.size();
        if (!isInferred)
            outputs = call.op.signature ? outputTypes(*call.op.signature, node, inputs)
                                        : std::vector<Fact>(node.outputs.size());
        if (ambiguity) {
            for (size_t i = 0; m_facts.provenInputs && i < outputs.size(); ++i)
                outputs[i] = undoubted(outputs[i], ambiguity->doubt);
            scope.facts.ambiguities.emplace(node.id, std::move(*ambiguity));
        }

        for (size_t i = 0; i < outputs.size(); ++i) {
            if (node.outputs[i] == ValueId::None)
                continue;
            // What the file states is all there is for a node that cannot run, and for a placeholder, which is fed.
            const Value& value = scope.model.value(node.outputs[i]);
            if (scope.model.isInput(value.id))
                outputs[i] =
                    refine(trusted(value.id, value.declared), {.kind = outputs[i].kind, .dtype = outputs[i].dtype});
            else if (!isInferred)
                outputs[i] = refine(outputs[i], trusted(value.id, value.declared));
            scope.facts.values[value.id] = std::move(outputs[i]);
        }
    }

    const Model& m_model;
    const Registry& m_registry;
    Facts& m_facts;
    std::unordered_set<GraphId> m_visited;
    std::vector<GraphId> m_stack;
    int64_t m_visits = 0;
    bool m_checksShapes = true;
    bool m_seesAllCalls = true;
};

} // namespace

const Fact& Facts::of(ValueId value) const
{
    static const Fact nothing;
    const auto found = values.find(value);
    return found == values.end() ? nothing : found->second;
}

std::vector<Fact> Facts::ofInputs(const Node& node) const
{
    std::vector<Fact> facts;
    facts.reserve(node.inputs.size());
    for (const ValueId input : node.inputs)
        facts.push_back(of(input));
    return facts;
}

bool Facts::isSound(NodeId node) const
{
    const auto found = ambiguities.find(node);
    return !problems.contains(node) && (found == ambiguities.end() || found->second.doubt == Ambiguity::Doubt::None);
}

Facts inferFacts(const Model& model, const Registry& registry)
{
    Facts facts;
    Inference(model, registry, facts).inferModel();
    return facts;
}

void inferAgain(const Model& model, const Registry& registry, Facts& facts)
{
    facts.values.clear();
    facts.problems.clear();
    facts.ambiguities.clear();
    Inference(model, registry, facts).inferModel();
}

void inferNode(const Model& model, const Registry& registry, const Node& node, Facts& facts)
{
    Inference(model, registry, facts).inferOne(node);
}

Fact sourceFact(const Model& model, const Value& value)
{
    if (!value.initializer)
        return withoutItemSymbols(value.declared);
    if (!model.isInput(value.id))
        return Fact::of(value.initializer);
    return refine(value.declared, Fact::tensorOf(value.initializer.dtype()));
}

} // namespace opscope
