#include "core/analysis/blocks/exact_matcher.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/ops/default_attributes.h"
#include "core/ops/signature_catalog.h"
#include "core/ops/signature_check.h"
#include "core/ops/tensors/casting.h"
#include "core/run/node_error.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace opscope {
namespace {

constexpr int mostTries = 10'000;
/// Seven digits, as people type them.
constexpr double typedPrecision = 5e-7;

bool isSameOp(const OpId& wanted, const OpId& op)
{
    return op.hasNameOf(wanted) &&
           (!isStandard(op) || Registry::builtIn(op).definition == Registry::builtIn(wanted).definition);
}

/// A single number is the same in any type and rank.
bool holdsTheSame(const Tensor& wanted, const Tensor& tensor)
{
    if (wanted.shape() != tensor.shape() && (wanted.size() != 1 || tensor.size() != 1))
        return false;
    if (holdsStrings(wanted.dtype()) || holdsStrings(tensor.dtype()) || isComplex(tensor.dtype()))
        return identical(wanted.reshaped(tensor.shape()), tensor);
    if (!isFloat(wanted.dtype()) && !isFloat(tensor.dtype()))
        return wanted.toInts() == tensor.toInts();
    const Tensor rounded = isFloat(tensor.dtype()) ? castTensor(wanted, tensor.dtype()) : wanted;
    return std::ranges::equal(rounded.toDoubles(), tensor.toDoubles(), [](double a, double b) {
        return a == b || std::abs(a - b) <= typedPrecision * std::abs(a);
    });
}

/// `tensor` as the attribute `name` of a Constant holds it; nothing if it cannot.
std::optional<AttributeValue> asAttribute(const std::string& name, const Tensor& tensor)
{
    if (name == "value")
        return tensor;
    if (name == "value_float" && tensor.size() == 1 && isFloat(tensor.dtype()))
        return tensor.toDouble();
    if (name == "value_int" && tensor.size() == 1 && isInteger(tensor.dtype()))
        return tensor.toInt();
    if (name == "value_ints" && tensor.rank() == 1 && isInteger(tensor.dtype()))
        return tensor.toInts();
    return std::nullopt;
}

/// Those that only repeat types and sizes, or are a framework's notes.
bool isIncidental(const Node& node, const Attribute& attribute)
{
    const Signature* signature = standardSignature(node.op);
    const auto counts = [&](const PortSpec& port) { return port.countAttribute == attribute.name; };
    return attribute.name.starts_with('_') || attribute.value.kind() == AttributeKind::Type ||
           (signature && std::ranges::any_of(signature->inputs, counts));
}

std::span<const ValueId> givenOnes(std::span<const ValueId> values)
{
    while (!values.empty() && values.back() == ValueId::None)
        values = values.first(values.size() - 1);
    return values;
}

} // namespace

/// It recurses once for each node of the pattern.
class ExactMatcher::Search {
public:
    Search(const ExactMatcher& matcher, const Model& model, const Facts& facts, const Node& last)
        : m_pattern(*matcher.m_pattern), m_order(matcher.m_order), m_model(model), m_facts(facts), m_last(last)
    {
    }

    struct State {
        std::vector<NodeId> nodes;
        std::map<ValueId, ValueId> values;
        Attributes captured;
    };

    std::optional<Match> solve(const State& state)
    {
        if (state.nodes.size() == m_order.size())
            return complete(state);
        const Node& wanted = *m_order[state.nodes.size()];
        for (const NodeId id : candidatesFor(wanted, state)) {
            const Node& node = m_model.node(id);
            if (!isSameOp(wanted.op, node.op) || node.graph != m_last.graph || std::ranges::count(state.nodes, id) > 0)
                continue;
            std::vector<ValueId> inputs(givenOnes(node.inputs).begin(), givenOnes(node.inputs).end());
            for (const bool isSwapped : {false, true}) {
                if (isSwapped && !commutes(node))
                    break;
                if (isSwapped)
                    std::swap(inputs[0], inputs[1]);
                State next = state;
                next.nodes.push_back(id);
                if (++m_tries > mostTries || !bindNode(wanted, node, inputs, next))
                    continue;
                if (std::optional<Match> found = solve(next))
                    return found;
            }
        }
        return std::nullopt;
    }

private:
    bool commutes(const Node& node) const
    {
        const OpDefinition* op = Registry::builtIn(node.op).definition;
        return op && node.inputs.size() == 2 && op->commutes(m_facts.of(node.inputs[0]).dtype);
    }

