// Applies a Narrowing, node by node. Every step keeps the types of the values around it.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/narrow/rules.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/rewrite/target_index.h"

namespace opscope {
namespace {

Rule startNarrowing(const PassContext& context, const Narrowing& narrowing)
{
    const TargetIndex index(context.model);
    std::unordered_map<NodeId, std::vector<Interval>> chosen;
    for (const auto& [target, ranges] : narrowing.nodes) {
        if (index.nodeOf(target) == NodeId::None)
            throw Invalid(tr("“%1” is to be narrowed, but the conversion no longer has it; undo the narrowing first",
                             target.name));
        chosen[index.nodeOf(target)] = ranges;
    }
    return [&context, chosen = std::move(chosen), type = narrowing.type, mendsMasks = narrowing.mendsMasks,
            opset = neededOpset(context), forms = NarrowForms()](const Node& node) mutable -> std::optional<Rewrite> {
        if (std::optional<Rewrite> mended = mendsMasks ? mendMask(context, node) : std::nullopt)
            return mended;
        const auto entry = chosen.find(node.id);
        if (entry == chosen.end())
            return type == DType::Float16 ? measureNarrow(context, node) : std::nullopt;
        if (node.op.domain != onnxDomain || !node.subgraphs().empty() || context.model.function(node.op))
            throw Unsupported(tr("only standard ops without bodies are narrowed"));
        return type == DType::Float16 ? toFloat16(context, node, opset, forms)
                                      : toInt8(context, node, entry->second, forms);
    };
}

} // namespace

Pass narrowPass(const Narrowing& narrowing)
{
    return {Narrowing::pass, tr("Has the nodes that you chose compute in %1.", narrowing.type),
            [narrowing](const PassContext& context) { return startNarrowing(context, narrowing); }};
}

} // namespace opscope
