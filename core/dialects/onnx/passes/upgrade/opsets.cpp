#include "core/dialects/onnx/passes/upgrade/opsets.h"

#include "core/analysis/targets/kernel_table.h"
#include "core/dialects/onnx/passes/upgrade/upgrade_scan.h"
#include "core/ops/expander.h"
#include "core/ops/signature_catalog.h"
#include "core/ops/signature_check.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>
#include <array>

namespace opscope {
namespace {

OpId atOpset(OpId op, int opset)
{
    op.version = op.domain == onnxDomain ? opset : op.version;
    return op;
}

/// Runtimes take these values of attributes in older opsets too, but the standard and compilers do not.
bool hasValueOfOtherOpset(const Node& node, int opset)
{
    struct Span {
        const char* attribute;
        const char* value;
        int first;
    };
    constexpr std::array spans{Span{"mode", "wrap", 19}, Span{"reduction", "max", 18}, Span{"reduction", "min", 18},
                               Span{"coordinate_transformation_mode", "half_pixel_symmetric", 19}};
    return std::ranges::any_of(spans, [&](const Span& span) {
        const AttributeValue* given = findAttribute(node.attributes, span.attribute);
        return opset < span.first && node.op.version >= span.first && given && given->kind() == AttributeKind::String &&
               !given->isList() && given->toText() == span.value;
    });
}

void checkOutputKinds(const PassContext& context, const Signature& signature, const Node& node, int opset)
{
    const std::vector<PortSlot> slots = assignPorts(signature.outputs, node.attributes, node.outputs.size());
    for (size_t i = 0; i < slots.size(); ++i) {
        const Fact& fact = context.facts.of(node.outputs[i]);
        if (slots[i].spec && !signature.typesOf(*slots[i].spec).allows(fact))
            throw Unsupported(tr("in opset %1, the op cannot give %2", opset, typeText(fact)));
    }
}

} // namespace

bool meansTheSame(const Node& node, int opset)
{
    const OpId target = atOpset(node.op, opset);
    const Signature* standard = standardSignature(target);
    return standard && !standard->deprecated && !hasValueOfOtherOpset(node, opset) &&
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

int targetOpset(const Model& model)
{
    constexpr int oldestKept = 13;
    const auto own = model.info().opsets.find(onnxDomain);
    const bool keepsOwn = isCommon(dialectOf(model)) && own != model.info().opsets.end();
    return keepsOwn && own->second >= oldestKept ? own->second : expansionOpset;
}

int neededOpset(const PassContext& context)
{
    const Goal& goal = context.goal;
    if (goal.opset != 0 && (goal.opset < oldestWrittenOpset || goal.opset > newestOpset))
        throw Unsupported(
            tr("opset %1 cannot be written; choose one from %2 to %3", goal.opset, oldestWrittenOpset, newestOpset));
    if (goal.opset != 0)
        return goal.opset;
    int opset = targetOpset(context.model);
    for (const NodeId id : writtenNodes(context.model)) {
        const Node& node = context.model.node(id);
        while (node.op.domain == onnxDomain && opset < node.op.version && !isValidAt(context, node, opset))
            ++opset;
    }
    if (goal.kernels) {
        opset = std::min(std::max(opset, goal.kernels->oldestOpset()), goal.kernels->newestOpset());
        opset = std::clamp(opset, oldestWrittenOpset, newestOpset);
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
    if (opset < node.op.version)
        checkOutputKinds(context, signature, node, opset);
}

std::optional<Rewrite> setOpset(const PassContext& context, int opset, bool movesNewer)
{
    const auto fits = [&](const Node& node) {
        const ResolvedOp op = Registry::builtIn(atOpset(node.op, opset));
        if (!op || op.definition != Registry::builtIn(node.op).definition || hasValueOfOtherOpset(node, opset))
            return false;
        try {
            checkStructure(*op.signature, node);
        } catch (const Invalid&) {
            return false;
        }
        return node.op.version < opset || (movesNewer && node.op.version > opset && isValidAt(context, node, opset));
    };
    Editor editor(context.model);
    size_t count = 0;
    for (const NodeId id : writtenNodes(context.model)) {
        if (const Node& node = context.model.node(id);
            isStandard(node.op) && !context.facts.problems.contains(id) && fits(node)) {
            editor.change(id).op.version = opset;
            ++count;
        }
    }
    if (count == 0)
        return std::nullopt;
    return Rewrite{"set-opset", tr("Nodes that mean the same in opset %1 move there: %2", opset, count),
                   editor.finish()};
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
