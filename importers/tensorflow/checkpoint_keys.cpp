#include "importers/tensorflow/checkpoint_keys.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/ir/walk.h"
#include "importers/protobuf/skeleton.h"
#include "importers/tensorflow/checkpoint.h"
#include "importers/tensorflow/node_roles.h"

#include <saved_model.pb.h>

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

/// The key of each saved object that is a variable. The two graphs correspond by the names of children, not by number.
std::map<int, std::string> keysOfObjects(const graphdef::ObjectGraph& saved, const graphdef::StoredObjectGraph& stored)
{
    std::map<int, std::string> keys;
    std::vector<std::pair<int, int>> pairs{{0, 0}};
    std::unordered_set<int> seen{0};
    for (size_t i = 0; i < pairs.size(); ++i) {
        const auto [object, counterpart] = pairs[i];
        if (object < 0 || object >= saved.nodes_size() || counterpart < 0 || counterpart >= stored.nodes_size())
            continue;
        for (const auto& part : stored.nodes(counterpart).attributes()) {
            if (part.name() == "VARIABLE_VALUE")
                keys[object] = part.checkpoint_key();
        }
        std::unordered_map<std::string_view, int> children;
        for (const auto& child : stored.nodes(counterpart).children())
            children[child.local_name()] = child.node_id();
        for (const auto& child : saved.nodes(object).children()) {
            if (children.contains(child.local_name()) && seen.insert(child.node_id()).second)
                pairs.emplace_back(child.node_id(), children[child.local_name()]);
        }
    }
    return keys;
}

/// Empty if the checkpoint has none, or its shard is damaged; the restore op knows the keys as well.
graphdef::StoredObjectGraph storedObjects(Checkpoint& checkpoint)
{
    graphdef::StoredObjectGraph objects;
    try {
        const Tensor text = checkpoint.tensor("_CHECKPOINTABLE_OBJECT_GRAPH");
        if (text.dtype() == DType::String && text.size() == 1)
            mergeMessage(text.values<std::string>().front(), objects);
    } catch (const Error&) {
        objects.Clear();
    }
    return objects;
}

/// A function's last arguments are the objects that it captured.
void followObjectGraph(const Model& model, const graphdef::ObjectGraph& saved, Checkpoint& checkpoint,
                       CheckpointKeys& found)
{
    const std::map<int, std::string> keys = keysOfObjects(saved, storedObjects(checkpoint));
    std::unordered_map<std::string_view, const graphdef::ObjectGraph::Captures*> captures;
    for (const auto& function : saved.concrete_functions())
        captures[function.key()] = &function.value();
    for (const NodeId id : model.nodesOf(model.mainGraph().id)) {
        const Node& call = model.node(id);
        const Graph* function = calledFunction(model, call);
        if (!function || !captures.contains(function->name))
            continue;
        const auto& objects = captures[function->name]->bound_inputs();
        auto input = call.inputs.rbegin();
        for (auto object = objects.rbegin(); object != objects.rend() && input != call.inputs.rend();
             ++object, ++input) {
            if (keys.contains(*object) && isVariable(model.producer(*input)))
                found.try_emplace(*input, std::vector<CheckpointKey>{{keys.at(*object)}});
        }
    }
}

/// Follows each tensor that a restore op reads to the variable or table that gets it, through calls.
class RestoreTracer {
public:
    RestoreTracer(const Model& model, CheckpointKeys& found) : m_model(model), m_found(found) {}

