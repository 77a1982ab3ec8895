#include "core/ops/compute.h"

#include "core/ops/apply.h"
#include "core/ops/expander.h"

namespace opscope {

Tensor compute(const OpContext& context, const OpId& op, const std::vector<Tensor>& inputs, Attributes attributes)
{
    Node node{.op = op, .outputs = {newValueId()}, .attributes = std::move(attributes)};
    std::vector<Fact> facts;
    for (const Tensor& input : inputs) {
        node.inputs.push_back(newValueId());
        facts.push_back(Fact::of(input));
    }
    const Registry registry;
    const Environment environment{context.model(), registry};
    const OpCall call{environment, node, Registry::builtIn(op), facts};
    if (!call.op)
        throw Unsupported(Registry::explainUnsupported(op));
    return evaluateOp(call).front().tensor();
}

Tensor compute(const OpContext& context, const char* op, const std::vector<Tensor>& inputs, Attributes attributes)
{
    return compute(context, OpId{onnxDomain, op, expansionOpset}, inputs, std::move(attributes));
}

} // namespace opscope
