// Replaces each op that the user has mapped by the op or body that the mapping gives.
// What a mapping makes is mapped again only if it is unsupported, so that a body may use the op that it redefines.

#include "core/ir/walk.h"
#include "core/passes/inlining.h"

namespace opscope {
namespace {

Rewrite applyMapping(const PassContext& context, const Node& node, ResolvedOp mapped)
{
    const auto& body = mapped.definition->body;
    if (!body)
        return expandNode(context, node, mapped, mapped.definition->expansion, "map-to-op");
    return {"map-to-body", tr("%1 becomes the body of its mapping", node.op),
            inlineCall(context, node, {body.get(), body->mainGraph().id, node.attributes})};
}

Rule start(const PassContext& context)
{
    // For each node that a mapping made, through how many mappings it came.
    std::unordered_map<NodeId, int> depths;
    return
        [&context, depths, conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
            const ResolvedOp mapped = context.registry.resolveMapping(node.op);
            const int depth = depths.contains(node.id) ? depths[node.id] : 0;
            if (!mapped || context.model.function(node.op) || (depth > 0 && Registry::builtIn(node.op)))
                return std::nullopt;
            if (depth >= deepestNesting)
                throw LimitExceeded(tr("mappings nest more than %1 deep", deepestNesting));
            if (mapped.definition->body)
                requireUnconditional(conditions, node);

            Rewrite rewrite = applyMapping(context, node, mapped);
            for (const Change<Node>& change : rewrite.patch.nodes) {
                if (!change.before)
                    depths[change.id()] = depth + 1;
            }
            return rewrite;
        };
}

} // namespace

Pass applyMappingsPass()
{
    return {"apply-mappings", tr("Replaces ops by what your mappings say they mean."), start};
}

} // namespace opscope
