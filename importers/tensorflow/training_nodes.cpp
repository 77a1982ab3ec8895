#include "importers/tensorflow/training_nodes.h"

#include "core/ir/walk.h"
#include "importers/tensorflow/node_roles.h"

#include <algorithm>
#include <array>

namespace opscope {
namespace {

bool isOptimizerStep(const Node& node)
{
    const auto begins = [&](std::string_view prefix) { return node.op.name.starts_with(prefix); };
    return std::ranges::any_of(std::array{"Apply", "SparseApply", "ResourceApply", "ResourceSparseApply"}, begins);
}

/// Most of a gradient is ordinary arithmetic, which only the scope that tf.gradients() gives it tells from the rest.
bool isGradient(const Node& node)
{
    const std::string path = '/' + node.name;
    const std::string& op = node.op.name;
    return op.ends_with("Grad") || op == "BroadcastGradientArgs" || path.find("/gradients/") != std::string::npos ||
           path.find("/gradients_") < path.rfind('/') || path.find("/gradient_tape/") != std::string::npos;
}

bool savesOrLogs(const Node& node)
{
    return node.op.name.ends_with("Summary") || node.op.name.ends_with("SummaryV2") ||
           isOneOf(&node, {"Save", "SaveSlices", "SaveV2", "MergeV2Checkpoints", "ShardedFilename", "ShardedFilespec",
                           "Restore", "RestoreSlice", "RestoreV2", "IsVariableInitialized", "VarIsInitializedOp"});
}

/// What a value is computed from.
struct Origin {
    bool hasInput = false;
    bool hasVariable = false;
};

} // namespace

TrainingNodes::TrainingNodes(const Model& model)
    : m_model(model), m_order(topologicalOrder(model, model.mainGraph().id).nodes),
      m_hasOptimizer(std::ranges::any_of(m_order, [&](NodeId id) { return isOptimizerStep(model.node(id)); }))
{
    const auto holdsSaver = [&](const std::pair<std::string, GraphId>& body) {
        return std::ranges::any_of(model.nodesOf(body.second), [&](NodeId id) {
            return isOneOf(&model.node(id), {"SaveV2", "RestoreV2"});
        });
    };
    for (const NodeId id : m_order) {
        const Node& node = model.node(id);
        // A forward loop waits for the nodes that keep its values for the gradient, and so control edges do not count.
        const bool follows = std::ranges::any_of(predecessors(model, node, Edges::Data),
                                                 [this](NodeId before) { return contains(before); });
        if (savesOrLogs(node) || (m_hasOptimizer && (isOptimizerStep(node) || isGradient(node))) || follows ||
            std::ranges::any_of(bodiesOf(model, node), holdsSaver))
            m_nodes.insert(id);
    }
}

ValueId TrainingNodes::prediction() const
{
    std::unordered_map<NodeId, Origin> origins;
    const auto originOf = [&](ValueId value) {
        const Node* producer = m_model.producer(value);
        return producer ? origins[producer->id] : Origin();
    };
    ValueId last = ValueId::None;
    for (const NodeId id : m_hasOptimizer ? m_order : std::vector<NodeId>()) {
        const Node& node = m_model.node(id);
        if (contains(id) || isOneOf(&node, {"Shape", "ShapeN", "Size", "Rank"}))
            continue;
        Origin origin{isPlaceholder(&node), isVariable(&node)};
        ValueId computed = ValueId::None;
        bool meetsLabels = false;
        for (const ValueId input : node.inputs) {
            const Origin other = originOf(input);
            origin = {origin.hasInput || other.hasInput, origin.hasVariable || other.hasVariable};
            meetsLabels = meetsLabels || (other.hasInput && !other.hasVariable);
            computed = other.hasInput && other.hasVariable ? input : computed;
        }
        origins[id] = origin;
        last = meetsLabels && computed != ValueId::None ? computed : last;
    }
    // Losses and metrics bring the prediction into their own form first.
    for (size_t left = m_order.size(); left > 0; --left) {
        const Node* node = m_model.producer(last);
        if (!isOneOf(node, {"Reshape", "Log", "Cast"}) || node->inputs.empty() ||
            !originOf(node->inputs.front()).hasVariable)
            break;
        last = node->inputs.front();
    }
    return last;
}

} // namespace opscope
