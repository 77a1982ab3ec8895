// Turns TensorFlow's branches and loops into ONNX's If and Loop, outermost first: Switch and Merge, the frames between
// Enter and Exit, and If, Case and While. Variables and asserts stay inside them, in their order, for later passes.
// What a loop carries unchanged, its body then reads from around it.
// Leaves an assert's guard that strip-asserts will remove, what no output needs, functions that call themselves, and
// Switch and Merge nodes that do not pair up into two branches or a loop.

#include "core/analysis/side_subgraphs.h"
#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/flow/lifting.h"
#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

class Lifter {
public:
    explicit Lifter(const PassContext& context) : m_context(context), m_model(context.model), m_sides(context.model) {}

    std::optional<Rewrite> operator()(const Node& node)
    {
        if (node.op.is(onnxDomain, "Loop"))
            return captureInvariants(m_context, node);
        std::string_view name = node.op.name;
        if (name.starts_with("Stateless"))
            name.remove_prefix(std::string_view("Stateless").size());
        const bool isFunctional = name == "If" || name == "Case" || name == "While";
        if (node.op.domain != tfDomain || !(isFunctional || isMerge(node) || name == "LoopCond"))
            return std::nullopt;

        Dataflow& dataflow = m_dataflows.try_emplace(node.graph, m_context, node.graph).first->second;
        if (dataflow.isUnused(node.id) || (!m_context.keepAsserts && isGuard(node, dataflow.effects)))
            return std::nullopt;
        if (!isFunctional)
            return isMerge(node) ? liftMerge(m_context, dataflow, node) : liftFrame(m_context, dataflow, node);
        if (!dataflow.conditions.of(node.id).empty())
            return std::nullopt;
        requireValid(m_context, node);
        return name == "If"     ? liftIf(m_context, node)
               : name == "Case" ? liftCase(m_context, node)
                                : liftWhile(m_context, node);
    }

private:
    bool isGuard(const Node& node, Effects& effects) const
    {
        if (!isMerge(node))
            return m_sides.isAssertOrGuard(node, effects);
        for (const NodeId branch : predecessors(m_model, node, Edges::Data)) {
            for (const NodeId id : m_model.node(branch).controlInputs) {
                const std::vector<NodeId> guard =
                    m_model.node(id).op.is(tfDomain, "Assert") ? m_sides.of(m_model.node(id)) : std::vector<NodeId>();
                const auto writes = [&](NodeId member) { return effects.of(m_model.node(member)).writes; };
                if (std::ranges::binary_search(guard, node.id) && std::ranges::none_of(guard, writes))
                    return true;
            }
        }
        return false;
    }

    const PassContext& m_context;
    const Model& m_model;
    SideSubgraphs m_sides;
    std::unordered_map<GraphId, Dataflow> m_dataflows;
};

} // namespace

Dataflow::Dataflow(const PassContext& context, GraphId graph)
    : conditions(context.model), effects(context.model, context.registry)
{
    const Model& model = context.model;
    std::vector<NodeId> roots = resultNodes(model, model.graph(graph));
    appendNew(roots, model.graph(graph).setup);
    const std::vector<NodeId> all = model.nodesOf(graph);
    m_unused.insert(all.begin(), all.end());
    for (const NodeId id : ancestors(model, roots).nodes)
        m_unused.erase(id);
}

void Dataflow::removeUnusedAfter(Editor& editor, const std::vector<NodeId>& nodes) const
{
    const Model& model = editor.model();
    const auto unusedSuccessors = [&](const Node& node) {
        std::vector<NodeId> next = successors(model, node);
        std::erase_if(next, [&](NodeId id) { return !isUnused(id); });
        return next;
    };
    for (const NodeId id : orderFrom(model, nodes, unusedSuccessors).nodes) {
        if (isUnused(id))
            editor.remove(id);
    }
}

std::string scopeName(const Model& model, const Node& node)
{
    const std::string label = model.label(node);
    return label.substr(0, label.rfind('/'));
}

Pass liftControlFlowPass()
{
    return {"lift-control-flow",
            tr("Turns TensorFlow's branches and loops into If and Loop, which is how ONNX says them."),
            [](const PassContext& context) { return Lifter(context); }, removeUnusedFunctions};
}

} // namespace opscope
