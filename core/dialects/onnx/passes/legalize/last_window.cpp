#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

struct PoolAxis {
    Dim size;
    int64_t taps;
    int64_t extent;
    int64_t stride;
    int64_t padBefore;
    int64_t padAfter;

    Dim checkersCount() const { return ceilDivide(size + padBefore + padAfter - extent, stride) + 1; }
    /// With this padding at the end, rounding down finds `count` windows.
    int64_t paddingFor(const Dim& count) const
    {
        if (!size.isNumber() || !count.isNumber())
            return std::min(padAfter + stride, extent) - 1;
        return std::max(padAfter, (count.number() - 1) * stride + extent - size.number() - padBefore);
    }
};

std::vector<PoolAxis> axesOf(const OpContext& c)
{
    const Ints& taps = c.ints("kernel_shape");
    const auto entry = [&](const char* name, size_t index, int64_t fallback) {
        const Ints list = c.ints(name, {});
        return list.empty() ? fallback : list.at(index);
    };
    std::vector<PoolAxis> axes;
    axes.reserve(taps.size());
    for (size_t i = 0; i < taps.size(); ++i) {
        axes.push_back({c.fact(0).dims().at(2 + i), taps[i], (taps[i] - 1) * entry("dilations", i, 1) + 1,
                        entry("strides", i, 1), entry("pads", i, 0), entry("pads", taps.size() + i, 0)});
    }
    return axes;
}

void roundDown(Expander& e, const Dims& counts)
{
    const std::vector<PoolAxis> axes = axesOf(e);
    // The node's own padding may count towards a mean, and the added one must not.
    const bool countsPadding = e.flag("count_include_pad");
    Ints pads(2 * axes.size());
    Ints zeros(2 * counts.size());
    for (size_t i = 0; i < axes.size(); ++i) {
        const PoolAxis& axis = axes[i];
        zeros[2 + i] = countsPadding ? axis.padBefore : 0;
        zeros[counts.size() + 2 + i] = countsPadding ? axis.padAfter : 0;
        pads[i] = axis.padBefore - zeros[2 + i];
        pads[axes.size() + i] = axis.paddingFor(counts[2 + i]) - zeros[counts.size() + 2 + i];
        if (pads[axes.size() + i] >= axis.taps)
            throw Unsupported(tr("before opset 22, ONNX disagrees with itself on the last window of this pool"));
    }
    Attributes attributes = e.forward({"kernel_shape", "strides", "dilations", "storage_order", "p"});
    attributes.push_back({"pads", pads});
    const Term x = zeros == Ints(zeros.size()) ? e.input(0) : e.op("Pad", {e.input(0), e.vector(zeros)});
    e.setOutputs(e.apply(e.node().op, {x}, attributes, e.outputCount()));
}

} // namespace

std::optional<Rewrite> dropIgnoredPads(const PassContext& context, const Node& node)
{
    const std::string padding =
        isAnyOf(node, {"MaxPool", "AveragePool", "LpPool"}) ? textAttribute(node, "auto_pad", "") : "";
    if (padding.empty() || padding == "NOTSET" || !findAttribute(node.attributes, "pads"))
        return std::nullopt;
    Rewriter edit(context);
    removeAttribute(edit.change(node.id).attributes, "pads");
    return edit.finish("drop-ignored-pads", tr("%1 loses the pads that auto_pad overrules", node.op.name));
}

std::optional<Rewrite> settleLastWindow(const PassContext& context, const Node& node, int opset)
{
    constexpr int settledOpset = 22;
    if (opset >= settledOpset || !isAnyOf(node, {"MaxPool", "AveragePool", "LpPool"}) ||
        intAttribute(node, "ceil_mode", 0) == 0)
        return std::nullopt;
    if (textAttribute(node, "auto_pad", "").starts_with("SAME")) {
        // With SAME padding the windows fit, unless they are dilated.
        const Ints dilations = intsAttribute(node, "dilations", {});
        if (dilations != Ints(dilations.size(), 1))
            return std::nullopt;
        Attributes attributes = node.attributes;
        removeAttribute(attributes, "ceil_mode");
        return expandNode(
            context, node,
            [&](Expander& e) { e.setOutputs(e.apply(node.op, e.inputs(), attributes, e.outputCount())); },
            "settle-last-window");
    }
    const std::vector<Fact> inputs = context.facts.ofInputs(node);
    const std::optional<Dims>& counts = context.facts.of(node.outputs.front()).shape;
    if (!counts || !inputs.front().shape)
        return std::nullopt;
    const Environment environment{context.model, context.registry};
    const OpCall call{environment, node, Registry::builtIn(node.op), inputs};
    const std::vector<PoolAxis> axes = axesOf(OpContext(call));
    for (size_t i = 0; i < axes.size(); ++i) {
        if (axes[i].size.isNumber() && axes[i].checkersCount().differsFrom(counts->at(2 + i)))
            return expandNode(
                context, node, [&](Expander& e) { roundDown(e, *counts); }, "settle-last-window");
    }
    return std::nullopt;
}

} // namespace opscope
