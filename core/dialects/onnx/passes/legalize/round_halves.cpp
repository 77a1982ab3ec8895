// Rounding to float16 that ONNX Runtime cannot skip.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {

std::optional<Rewrite> roundHalves(const PassContext& context, const Node& node)
{
    const auto isUnrounded = [&](ValueId value) {
        const Node* producer = context.model.producer(value);
        return context.facts.of(value).dtype == DType::Float16 && producer && !producer->op.is(onnxDomain, "Cast");
    };
    if (isCommon(dialectOf(context.model)) || std::ranges::none_of(node.inputs, isUnrounded))
        return std::nullopt;
    const DType result = context.facts.of(node.outputs.front()).dtype;
    if (!isAnyOf(node, {"Floor", "Ceil", "Round", "Mod", "IsInf", "Equal", "Less", "LessOrEqual", "Greater",
                        "GreaterOrEqual"}) &&
        !(node.op.is(onnxDomain, "Cast") && !isFloat(result)))
        return std::nullopt;
    const auto onRounded = [&](Expander& e) {
        // The runtime drops a cast to float16 that follows another cast, so Max stands between them.
        Terms inputs = e.inputs();
        for (size_t i = 0; i < inputs.size(); ++i) {
            inputs[i] = cast(inputs[i], DType::Float32);
            if (isUnrounded(node.inputs[i]))
                inputs[i] = cast(cast(e.op("Max", {inputs[i], inputs[i]}), DType::Float16), DType::Float32);
        }
        e.setOutput(0, cast(e.apply(node.op, inputs, node.attributes).front(), result));
    };
    return expandNode(context, node, onRounded, "round-halves");
}

} // namespace opscope
