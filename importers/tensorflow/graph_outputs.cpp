#include "importers/tensorflow/graph_outputs.h"

#include "core/ir/walk.h"
#include "importers/tensorflow/node_roles.h"
#include "importers/tensorflow/training_nodes.h"

#include <algorithm>

namespace opscope {
namespace {

bool waitsFor(const Model& model, const Node& node, std::initializer_list<std::string_view> ops)
{
    return std::ranges::any_of(node.controlInputs, [&](NodeId id) { return isOneOf(&model.node(id), ops); });
}

bool yieldsOneBool(const Node& node, std::string_view attribute)
{
    const AttributeValue* types = findAttribute(node.attributes, attribute);
    return types && types->kind() == AttributeKind::Type && types->toTypes() == std::vector{DType::Bool};
}

/// The Merge or If with which tf.Assert ends. It yields the condition, for others to wait on.
bool isAssertGuard(const Model& model, const Node& node)
{
    if (node.op.name == "Merge" && yieldsOneBool(node, "T")) {
        return std::ranges::any_of(node.inputs, [&](ValueId input) {
            return model.producer(input) && waitsFor(model, *model.producer(input), {"Assert"});
        });
    }
    if (node.op.name != "If" || !yieldsOneBool(node, "Tout"))
        return false;
    return std::ranges::any_of(bodiesOf(model, node), [&](const auto& body) {
        return std::ranges::any_of(model.nodesOf(body.second),
                                   [&](NodeId id) { return model.node(id).op.name == "Assert"; });
    });
}

bool routesItsPredicate(const Node* node)
{
    return isOneOf(node, {"Switch"}) && node->inputs.size() == 2 && node->inputs[0] == node->inputs[1];
}

/// TensorFlow gives each variable a reader, and each conditional the markers of its branches, used or not.
bool isPlumbing(const Model& model, const Node& node)
{
    if (node.outputs.empty() || isVariable(&node) || isAssertGuard(model, node))
        return true;
    const Node* source = firstProducer(model, node);
    if (isOneOf(&node, {"ReadVariableOp", "Identity"}) && isVariable(source) && node.controlInputs.empty())
        return model.users(node.outputs.front()).empty();
    if (node.op.name == "Identity") {
        return routesItsPredicate(source) || (source && isAssertGuard(model, *source)) ||
               waitsFor(model, node, {"Save", "SaveSlices", "SaveV2", "MergeV2Checkpoints"});
    }
    return isOneOf(&node, {"Switch", "RefSwitch", "Assign"});
}

bool isSource(const Model& model, const Node& node)
{
    const bool hasConstantDefault =
        node.op.name == "PlaceholderWithDefault" && isOneOf(firstProducer(model, node), {"Const"});
    return hasConstantDefault || node.op.name == "Const" || isPlaceholder(&node);
}

/// Of the ops with which a condition is worked out.
bool compares(const Node& node)
{
    return isOneOf(&node, {"Equal", "NotEqual", "Less", "LessEqual", "Greater", "GreaterEqual", "IsFinite", "IsNan",
                           "LogicalAnd", "LogicalOr", "LogicalNot", "All", "Any"});
}

class Ranking {
public:
    explicit Ranking(const Model& model)
        : m_model(model), m_nodes(model.nodesOf(model.mainGraph().id)), m_training(model)
    {
        for (const NodeId id : topologicalOrder(model, model.mainGraph().id).nodes)
            measure(model.node(id));
        findLeftovers();
    }

    std::vector<NodeId> lastEffects() const
    {
        const auto trains = [this](NodeId id) { return m_training.contains(id); };
        return those([&](const Node& node) {
            return successors(m_model, node).empty() && !isSource(m_model, node) && !isVariable(&node) &&
                   std::ranges::none_of(ancestors(m_model, {node.id}).nodes, trains);
        });
    }

    /// The last nodes of the model proper, in the order of the file.
    std::vector<NodeId> ends() const
    {
        return those([&](const Node& node) {
            return isResult(node) && !isSource(m_model, node) && successors(m_model, node).empty();
        });
    }

    /// The prediction, if there is one, and then the nodes' outputs, the deepest first.
    std::vector<Port> outputs(std::vector<NodeId> nodes) const
    {
        std::ranges::stable_sort(nodes, std::greater(), [&](NodeId id) { return depth(id); });
        std::vector<Port> ports;
        const ValueId prediction = m_training.prediction();
        if (const Node* node = m_model.producer(prediction); node && node->outputs.front() == prediction)
            nodes.insert(nodes.begin(), node->id);
        ports.reserve(nodes.size());
        for (const NodeId id : nodes)
            ports.push_back({m_model.node(id).name, m_model.node(id).outputs.front()});
        return ports;
    }

    /// The values that only checks, training and control edges come after; failing those, the unused sources.
    std::vector<NodeId> lastValues() const
    {
        const std::unordered_set<NodeId> checks = checkNodes();
        const auto isAside = [&](NodeId id) { return checks.contains(id) || m_training.contains(id); };
        const std::vector<NodeId> nodes = those([&](const Node& node) {
            return isResult(node) && !isSource(m_model, node) && !checks.contains(node.id) &&
                   std::ranges::all_of(successors(m_model, node, Edges::Data), isAside);
        });
        return !nodes.empty() ? nodes : those([&](const Node& node) {
            return isResult(node) && isSource(m_model, node) && successors(m_model, node).empty();
        });
    }

private:
    std::vector<NodeId> those(const std::function<bool(const Node&)>& holds) const
    {
        std::vector<NodeId> nodes;
        std::ranges::copy_if(m_nodes, std::back_inserter(nodes), [&](NodeId id) { return holds(m_model.node(id)); });
        return nodes;
    }

