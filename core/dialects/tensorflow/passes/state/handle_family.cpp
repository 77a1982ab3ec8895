#include "core/dialects/tensorflow/passes/state/handle_family.h"

#include "core/analysis/conditions.h"
#include "core/base/job.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/control/variables.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <array>

namespace opscope {
namespace {

/// As the interpreter tells resources apart.
std::string resourceKey(const Node& node)
{
    const auto text = [&](std::string_view name) {
        const AttributeValue* value = findAttribute(node.attributes, name);
        return value && value->kind() == AttributeKind::String && !value->isList() ? value->toText() : "";
    };
    if (tf::isAnonymous(node))
        return '#' + std::to_string(static_cast<uint64_t>(node.id));
    return text("container") + '/' + (text("shared_name").empty() ? node.name : text("shared_name"));
}

bool routes(const Node& node)
{
    return isSwitch(node) || isMerge(node) || isEnter(node) || isExit(node) || isNextIteration(node);
}

/// Values of which all are handles if one is.
using Slot = std::vector<ValueId>;

std::vector<Slot> slotsOfBodies(const Model& model, const Node& node, size_t first)
{
    std::vector<Slot> arguments;
    std::vector<Slot> results;
    for (size_t i = first; i < node.inputs.size(); ++i)
        arguments.push_back({node.inputs[i]});
    results.reserve(node.outputs.size());
    for (const ValueId output : node.outputs)
        results.push_back({output});
    for (const auto& [role, id] : bodiesOf(model, node)) {
        const Graph& body = model.graph(id);
        const bool yields = role != "cond";
        if (body.inputs.size() != arguments.size() || (yields && body.outputs.size() != results.size()))
            throw Invalid(tr("“%1” does not fit its function “%2”", model.label(node), body.name));
        for (size_t i = 0; i < arguments.size(); ++i)
            arguments[i].push_back(body.inputs[i].value);
        for (size_t i = 0; yields && i < results.size(); ++i)
            results[i].push_back(body.outputs[i].value);
    }
    for (size_t i = 0; i < results.size(); ++i) {
        Slot& slot = isWhile(node) && i < arguments.size() ? arguments[i] : arguments.emplace_back();
        slot.insert(slot.end(), results[i].begin(), results[i].end());
    }
    return arguments;
}

/// Empty for a node that passes nothing on. Any op but a Ref one reads a reference.
std::vector<Slot> slotsOf(const Model& model, const Node& node, bool ofReferences)
{
    if (node.op.domain != tfDomain || node.inputs.empty() || node.op.name.starts_with("Ref") != ofReferences)
        return {};
    if (const std::optional<size_t> first = firstArgument(model, node))
        return slotsOfBodies(model, node, *first);
    std::vector<Slot> slots;
    if (isSwitch(node)) {
        slots.push_back(node.outputs);
        slots.back().push_back(node.inputs.front());
    } else if (isMerge(node) && !node.outputs.empty()) {
        slots.push_back(node.inputs);
        slots.back().push_back(node.outputs.front());
    } else if (routes(node) || node.op.name.ends_with("Identity") || node.op.name == "IdentityN") {
        for (size_t i = 0; i < std::min(node.inputs.size(), node.outputs.size()); ++i)
            slots.push_back({node.inputs[i], node.outputs[i]});
    }
    return slots;
}

} // namespace

class HandleFamilies::Search {
public:
    Search(const HandleFamilies& all, const Node& owner)
        : m_all(all), m_model(all.m_model),
          m_isReference(
              owner.op.name == "Variable" || owner.op.name == "VariableV2" ||
              (isTableNode(owner) && !owner.op.name.ends_with("V2") && !owner.op.name.starts_with("Anonymous")))
    {
        add(owner.outputs.front());
    }

    HandleFamily run()
    {
        while (!m_pending.empty()) {
            checkCancelled();
            const ValueId handle = m_pending.back();
            m_pending.pop_back();
            followBack(handle);
            followOn(handle);
        }
        m_family.resourceCount = m_keys.size();
        return std::move(m_family);
    }

private:
    void add(ValueId handle)
    {
        if (m_family.handles.insert(handle).second)
            m_pending.push_back(handle);
    }

