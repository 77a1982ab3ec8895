// Replaces each op that the user has mapped by the op or body that the mapping gives.
// What a mapping makes is mapped again only if it is unsupported, so that a body may use the op that it redefines.

#include "core/ops/default_attributes.h"
#include "core/rewrite/inlining.h"

#include <algorithm>

namespace opscope {
namespace {

Rewrite applyMapping(const PassContext& context, const Node& node, ResolvedOp mapped, Conditions& conditions)
{
    const auto& body = mapped.definition->body;
    if (!body)
        return expandNode(context, node, mapped, mapped.definition->expansion, "map-to-op");
    return {"map-to-body", tr("%1 becomes the body of its mapping", node.op),
            inlineCall(context, node, {body.get(), body->mainGraph().id, attributesForBody(node, *body)}, &conditions),
            !Registry::builtIn(node.op)};
}

Rule startMapping(const PassContext& context)
{
    // For each node that a mapping made, the mappings through which it came.
    std::unordered_map<NodeId, std::vector<const OpDefinition*>> chains;
    return
        [&context, chains, conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
            const ResolvedOp mapped = context.registry.resolveMapping(node.op);
            auto chain = chains.contains(node.id) ? chains[node.id] : std::vector<const OpDefinition*>();
            if (!mapped || context.model.function(node.op) || (!chain.empty() && Registry::builtIn(node.op)))
                return std::nullopt;
            if (std::ranges::count(chain, mapped.definition) > 0)
                throw Invalid(tr("its mapping uses the op that it defines"));
            chain.push_back(mapped.definition);

            Rewrite rewrite = applyMapping(context, node, mapped, conditions);
            for (const Change<Node>& change : rewrite.patch.nodes) {
                if (!change.before)
                    chains[change.id()] = chain;
            }
            return rewrite;
        };
}

} // namespace

Pass applyMappingsPass()
{
    return {"apply-mappings", tr("Replaces ops by what your mappings say they mean, since no runtime knows them."),
            startMapping};
}

} // namespace opscope
