// LinearAttention and CausalConvWithState, which carry a state of fixed size from one piece of a sequence to the next.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/terms.h"
#include "core/kernels/attention/linear_attention.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

enum ScanInput : uint8_t { Queries, Keys, Payloads, PastState, Decay, Beta };

/// Requires an input exactly if the update rule uses it, as batch × steps × one of two widths.
void requireGate(const ShapeContext& c, ScanInput input, bool used, const Dim& narrow, const Dim& wide)
{
    if (c.has(input) != used)
        throw Invalid(used ? tr("input %1 is missing", static_cast<int>(input))
                           : tr("this update rule takes no input %1", static_cast<int>(input)));
    if (!used)
        return;
    const Dims query = dimsOfRank(c, Queries, 3);
    requireShape(c, input, {query[0], query[1], dimsOfRank(c, input, 3)[2].differsFrom(narrow) ? wide : narrow});
}

void linearAttentionRule(ShapeContext& c)
{
    const int64_t heads = countAttribute(c, "kv_num_heads");
    const int64_t queryHeads = countAttribute(c, "q_num_heads");
    divideEvenly(queryHeads, heads);
    const Dims query = dimsOfRank(c, Queries, 3);
    const Dim keySize = divideEvenly(query[2], queryHeads);
    const Dim valueSize = divideEvenly(dimsOfRank(c, Payloads, 3)[2], heads);
    const Dims state{query[0], heads, keySize, valueSize};
    requireShape(c, Keys, {query[0], query[1], keySize * heads});
    requireShape(c, Payloads, {query[0], query[1], {}});
    requireShape(c, PastState, state);
    const size_t rule = c.choice("update_rule", {"linear", "gated", "delta", "gated_delta"});
    requireGate(c, Decay, rule % 2 == 1, heads, keySize * heads);
    requireGate(c, Beta, rule >= 2, 1, heads);

    c.setShape(0, {query[0], query[1], valueSize * queryHeads});
    c.setOutput(1, Fact::tensorOf(c.input(c.has(PastState) ? PastState : Queries).dtype, state));
}

void linearAttention(KernelContext& c, Operands& operands)
{
    if (operands.dtype() != DType::Float32)
        refuseType(operands.dtype());
    const Shape shape = c.outputShape(1);
    const int64_t steps = c.input(Queries).dim(1);
    Tensor state = c.has(PastState) ? copyOf(castTensor(c.input(PastState), DType::Float32))
                                    : Tensor::zeros(DType::Float32, shape);
    const auto floats = [&](ScanInput input) { return static_cast<const float*>(operands.input(input)); };
    const auto gate = [&](ScanInput input, int64_t perHead) -> const float* {
        if (!c.has(input))
            return nullptr;
        const Tensor& given = c.input(input);
        const int64_t heads = std::min(given.dim(2), shape[1]);
        const Tensor byHead = given.reshaped({shape[0], steps, heads, given.dim(2) / std::max<int64_t>(heads, 1)});
        return static_cast<const float*>(operands.hold(broadcastTensor(byHead, {shape[0], steps, shape[1], perHead})));
    };
    const float scale = c.real("scale");
    kernels::attendLinearly({.batch = shape[0],
                             .steps = steps,
                             .heads = shape[1],
                             .queriesPerHead = c.integer("q_num_heads") / shape[1],
                             .keySize = shape[2],
                             .valueSize = shape[3],
                             .scale = scale != 0 ? scale : 1 / std::sqrt(static_cast<float>(shape[2])),
                             .queries = floats(Queries),
                             .keys = floats(Keys),
                             .values = floats(Payloads),
                             .decay = shape[2] > 0 ? gate(Decay, shape[2]) : nullptr,
                             .rates = gate(Beta, 1),
                             .state = state.mutableValues<float>().data(),
                             .result = static_cast<float*>(operands.output(0))});
    c.setOutput(1, castTensor(state, c.outputFact(1).type()));
}

void causalConv(Expander& e)
{
    const Dims input = dimsOfRank(e, 0, 3);
    const Dims weights = dimsOfRank(e, 1, 3);
    const int64_t carried = weights[2].number() - 1;
    requireShape(e, 3, {input[0], input[1], carried});
    const Term x = e.input(0);
    const Term padded = e.has(3) ? concat({e.input(3), x}, 2) : e.op("Pad", {x, e.vector({0, 0, carried, 0, 0, 0})});
    Term y = e.op("Conv", {padded, e.input(1), e.optionalInput(2)}, {{"group", weights[0].number()}});
    if (e.choice("activation", {"none", "silu", "swish"}) > 0) {
        const Term wide = widen(y);
        y = cast(wide * e.op("Sigmoid", {wide}), x.dtype());
    }
    e.setOutputs({y, carried == 0 ? slice(padded, 2, 0, 0) : slice(padded, 2, -carried)});
}

} // namespace

void defineStateSpaceLayers(OpTable& table)
{
    table.category(Category::Layer);
    table.op("LinearAttention", 27).rule(linearAttentionRule).kernel(onOperands(linearAttention));
    table.op("CausalConvWithState", 27).expansion(causalConv);
}

} // namespace opscope