    void trace(const Node& restore) { visit(ancestors(m_model, {restore.id}).nodes, 0); }

private:
    void visit(const std::vector<NodeId>& nodes, int depth)
    {
        // Calls can multiply without bound.
        constexpr int64_t mostVisits = 10'000'000;
        for (const NodeId id : nodes) {
            checkCancelled();
            const Node& node = m_model.node(id);
            if (++m_visits > mostVisits)
                throw LimitExceeded(tr("its restore op runs more than %1 nodes", mostVisits));
            if (isOneOf(&node, {"Identity", "IdentityN"})) {
                for (size_t i = 0; i < std::min(node.inputs.size(), node.outputs.size()); ++i)
                    m_sources[node.outputs[i]] = source(node.inputs[i]);
            } else if (const Graph* function = calledFunction(m_model, node); function && depth < deepestNesting) {
                visitCall(node, *function, depth);
            } else if (isOneOf(&node, {"Assign", "AssignVariableOp", "LookupTableImport", "LookupTableImportV2"})) {
                noteWrite(node);
            }
        }
    }

    void visitCall(const Node& call, const Graph& function, int depth)
    {
        for (size_t i = 0; i < call.inputs.size(); ++i)
            m_sources[function.inputs[i].value] = source(call.inputs[i]);
        visit(ancestors(m_model, resultNodes(m_model, function)).nodes, depth + 1);
        for (size_t i = 0; i < call.outputs.size(); ++i) {
            // A call that makes a table stands for that table.
            if (const ValueId result = source(function.outputs[i].value); keyOf(result))
                m_sources[call.outputs[i]] = result;
        }
    }

    void noteWrite(const Node& node)
    {
        std::vector<CheckpointKey> keys;
        for (size_t i = 1; i < node.inputs.size(); ++i) {
            const std::optional<CheckpointKey> key = keyOf(source(node.inputs[i]));
            if (!key)
                return;
            keys.push_back(*key);
        }
        if (!keys.empty())
            m_found.try_emplace(source(node.inputs.front()), std::move(keys));
    }

    ValueId source(ValueId value) const
    {
        const auto found = m_sources.find(value);
        return found == m_sources.end() ? value : found->second;
    }

    std::optional<std::string> textAt(ValueId value, int64_t index) const
    {
        const Tensor texts = constantOf(m_model.producer(source(value)));
        if (texts.dtype() != DType::String || index >= texts.size())
            return std::nullopt;
        return texts.values<std::string>()[index];
    }

    std::optional<CheckpointKey> keyOf(ValueId value) const
    {
        const Node* reader = m_model.producer(value);
        const bool reshapes = isOneOf(reader, {"Reshape"}) && !reader->inputs.empty();
        if (reshapes) {
            value = source(reader->inputs.front());
            reader = m_model.producer(value);
        }
        if (!isOneOf(reader, {"Restore", "RestoreSlice", "RestoreV2"}) || reader->inputs.size() < 2)
            return std::nullopt;
        const int64_t index = std::ranges::find(reader->outputs, value) - reader->outputs.begin();
        const auto key = textAt(reader->inputs[1], index);
        const auto slice = reader->inputs.size() > 2 ? textAt(reader->inputs[2], index) : "";
        return key && slice ? std::optional(CheckpointKey{*key, *slice, reshapes}) : std::nullopt;
    }

    const Model& m_model;
    CheckpointKeys& m_found;
    /// What a copy, an argument or a result stands for in the call that is being followed.
    std::unordered_map<ValueId, ValueId> m_sources;
    int64_t m_visits = 0;
};

} // namespace

CheckpointKeys findCheckpointKeys(const Model& model, const graphdef::MetaGraph& proto, Checkpoint* checkpoint)
{
    CheckpointKeys found;
    if (checkpoint && proto.has_object_graph_def())
        followObjectGraph(model, proto.object_graph_def(), *checkpoint, found);
    if (const Node* restore = findNode(model, proto.saver_def().restore_op_name())) {
        RestoreTracer(model, found).trace(*restore);
        return found;
    }
    for (const NodeId id : model.nodesOf(model.mainGraph().id)) {
        const Node& node = model.node(id);
        if (checkpoint && isVariable(&node) && checkpoint->contains(node.name))
            found.try_emplace(node.outputs.front(), std::vector<CheckpointKey>{{node.name}});
    }
    return found;
}

} // namespace opscope
