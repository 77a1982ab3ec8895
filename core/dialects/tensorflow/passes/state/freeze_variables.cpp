// Turns TensorFlow's variables and constant lookup tables into weights, once the setup has been run. Where a handle
// went, into functions, branches and loops, the value goes. Writes become values that flow to later reads, in the order
// that the edges give.
// Leaves, with the reason: a variable without a value; uses that nothing orders against a write; writes inside Switch
// and Merge control flow, or through a handle that may be one of several; tables that a run changes.

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/state/freezing.h"
#include "core/ir/walk.h"

namespace opscope {
namespace {

class Freezing {
public:
    explicit Freezing(const PassContext& context) : m_context(context) {}

    std::optional<Rewrite> operator()(const Node& node)
    {
        if (!isVariableNode(node) && !isTableNode(node))
            return std::nullopt;
        if (!m_hasTriedSetup) {
            if (std::optional<Rewrite> rewrite = trySetup(node))
                return rewrite;
        }
        if (!m_families)
            m_families.emplace(m_context.model);
        if (m_families->isDead(node.id))
            return std::nullopt;
        if (m_unrunSetup.contains(node.id))
            throw Unsupported(tr("the initialisers that use it cannot be run: %1", m_setupFailure));
        // A GraphDef can hold a table.
        if (isTableNode(node) && m_context.goal.dialect == tfDomain)
            return std::nullopt;
        if (isTableNode(node))
            return freezeTable(m_context, m_families->of(node), node);
        return freezeVariables(m_context, *m_families, node);
    }

private:
    /// A failure concerns only the state that the setup uses.
    std::optional<Rewrite> trySetup(const Node& visited)
    {
        m_hasTriedSetup = true;
        try {
            return runSetup(m_context, visited);
        } catch (const Error& error) {
            m_setupFailure = error.what();
            const std::vector<NodeId> nodes = ancestors(m_context.model, m_context.model.mainGraph().setup).nodes;
            m_unrunSetup.insert(nodes.begin(), nodes.end());
            return std::nullopt;
        }
    }

    const PassContext& m_context;
    bool m_hasTriedSetup = false;
    std::string m_setupFailure;
    NodeSet m_unrunSetup;
    /// Made once the setup is settled, since that changes which nodes are live.
    std::optional<HandleFamilies> m_families;
};

} // namespace

Pass freezeVariablesPass()
{
    return {"freeze-variables",
            tr("Turns variables and constant tables into weights, and writes into data flow, since ONNX has no state."),
            [](const PassContext& context) { return Freezing(context); }};
}

} // namespace opscope
