// Normalisations that ONNX Runtime or the checker would get wrong.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/default_attributes.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {

std::optional<Rewrite> copyRunningStatistics(const PassContext& context, const Node& node)
{
    constexpr size_t firstStatistic = 3;
    const auto isShared = [&](ValueId value) { return !isReadOnce(context.model, value); };
    if (!node.op.is(onnxDomain, "BatchNormalization") || intAttribute(node, "training_mode", 0) == 0 ||
        std::none_of(node.inputs.begin() + firstStatistic, node.inputs.end(), isShared))
        return std::nullopt;
    const auto onCopies = [&](Expander& e) {
        Terms inputs = e.inputs();
        for (size_t i = firstStatistic; i < inputs.size(); ++i) {
            // An Identity would hand on the same memory.
            inputs[i] = inputs[i].isConstant() ? e.constant(inputs[i].tensor()) : e.op("Max", {inputs[i], inputs[i]});
        }
        e.setOutputs(e.apply(node.op, inputs, node.attributes, e.outputCount()));
    };
    return expandNode(context, node, onCopies, "copy-running-statistics");
}

std::optional<Rewrite> stateAxes(const PassContext& context, const Node& node)
{
    if (!node.op.is(onnxDomain, "MeanVarianceNormalization") || findAttribute(node.attributes, "axes"))
        return std::nullopt;
    const auto stated = [&](Expander& e) { e.setOutputs(e.apply(node.op, e.inputs(), attributesWithDefaults(node))); };
    return expandNode(context, node, stated, "state-axes");
}

} // namespace opscope
