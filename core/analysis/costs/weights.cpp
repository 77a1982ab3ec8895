#include "core/analysis/costs/weights.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <deque>

namespace opscope {
namespace {

/// Whether the node gives its first input to others in much the same form.
bool handsOn(const Node& node)
{
    using enum Role;
    return hasRole(node, {Identity, ReadsVariable, Enter, Switch, Casts, Quantizes, Dequantizes, Rearranges});
}

Fact variableFact(const Model& model, const Node& node)
{
    if (!node.inputs.empty() && node.inputs[0] != ValueId::None && model.value(node.inputs[0]).initializer)
        return Fact::of(model.value(node.inputs[0]).initializer);
    const AttributeValue* type = findAttribute(node.attributes, "dtype");
    const AttributeValue* shape = findAttribute(node.attributes, "shape");
    const auto isSingle = [](const AttributeValue* value, AttributeKind kind) {
        return value && value->kind() == kind && !value->isList();
    };
    return Fact::tensorOf(isSingle(type, AttributeKind::Type) ? type->toType() : DType::Unknown,
                          isSingle(shape, AttributeKind::Fact) ? shape->toFact().shape : std::nullopt);
}

class Tracer {
public:
    Tracer(const Model& model, const NodeSet& used) : m_model(model), m_used(used) {}

    void add(ValueId value, const Fact& fact)
    {
        checkCancelled();
        Weight weight{.parameters = sizeOf(fact), .bytes = bytesOf(fact)};
        const bool isNeeded = findReader(value, weight);
        // Quantised models keep their biases as int32.
        const bool isQuantised = std::ranges::any_of(
            m_model.users(value), [&](NodeId user) { return hasRole(m_model.node(user), Role::TakesScales); });
        const Node* producer = m_model.producer(value);
        const bool isLearnt = isFloat(fact.dtype) || isComplex(fact.dtype) || fact.dtype == DType::Unknown ||
                              (isInteger(fact.dtype) && (bitWidth(fact.dtype) <= 16 || isQuantised));
        if (!isLearnt || (fact.shape && fact.shape->empty() && !(producer && hasRole(*producer, Role::Variable))))
            weight.parameters = {};
        if (fact.dtype == DType::String)
            weight.bytes = textBytes(fact);
        if (isNeeded)
            m_weights.push_back(std::move(weight));
    }

    std::vector<Weight> take() { return std::move(m_weights); }

private:
    struct Step {
        ValueId value;
        std::vector<NodeId> callers;
    };

    static Amount textBytes(const Fact& fact)
    {
        if (!fact.value.isTensor())
            return Amount::unknown();
        Amount bytes;
        for (const std::string& text : fact.tensor().values<std::string>())
            bytes.value += static_cast<double>(text.size());
        return bytes;
    }

    /// Whether anything needs the value.
    bool findReader(ValueId start, Weight& weight) const
    {
        bool isReturned = false;
        std::unordered_set<ValueId> seen{start};
        for (std::deque<Step> steps{{start, {}}}; !steps.empty(); steps.pop_front()) {
            const Step& step = steps.front();
            isReturned = isReturned || !m_model.graphsReturning(step.value).empty();
            for (const NodeId id : m_model.users(step.value)) {
                const Node& user = m_model.node(id);
                if (!m_used.contains(id) || hasRole(user, Role::Variable))
                    continue;
                const std::vector<Step> onward = stepsThrough(user, step);
                if (onward.empty()) {
                    weight.reader = id;
                    weight.callers = step.callers;
                    return true;
                }
                std::ranges::copy_if(onward, std::back_inserter(steps),
                                     [&](const Step& next) { return seen.insert(next.value).second; });
            }
        }
        return isReturned;
    }

    std::vector<Step> stepsThrough(const Node& user, const Step& step) const
    {
        std::vector<Step> onward;
        if (handsOn(user) && user.inputs.front() == step.value) {
            for (const ValueId output : user.outputs)
                onward.push_back({output, step.callers});
            return onward;
        }
        const std::optional<size_t> first = firstArgumentOf(user);
        const auto position = static_cast<size_t>(std::ranges::find(user.inputs, step.value) - user.inputs.begin());
        for (const auto& [attribute, body] : bodiesOf(m_model, user)) {
            const std::vector<Port>& parameters = m_model.graph(body).inputs;
            if (first && position >= *first && position - *first < parameters.size()) {
                onward.push_back({parameters[position - *first].value, step.callers});
                onward.back().callers.push_back(user.id);
            }
        }
        return onward;
    }

    const Model& m_model;
    const NodeSet& m_used;
    std::vector<Weight> m_weights;
};

} // namespace

bool storesTensor(const Node& node)
{
    return hasRole(node, {Role::Variable, Role::Constant});
}

std::vector<Weight> weightsOf(const Model& model, const Facts& facts, const NodeSet& used)
{
    Tracer tracer(model, used);
    for (const GraphId graph : model.graphs()) {
        for (const ValueId id : model.valuesOf(graph)) {
            const Node* producer = model.producer(id);
            if (const Tensor& initializer = model.value(id).initializer)
                tracer.add(id, Fact::of(initializer));
            else if (producer && storesTensor(*producer) && used.contains(producer->id))
                tracer.add(id, hasRole(*producer, Role::Variable) ? variableFact(model, *producer) : facts.of(id));
        }
    }
    return tracer.take();
}

std::optional<size_t> firstArgumentOf(const Node& node)
{
    if (!node.subgraphs().empty())
        return std::nullopt;
    return hasRole(node, Role::Branch) ? 1 : 0;
}

} // namespace opscope