    /// Whether the node passes the handle on.
    bool passes(const Node& node, ValueId handle)
    {
        bool found = false;
        for (const Slot& slot : slotsOf(m_model, node, m_isReference)) {
            if (std::ranges::count(slot, handle) == 0)
                continue;
            found = true;
            m_family.carriers.insert(node.id);
            m_family.isRouted = m_family.isRouted || routes(node);
            std::ranges::for_each(slot, [this](ValueId other) { add(other); });
        }
        return found;
    }

    bool callersPass(GraphId function, ValueId handle)
    {
        const auto callers = m_all.m_callers.find(function);
        return callers != m_all.m_callers.end() &&
               std::ranges::all_of(callers->second, [&](NodeId id) { return passes(m_model.node(id), handle); });
    }

    bool writesReference(const Node& node) const { return m_isReference && tf::valueForm(node.op); }

    void followBack(ValueId handle)
    {
        const Node* producer = m_model.producer(handle);
        if (producer && (isVariableNode(*producer) || isTableNode(*producer))) {
            m_family.owners.insert(producer->id);
            const auto [key, isNew] = m_keys.insert(resourceKey(*producer));
            for (const NodeId id : isNew ? m_all.m_namesakes.at(*key) : std::vector<NodeId>())
                add(m_model.node(id).outputs.front());
        } else if (producer && writesReference(*producer) && !producer->inputs.empty()) {
            add(producer->inputs.front());
        } else if (producer ? !passes(*producer, handle)
                            : !m_model.isInput(handle) || !callersPass(m_model.value(handle).graph, handle)) {
            throw Unsupported(tr("it cannot be told apart from “%1”", m_model.value(handle).name));
        }
    }

    void followOn(ValueId handle)
    {
        for (const NodeId id : m_model.users(handle)) {
            const Node& user = m_model.node(id);
            if (m_all.isDead(id)) {
                m_family.deadUsers.insert(id);
            } else if (!passes(user, handle)) {
                m_family.users.insert(id);
                if (writesReference(user) && user.inputs.front() == handle && !user.outputs.empty())
                    add(user.outputs.front());
            }
        }
        for (const GraphId graph : m_model.graphsReturning(handle)) {
            if (!m_isReference && !callersPass(graph, handle))
                throw Unsupported(tr("its handle is an output, and ONNX has no handles"));
        }
    }

    const HandleFamilies& m_all;
    const Model& m_model;
    const bool m_isReference;
    HandleFamily m_family;
    std::vector<ValueId> m_pending;
    std::set<std::string> m_keys;
};

bool isVariableNode(const Node& node)
{
    return node.outputs.size() == 1 && (node.op.is(tfDomain, "VarHandleOp") || node.op.is(tfDomain, "VariableV2") ||
                                        node.op.is(tfDomain, "Variable"));
}

bool isTableNode(const Node& node)
{
    return node.outputs.size() == 1 && node.op.domain == tfDomain &&
           node.op.name.find("HashTable") != std::string::npos && findAttribute(node.attributes, "key_dtype");
}

bool isWhile(const Node& node)
{
    return node.op.is(tfDomain, "While") || node.op.is(tfDomain, "StatelessWhile");
}

std::optional<size_t> firstArgument(const Model& model, const Node& node)
{
    const auto is = [&](const char* op) { return node.op.is(tfDomain, op); };
    if (std::ranges::any_of(std::array{"If", "StatelessIf", "Case", "StatelessCase"}, is))
        return 1;
    if (isWhile(node) || is("PartitionedCall") || is("StatefulPartitionedCall") || model.function(node.op))
        return 0;
    return std::nullopt;
}

HandleFamilies::HandleFamilies(const Model& model) : m_model(model)
{
    const NodeSet live = liveNodes(model);
    for (const NodeId id : model.nodes()) {
        const Node& node = model.node(id);
        if (!live.contains(id)) {
            m_dead.insert(id);
            continue;
        }
        if (isVariableNode(node) || isTableNode(node))
            m_namesakes[resourceKey(node)].push_back(id);
        for (const auto& [role, body] : bodiesOf(model, node))
            m_callers[body].push_back(id);
    }
}

HandleFamily HandleFamilies::of(const Node& owner) const
{
    return Search(*this, owner).run();
}

Tensor HandleFamilies::storedValue(const Node& variable) const
{
    for (const NodeId id : m_namesakes.at(resourceKey(variable))) {
        for (const ValueId input : m_model.node(id).inputs) {
            if (input != ValueId::None)
                return m_model.value(input).initializer;
        }
    }
    return {};
}

} // namespace opscope
