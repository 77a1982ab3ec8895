#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/control/variables.h"
#include "core/dialects/tensorflow/passes/state/freezing.h"
#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

bool asksIfSet(const Node& node)
{
    return node.op.is(tfDomain, "VarIsInitializedOp") || node.op.is(tfDomain, "IsVariableInitialized");
}

/// What holds for every variable of the family, whatever is written to it.
Fact commonFact(const PassContext& context, const HandleFamily& family)
{
    std::optional<Fact> common;
    for (const NodeId id : family.owners) {
        const Node& owner = context.model.node(id);
        requireValid(context, owner);
        const Fact& handle = context.facts.of(owner.outputs.front());
        const Fact fact = handle.item ? *handle.item : handle.withoutContents();
        common = common ? unite(*common, fact) : fact;
    }
    return common.value_or(Fact());
}

/// For a variable that is written before it is read, and whose first value nothing looks at.
Tensor standIn(const Fact& fact)
{
    Shape shape;
    for (const Dim& dim : fact.shape.value_or(Dims()))
        shape.push_back(dim.isNumber() ? dim.number() : 0);
    return Tensor::lazy(fact.type(), shape, [](Tensor& into) { into = Tensor::zeros(into.dtype(), into.shape()); });
}

class Freezer {
public:
    Freezer(const PassContext& context, const HandleFamilies& all, const Node& variable)
        : m_context(context), m_model(context.model), m_all(all), m_variable(variable), m_family(all.of(variable)),
          m_fact(commonFact(context, m_family)), m_edit(context, m_family, m_fact.type())
    {
    }

    Rewrite run()
    {
        std::ranges::for_each(m_family.users, [this](NodeId id) { requireKnownUse(m_model.node(id)); });
        const std::string name = m_model.label(m_variable);
        const auto writer =
            std::ranges::find_if(m_family.users, [this](NodeId id) { return writes(m_model.node(id)); });
        if (writer == m_family.users.end()) {
            freeze();
            const size_t others = m_family.resourceCount - 1;
            return {"freeze-variable",
                    others == 0
                        ? tr("The variable “%1” becomes a weight", name)
                        : tr("The variable “%1” and %2 more that share its functions become weights", name, others),
                    m_edit.finish()};
        }
        thread(m_model.label(m_model.node(*writer)));
        return {"thread-variable",
                tr("Each write to “%1” becomes a value that later nodes read; nothing is kept between runs", name),
                m_edit.finish()};
    }

private:
    bool isAccess(const Node& node) const { return tf::valueForm(node.op) && m_edit.isHandle(node.inputs.front()); }

    bool writes(const Node& node) const
    {
        return isAccess(node) && m_context.registry.resolve(m_model, node.op).has(Trait::Writes);
    }

    /// Any op reads a reference, unless it asks for the variable itself.
    void requireKnownUse(const Node& node) const
    {
        const Signature* signature = m_context.registry.resolve(m_model, node.op).signature;
        const bool onlyReads = m_variable.op.name != "VarHandleOp" && signature &&
                               std::ranges::none_of(signature->inputs, &PortSpec::isReference);
        if (!node.faults.empty())
            throw Invalid(tr("“%1” uses it, and is invalid: %2", m_model.label(node), node.faults.front()));
        if (!onlyReads && !tf::valueForm(node.op) && !asksIfSet(node))
            throw Unsupported(tr("“%1” uses it as %2 does, which cannot be frozen", m_model.label(node), node.op));
    }

    /// Rewrites a user whose handles are values already. Returns its first output.
    ValueId rewrite(const Node& user, bool isSet)
    {
        if (isAccess(user))
            return m_edit.expand(user.id, m_fact, *tf::valueForm(user.op));
        if (!asksIfSet(user))
            return ValueId::None;
        // A constant would not go dead with its branch.
        if (m_family.isRouted)
            throw Unsupported(
                tr("“%1” asks inside Switch and Merge control flow whether it is set", m_model.label(user)));
        return m_edit.expand(user.id, m_fact,
                             [isSet](Expander& e) { e.setOutput(0, e.constant(Tensor::scalar(isSet))); });
    }

    /// Without writes, a value can go wherever its handle went.
    void freeze()
    {
        for (const NodeId id : m_family.owners) {
            const Tensor stored = m_all.storedValue(m_model.node(id));
            if (!stored)
                throw Unsupported(tr("“%1” has no stored value", m_model.label(m_model.node(id))));
            m_edit.replaceOwner(id, stored);
        }
        for (const NodeId id : m_family.users)
            rewrite(m_model.node(id), true);
    }

    void thread(const std::string& writer)
    {
        Graph main = m_model.mainGraph();
        const auto isInMain = [&](NodeId id) { return m_model.node(id).graph == main.id; };
        if (m_family.resourceCount > 1)
            throw Unsupported(tr("“%1” writes through a handle that may be one of several variables", writer));
        if (m_family.isRouted || !std::ranges::all_of(m_family.owners, isInMain))
            throw Unsupported(m_family.isRouted
                                  ? tr("“%1” writes to it, and it is used inside Switch and Merge control flow", writer)
                                  : tr("“%1” writes to it, and it is made inside a function", writer));
        const Tensor stored = m_all.storedValue(m_variable);
        for (const NodeId id : m_family.owners)
            m_edit.replaceOwner(id, stored ? stored : standIn(m_fact));
        const ValueId last = threadThrough(main.id, stored ? m_variable.outputs.front() : ValueId::None, 0);

        // A reference is read when the run is over.
        for (Port& port : m_edit.change(main.id).outputs) {
            if (m_edit.isHandle(port.value) && last == ValueId::None)
                throw Invalid(tr("it is an output, but never gets a value"));
            port.value = m_edit.isHandle(port.value) ? last : port.value;
        }
    }

