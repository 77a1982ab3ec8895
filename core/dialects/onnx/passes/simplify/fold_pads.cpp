// Folds a Pad of zeros around the spatial axes into the pads of the Conv after it, across transposes too.
// Leaves other modes and values, crops, pads that are computed or on the batch or channels, a Conv with auto_pad SAME,
// weights that are infinite or NaN, and pools: MaxPool's own padding never wins, and AveragePool's is not counted.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/axis_trail.h"
#include "core/dialects/onnx/passes/simplify/matching.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

bool padsWithZeros(const PassContext& context, const Node& pad)
{
    const Tensor filler = constantOf(context, inputOf(pad, 2));
    return textAttribute(pad, "mode", "constant") == "constant" &&
           (inputOf(pad, 2) == ValueId::None || (filler.size() == 1 && filler.toDouble() == 0));
}

std::optional<Rewrite> foldPad(const PassContext& context, const Node& conv)
{
    if (conv.op.name != "Conv")
        return std::nullopt;
    const AxisTrail trail(context, conv, conv.inputs.front());
    const Node* pad = plainProducer(context, conv, trail.source(), "Pad");
    std::optional<Ints> added = pad && padsWithZeros(context, *pad) ? padsOf(context, *pad) : std::nullopt;
    const int64_t count = std::ssize(trail.axes()) - 2;
    if (!added || count < 1 || textAttribute(conv, "auto_pad", "NOTSET").starts_with("SAME") ||
        std::ranges::any_of(*added, [](int64_t size) { return size < 0; }))
        return std::nullopt;

    Dims pads = toDims(intsAttribute(conv, "pads", {}));
    pads.resize(2 * count, 0);
    for (int64_t i = 0; i < count; ++i) {
        const int64_t axis = trail.axes()[2 + i];
        for (int64_t side = 0; side < 2 && axis >= 0; ++side) {
            Dim& total = pads[side * count + i];
            total = total + std::exchange((*added)[side * std::ssize(*added) / 2 + axis], 0);
        }
    }
    if (*added != Ints(added->size()))
        return std::nullopt;
    // A runtime may skip its own padding, where zero times infinity would have been NaN.
    if (const Tensor weights = constantOf(context, conv.inputs[1]); weights && !isFinite(weights))
        throw Unsupported(tr("its weights hold infinity or NaN"));

    Rewriter rewriter(context, conv, isPlain);
    Node& node = rewriter.replace(conv);
    node.inputs.front() = trail.rebuild(rewriter, pad->inputs.front(), "/unpadded");
    removeAttribute(node.attributes, "auto_pad");
    setAttribute(node.attributes, "pads", toShape(pads));
    addSource(node, *pad);
    return rewriter.finish("fold-pad", tr("Pad “%1” moves into the pads of Conv", context.model.label(*pad)));
}

} // namespace

Pass foldPadsPass()
{
    return {
        "fold-pads", tr("Moves zero padding into the Conv after it, which saves a copy."),
        [](const PassContext& context) { return onPlainNodes(context, std::bind_front(foldPad, std::cref(context))); }};
}

} // namespace opscope
