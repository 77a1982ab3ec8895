#include "core/dialects/onnx/passes/upgrade/opsets.h"

#include "core/dialects/onnx/passes/upgrade/upgrade_scan.h"
#include "core/ops/expander.h"
#include "core/ops/signature_catalog.h"
#include "core/ops/signature_check.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

OpId atOpset(OpId op, int opset)
{
    op.version = op.domain == onnxDomain ? opset : op.version;
    return op;
}

/// Whether the standard has the node's op at `opset`, with the meaning that it has at the node's version.
bool meansTheSame(const Node& node, int opset)
{
    const OpId target = atOpset(node.op, opset);
    const Signature* standard = standardSignature(target);
    return standard && !standard->deprecated &&
           Registry::builtIn(target).definition == Registry::builtIn(node.op).definition;
}

bool isValidAt(const PassContext& context, const Node& node, int opset)
{
    try {
        checkAtOpset(context, node, opset);
    } catch (const Error&) {
        return false;
    }
    return true;
}

} // namespace

int targetOpset(const Model& model)
{
    constexpr int oldestKept = 13;
    const auto own = model.info().opsets.find(onnxDomain);
    const bool keepsOwn = isCommon(dialectOf(model)) && own != model.info().opsets.end();
    return keepsOwn && own->second >= oldestKept ? own->second : expansionOpset;
}

int neededOpset(const PassContext& context)
{
    int opset = targetOpset(context.model);
    for (const NodeId id : writtenNodes(context.model)) {
        const Node& node = context.model.node(id);
        while (node.op.domain == onnxDomain && opset < node.op.version && !isValidAt(context, node, opset))
            ++opset;
    }
    return opset;
}

void checkAtOpset(const PassContext& context, const Node& node, int opset)
{
    if (!failsOnlyOnItsBranch(context.model, context.facts, node))
        requireValid(context, node);
    if (const Dialect& dialect = dialectOf(node.op.domain); dialect.domain != onnxDomain)
        throw Unsupported(tr("it is still a %1 op", dialect.title));
    if (!node.controlInputs.empty())
        throw Unsupported(tr("it has control inputs, which ONNX does not have"));
    for (const ValueId input : node.inputs) {
        if (context.model.isDangling(input))
            throw Invalid(tr("its input “%1” is not made by any node", context.model.value(input).name));
    }
    if (context.model.function(node.op))
        return;
    if (!Registry::builtIn(node.op))
        throw Unsupported(tr("its mapping has not been applied"));
    if (!meansTheSame(node, opset))
        throw Unsupported(tr("opset %1 does not have this form of the op", opset));
    const Signature& signature = *standardSignature(atOpset(node.op, opset));
    checkStructure(signature, node);
    checkInputTypes(signature, node, context.facts.ofInputs(node));
}

std::optional<Rewrite> upgradeNode(const PassContext& context, const Node& node, int opset)
{
    const ResolvedOp op = Registry::builtIn(node.op);
    if (!op || dialectOf(node.op.domain).domain != onnxDomain || context.model.function(node.op) ||
        meansTheSame(node, opset) || (node.op.domain == onnxDomain && node.op.version > opset))
        return std::nullopt;
    if (node.op.is(onnxDomain, "Scan"))
        return upgradeBatchedScan(context, node);
    if (!op.definition->expansion)
        throw Unsupported(tr("%1 cannot be taken from opset %2 to %3", node.op, node.op.version, opset));
    return expandNode(context, node, op.definition->expansion, "upgrade-op");
}

} // namespace opscope