    bool hasBodies(NodeId id) const
    {
        return m_family.carriers.contains(id) && firstArgument(m_model, m_model.node(id));
    }

    /// Goes through a graph's uses of the variable, which holds `current` at first, and returns what it holds at last.
    ValueId threadThrough(GraphId graph, ValueId current, int depth)
    {
        if (depth > deepestNesting)
            throw LimitExceeded(tr("calls and subgraphs nest more than %1 deep", deepestNesting));
        std::vector<NodeId> done;
        NodeId lastWriter = NodeId::None;
        for (const auto& [id, before] : usesInOrder(graph)) {
            const Node& node = m_model.node(id);
            const bool replaces = node.op.is(tfDomain, "Assign") || node.op.is(tfDomain, "AssignVariableOp");
            if (current == ValueId::None && !asksIfSet(node) && !(replaces && isAccess(node)))
                throw Invalid(tr("“%1” reads it before it has a value", m_model.label(node)));
            m_edit.rebind(id, current == ValueId::None ? m_variable.outputs.front() : current);

            ValueId written = ValueId::None;
            if (hasBodies(id))
                written = threadBodies(node, depth);
            else if (const ValueId output = rewrite(node, current != ValueId::None); writes(node))
                written = output;

            for (const NodeId other : written != ValueId::None ? done : std::vector{lastWriter}) {
                if (other != NodeId::None && !before.contains(other))
                    throw Unsupported(tr("nothing says whether “%1” or “%2” uses it first",
                                         m_model.label(m_model.node(other)), m_model.label(node)));
            }
            done.push_back(id);
            if (written == ValueId::None)
                continue;
            if (!m_conditions.of(id).empty())
                throw Unsupported(tr("“%1” writes to it inside Switch and Merge control flow", m_model.label(node)));
            current = written;
            lastWriter = id;
        }
        return current;
    }

    /// Each use with those that it waits for, which come before it.
    std::vector<std::pair<NodeId, NodeSet>> usesInOrder(GraphId graph) const
    {
        const auto isUse = [this](NodeId id) { return m_family.users.contains(id) || hasBodies(id); };
        std::vector<std::pair<NodeId, NodeSet>> uses;
        for (const NodeId id : m_model.nodesOf(graph)) {
            if (!isUse(id))
                continue;
            NodeSet& before = uses.emplace_back(id, NodeSet()).second;
            std::ranges::copy_if(ancestors(m_model, {id}).nodes, std::inserter(before, before.end()), isUse);
        }
        std::ranges::stable_sort(uses, {}, [](const auto& use) { return use.second.size(); });
        return uses;
    }

    /// Makes each body return the variable's last value. Returns the node's output for it; None if no body writes.
    ValueId threadBodies(const Node& original, int depth)
    {
        const auto isHandle = [this](ValueId id) { return m_edit.isHandle(id); };
        if (std::ranges::count_if(original.inputs, isHandle) != 1)
            throw Unsupported(tr("it is written, and “%1” takes it more than once", m_model.label(original)));
        const size_t slot = std::ranges::find_if(original.inputs, isHandle) - original.inputs.begin() -
                            firstArgument(m_model, original).value_or(0);
        bool isWritten = false;
        for (const auto& [role, id] : bodiesOf(m_model, original)) {
            if (!m_bodyWrites.contains(id)) {
                const ValueId first = m_model.graph(id).inputs[slot].value;
                const ValueId last = threadThrough(id, first, depth + 1);
                m_bodyWrites[id] = last != first;
                Graph& body = m_edit.change(id);
                if (!isWhile(original))
                    body.outputs.push_back({body.inputs[slot].name + "_after", last});
                else if (role != "cond")
                    body.outputs.at(slot).value = last;
            }
            if (role == "cond" && m_bodyWrites[id])
                throw Unsupported(tr("the condition of “%1” writes to it", m_model.label(original)));
            isWritten = isWritten || m_bodyWrites[id];
        }
        const ValueId result = isWhile(original) ? original.outputs.at(slot) : addResult(original.id);
        return isWritten ? result : ValueId::None;
    }

    ValueId addResult(NodeId id)
    {
        Node& node = m_edit.change(id);
        const ValueId result = m_edit.addOutput(node, m_model.label(node));
        if (const AttributeValue* stated = findAttribute(node.attributes, "Tout")) {
            std::vector<DType> types = stated->toTypes();
            types.push_back(m_fact.type());
            setAttribute(node.attributes, "Tout", types);
        }
        return result;
    }

    const PassContext& m_context;
    const Model& m_model;
    const HandleFamilies& m_all;
    const Node& m_variable;
    const HandleFamily m_family;
    const Fact m_fact;
    FamilyEdit m_edit;
    Conditions m_conditions{m_model};
    std::unordered_map<GraphId, bool> m_bodyWrites;
};

} // namespace

Rewrite freezeVariables(const PassContext& context, const HandleFamilies& all, const Node& variable)
{
    return Freezer(context, all, variable).run();
}

} // namespace opscope
