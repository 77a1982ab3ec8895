// exportOpset(), which conversion.h declares.

#include "core/interpreter/node_error.h"
#include "core/ir/walk.h"
#include "core/passes/conversion.h"
#include "core/passes/opsets.h"

namespace opscope {
namespace {

/// The first reason that a pass gave for leaving each node: it is closer to the cause than what follows from it.
std::unordered_map<NodeId, std::string> firstDeclines(const Conversion& conversion)
{
    std::unordered_map<NodeId, std::string> reasons;
    for (const PassRun& pass : conversion.passes) {
        for (const Decline& decline : pass.declines)
            reasons.emplace(decline.node ? decline.node->id : NodeId::None, decline.reason);
    }
    return reasons;
}

/// What the last pass, if it is legalize, could not make fit for a runtime. The user may leave such a node on purpose.
std::unordered_map<NodeId, std::string> leftByLegalize(const Conversion& conversion)
{
    std::unordered_map<NodeId, std::string> reasons;
    if (conversion.passes.empty() || conversion.passes.back().name != "legalize")
        return reasons;
    for (const Decline& decline : conversion.passes.back().declines) {
        if (decline.node && !decline.skipped)
            reasons.emplace(decline.node->id, decline.reason);
    }
    return reasons;
}

} // namespace

int exportOpset(const Conversion& conversion, const Registry& registry)
{
    const Model& model = conversion.result;
    const PassContext context{model, registry, conversion.facts, false};
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : topologicalOrder(model, graph).cycles)
            throw NodeError(model, {}, model.node(id), tr("it depends on its own result"));
    }
    if (model.mainGraph().outputs.empty())
        throw Unsupported(tr("the model has no outputs, and an ONNX model needs one"));

    const int opset = neededOpset(context);
    const std::unordered_map<NodeId, std::string> reasons = firstDeclines(conversion);
    const std::unordered_map<NodeId, std::string> unfit = leftByLegalize(conversion);
    // Unsupported ops come first, since what follows them is often left only because their results are unknown.
    std::vector<std::string> unsupported;
    std::vector<std::string> lines;
    for (const NodeId id : writtenNodes(model)) {
        const Node& node = model.node(id);
        try {
            checkAtOpset(context, node, opset);
            if (const auto found = unfit.find(id); found != unfit.end())
                lines.push_back(tr("%1: %2", describeNode(model, node), found->second));
        } catch (const Error& error) {
            const std::string reason = reasons.contains(id) ? reasons.at(id) : error.what();
            (registry.resolve(model, node.op) ? lines : unsupported)
                .push_back(tr("%1: %2", describeNode(model, node), reason));
        }
    }
    lines.insert(lines.begin(), unsupported.begin(), unsupported.end());
    if (lines.empty())
        return opset;

    constexpr size_t mostListed = 20;
    const size_t count = lines.size();
    if (count > mostListed) {
        lines.resize(mostListed);
        lines.push_back(tr("and %1 more", count - mostListed));
    }
    throw Unsupported(tr("nodes that could not be converted to ONNX: %1\n  %2", count, join(lines, "\n  ")));
}

} // namespace opscope