    std::vector<NodeId> candidatesFor(const Node& wanted, const State& state) const
    {
        if (state.nodes.empty())
            return {m_last.id};
        for (const ValueId output : wanted.outputs) {
            if (const auto bound = state.values.find(output); bound != state.values.end())
                return m_model.producer(bound->second) ? std::vector{m_model.producer(bound->second)->id}
                                                       : std::vector<NodeId>();
        }
        const auto input = std::ranges::find_if(wanted.inputs, [&](ValueId id) { return state.values.contains(id); });
        return input == wanted.inputs.end() ? std::vector<NodeId>() : m_model.users(state.values.at(*input));
    }

    static bool capture(const AttributeValue& wanted, const AttributeValue& value, State& state)
    {
        if (wanted.kind() != AttributeKind::Reference) {
            const bool isType =
                value.kind() == AttributeKind::Type && !value.isList() && wanted.kind() == AttributeKind::Int;
            return sameAttribute(wanted, isType ? AttributeValue(static_cast<int>(value.toType())) : value);
        }
        if (const AttributeValue* earlier = findAttribute(state.captured, wanted.toText()))
            return sameAttribute(*earlier, value);
        state.captured.push_back({wanted.toText(), value});
        return true;
    }

    bool bindValue(ValueId wanted, ValueId value, State& state) const
    {
        if (wanted == ValueId::None || value == ValueId::None)
            return wanted == value;
        const Node* maker = m_pattern.producer(wanted);
        if (!maker || !hasRole(*maker, Role::Constant))
            return state.values.emplace(wanted, value).first->second == value;
        const Data& known = m_facts.of(value).value;
        if (!known.isTensor())
            return false;
        const auto& [name, stated] = maker->attributes.front();
        if (stated.kind() != AttributeKind::Reference)
            return holdsTheSame(attributeTensor(stated), known.tensor());
        const std::optional<AttributeValue> held = asAttribute(name, known.tensor());
        return held && capture(stated, *held, state);
    }

    static bool bindAttributes(const Node& wanted, const Node& node, State& state)
    {
        const Attributes own = attributesWithDefaults(node);
        const Signature* signature = standardSignature(node.op);
        const auto isMatched = [&](const Attribute& attribute) {
            const AttributeValue* value = findAttribute(own, attribute.name);
            return value ? capture(attribute.value, *value, state) : attribute.value.kind() == AttributeKind::Reference;
        };
        const auto isAccountedFor = [&](const Attribute& attribute) {
            const AttributeSpec* spec = signature ? signature->attribute(attribute.name) : nullptr;
            return findAttribute(wanted.attributes, attribute.name) || isIncidental(node, attribute) ||
                   (spec && spec->defaultValue && sameAttribute(*spec->defaultValue, attribute.value));
        };
        return std::ranges::all_of(wanted.attributes, isMatched) &&
               std::ranges::all_of(node.attributes, isAccountedFor);
    }

    bool bindNode(const Node& wanted, const Node& node, std::span<const ValueId> inputs, State& state) const
    {
        const auto binds = [&](ValueId a, ValueId b) { return bindValue(a, b, state); };
        const std::span<const ValueId> outputs = givenOnes(wanted.outputs);
        return outputs.size() <= node.outputs.size() && std::ranges::equal(givenOnes(wanted.inputs), inputs, binds) &&
               std::equal(outputs.begin(), outputs.end(), node.outputs.begin(), binds) &&
               bindAttributes(wanted, node, state);
    }

