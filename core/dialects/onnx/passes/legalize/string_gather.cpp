#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/rewrite/rewriting.h"

namespace opscope {

std::optional<Rewrite> gatherSingleStrings(const PassContext& context, const Node& node)
{
    if (!node.op.is(onnxDomain, "Gather") || context.facts.of(node.inputs.at(0)).dtype != DType::String)
        return std::nullopt;
    const Fact& texts = context.facts.of(node.inputs.front());
    const int64_t axis = intAttribute(node, "axis", 0);
    if (axis == -1 || (texts.shape && axis == texts.rank() - 1))
        return std::nullopt;
    const auto byOffsets = [axis](Expander& e) {
        const Term x = e.input(0);
        const Term offsets = reshape(e.op("Range", {e.index(0), e.op("Size", {x}), e.index(1)}), shapeOf(x));
        e.setOutput(0, tf::take(reshape(x, Ints{-1}), tf::take(offsets, e.input(1), axis)));
    };
    return expandNode(context, node, byOffsets, "gather-single-strings");
}

} // namespace opscope