    void measure(const Node& node)
    {
        int deepest = isPlaceholder(&node) || isVariable(&node) ? 1 : 0;
        for (const NodeId before : predecessors(m_model, node, Edges::Data))
            deepest = std::max(deepest, depth(before) > 0 ? depth(before) + 1 : 0);
        m_depths[node.id] = isOneOf(&node, {"Shape", "ShapeN", "Size", "Rank"}) ? 0 : deepest;
    }

    /// The longest path from an input or a variable; 0 if there is none, or only shapes come through.
    int depth(NodeId node) const { return m_depths.contains(node) ? m_depths.at(node) : 0; }

    /// What TensorFlow makes for a check or a conditional and may never read. It looks like a result, but for its
    /// place: the file has the nodes in the order in which they were made.
    void findLeftovers()
    {
        bool leadsToCheck = false;
        for (size_t i = m_nodes.size(); i-- > 0;) {
            const Node& node = m_model.node(m_nodes[i]);
            // A check that was settled when the graph was made leaves a NoOp.
            const bool isSettled = node.op.name == "NoOp" && node.controlInputs.empty();
            const bool isCheck = isSettled || node.op.name == "Assert" || isAssertGuard(m_model, node);
            leadsToCheck = isCheck || (leadsToCheck && depth(node.id) == 0);
            if (leadsToCheck || (i > 0 && copiesPredicate(node, m_model.node(m_nodes[i - 1]))))
                m_leftovers.insert(node.id);
        }
    }

    /// The markers of a conditional's branches are followed by a copy of its predicate.
    bool copiesPredicate(const Node& node, const Node& previous) const
    {
        const Node* router = isOneOf(&previous, {"Identity"}) ? firstProducer(m_model, previous) : nullptr;
        return node.op.name == "Identity" && routesItsPredicate(router) &&
               node.inputs == std::vector{router->inputs[0]};
    }

    bool isResult(const Node& node) const
    {
        return !m_training.contains(node.id) && !isPlumbing(m_model, node) && !m_leftovers.contains(node.id);
    }

    /// The asserts, and what leads to them from the data that they check.
    std::unordered_set<NodeId> checkNodes() const
    {
        const auto asserts = [&](const Node& node) { return node.op.name == "Assert" || isAssertGuard(m_model, node); };
        const auto checkParts = [&](const Node& node) {
            std::vector<NodeId> nodes = predecessors(m_model, node);
            std::erase_if(nodes, [&](NodeId id) {
                const Node& before = m_model.node(id);
                return depth(id) > 0 && !compares(before) && !isPlumbing(m_model, before);
            });
            return nodes;
        };
        const std::vector<NodeId> nodes = orderFrom(m_model, those(asserts), checkParts).nodes;
        return {nodes.begin(), nodes.end()};
    }

    const Model& m_model;
    const std::vector<NodeId> m_nodes;
    const TrainingNodes m_training;
    std::unordered_map<NodeId, int> m_depths;
    std::unordered_set<NodeId> m_leftovers;
};

/// Inputs that the first output needs come first, then those of the other outputs. Among them, scalars such as flags
/// and rates come last.
void rankInputs(const Model& model, Graph& graph)
{
    const auto neededFor = [&](const std::vector<NodeId>& nodes) {
        const std::vector<NodeId> before = ancestors(model, nodes).nodes;
        return std::unordered_set<NodeId>(before.begin(), before.end());
    };
    const auto forAny = neededFor(resultNodes(model, graph));
    const auto forFirst = graph.outputs.empty() ? forAny : neededFor({model.producer(graph.outputs[0].value)->id});
    std::ranges::stable_sort(graph.inputs, {}, [&](const Port& port) {
        const NodeId node = model.producer(port.value)->id;
        const std::optional<Dims>& shape = model.value(port.value).declared.shape;
        return std::tuple(!forFirst.contains(node), !forAny.contains(node), shape && shape->empty());
    });
}

std::vector<NodeId> looseTableInitializers(const Model& model, const Graph& graph)
{
    const std::vector<NodeId> nodes = model.nodesOf(graph.id);
    const auto yieldsValue = [&](NodeId id) { return !model.node(id).outputs.empty(); };
    std::vector<NodeId> initializers;
    std::ranges::copy_if(nodes, std::back_inserter(initializers), [&](NodeId id) {
        const auto restores = [&](NodeId before) { return model.node(before).op.name.starts_with("Restore"); };
        const auto waiters = [&](const Node& node) { return model.controlUsers(node.id); };
        return isTableInitializer(&model.node(id)) && std::ranges::none_of(ancestors(model, {id}).nodes, restores) &&
               std::ranges::none_of(orderFrom(model, {id}, waiters).nodes, yieldsValue);
    });
    return initializers;
}

} // namespace

void chooseOutputs(Model& model)
{
    Graph graph = model.mainGraph();
    const Ranking ranking(model);
    graph.outputs = ranking.outputs(ranking.ends());
    if (graph.outputs.empty()) {
        // A graph that ends in asserts or no-ops is there to run them.
        graph.outputs = ranking.outputs(ranking.lastValues());
        graph.controlOutputs = ranking.lastEffects();
    }
    rankInputs(model, graph);
    graph.setup = looseTableInitializers(model, graph);
    model.put(std::move(graph));
}

} // namespace opscope