    Match complete(const State& state) const
    {
        Match match{state.nodes, {}, {}, state.captured};
        for (const Port& port : m_pattern.mainGraph().inputs)
            match.inputs.push_back(state.values.at(port.value));
        for (const Port& port : m_pattern.mainGraph().outputs)
            match.outputs.push_back(state.values.at(port.value));
        return match;
    }

    const Model& m_pattern;
    const std::vector<const Node*>& m_order;
    const Model& m_model;
    const Facts& m_facts;
    const Node& m_last;
    int m_tries = 0;
};

ExactMatcher::ExactMatcher(std::shared_ptr<const Model> pattern) : m_pattern(std::move(pattern))
{
    const Model& model = *m_pattern;
    const Graph& graph = model.mainGraph();
    if (model.graphs().size() > 1 || model.nodeCount() > mostNodes)
        throw Invalid(tr("a pattern can have at most %1 nodes, and no subgraph", mostNodes));
    std::vector<const Node*> pending;
    for (const NodeId id : model.nodes()) {
        const Node& node = model.node(id);
        try {
            if (isStandard(node.op) && Registry::builtIn(node.op))
                checkStructure(*Registry::builtIn(node.op).signature, node);
            if (hasRole(node, Role::Constant) && node.attributes.size() != 1)
                throw Invalid(tr("it needs one attribute, its value"));
        } catch (const Invalid& error) {
            throw NodeError(model, {}, node, tr("in opset %1, %2", node.op.version, error.what()));
        }
        if (!hasRole(node, Role::Constant))
            pending.push_back(&node);
    }
    for (const Port& port : graph.inputs) {
        if (model.users(port.value).empty())
            throw Invalid(tr("no node reads the input “%1”", port.name));
    }
    const auto isComputed = [&](const Port& port) {
        return std::ranges::count(pending, model.producer(port.value)) > 0;
    };
    if (graph.outputs.empty() || !std::ranges::all_of(graph.outputs, isComputed))
        throw Invalid(tr("a pattern needs outputs, and each must be computed by one of its nodes"));

    std::unordered_set<ValueId> bound{graph.outputs.front().value};
    const auto firstWithBound = [&](std::vector<ValueId> Node::*values) {
        return std::ranges::find_if(pending, [&](const Node* node) {
            return std::ranges::any_of(node->*values, [&](ValueId id) { return bound.contains(id); });
        });
    };
    while (!pending.empty()) {
        auto next = firstWithBound(&Node::outputs);
        next = next == pending.end() ? firstWithBound(&Node::inputs) : next;
        if (next == pending.end())
            throw NodeError(model, {}, *pending.front(), tr("it is not connected to the rest of the pattern"));
        for (const std::vector<ValueId>* values : {&(*next)->inputs, &(*next)->outputs}) {
            std::ranges::copy_if(*values, std::inserter(bound, bound.end()), [&](ValueId id) {
                return id != ValueId::None && !(model.producer(id) && hasRole(*model.producer(id), Role::Constant));
            });
        }
        m_order.push_back(*next);
        pending.erase(next);
    }
}

std::optional<ExactMatcher::Match> ExactMatcher::match(const Model& model, const Facts& facts, const Node& last) const
{
    return Search(*this, model, facts, last).solve({});
}

std::vector<ExactMatcher::Match> ExactMatcher::matches(const Model& model, const Facts& facts, GraphId graph) const
{
    std::vector<Match> all;
    std::unordered_set<ValueId> made;
    for (const NodeId id : topologicalOrder(model, graph).nodes) {
        checkCancelled();
        std::optional<Match> found = match(model, facts, model.node(id));
        if (!found || std::ranges::any_of(found->outputs, [&](ValueId output) { return made.contains(output); }))
            continue;
        made.insert(found->outputs.begin(), found->outputs.end());
        all.push_back(std::move(*found));
    }
    return all;
}

} // namespace opscope
