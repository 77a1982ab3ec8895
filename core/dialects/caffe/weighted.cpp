#include "core/base/text.h"
#include "core/dialects/caffe/layers.h"
#include "core/ops/cost.h"

#include <algorithm>
#include <cmath>

namespace opscope::caffe {
namespace {

constexpr int64_t mostSteps = 4096;

Term biasOf(Expander& e, size_t index, const Dim& size)
{
    return e.flag("bias_term") ? weight(e, index, {size}) : Term();
}

void innerProduct(Expander& e)
{
    requireBottoms(e, 1);
    const Term rows = asMatrix(e.input(0), axisOf(e));
    const Dim count = e.integer("num_output");
    const Term weights = weight(e, 0, e.flag("transpose") ? Dims{rows.dim(1), count} : Dims{count, rows.dim(1)});
    const Term y = e.op("Gemm", {rows, weights, biasOf(e, 1, count)}, {{"transB", !e.flag("transpose")}});
    e.setOutput(0, axisOf(e) == 1
                       ? y
                       : reshape(y, concat({tf::sizesBefore(e.input(0), axisOf(e)), e.vector({count.number()})}, 0)));
}

void embed(Expander& e)
{
    const Term table = weight(e, 0, {e.integer("input_dim"), e.integer("num_output")});
    tf::requireWithin(cast(e.input(0), DType::Int64), sizeOf(table, 0), "bottom");
    const Term rows = tf::take(table, cast(e.input(0), DType::Int64));
    e.setOutput(0, e.flag("bias_term") ? rows + biasOf(e, 1, e.integer("num_output")) : rows);
}

void batchNorm(Expander& e)
{
    const Term x = e.input(0).rank() == 1 ? unsqueeze(e.input(0), {1}) : e.input(0);
    Term mean;
    Term variance;
    if (e.flag("use_global_stats")) {
        const Term count = weight(e, 2, {1});
        const Term factor = where(tf::binary("Equal", count, 0), count, 1 / count);
        mean = weight(e, 0, {x.dim(1)}) * factor;
        variance = weight(e, 1, {x.dim(1)}) * factor;
    } else {
        const Term rows = asMatrix(tf::movedAxis(x, 1, 0), 1);
        mean = tf::reduceOver("ReduceMean", rows, {1});
        const Term centred = rows - unsqueeze(mean, {1});
        variance = tf::reduceOver("ReduceMean", centred * centred, {1});
    }
    const auto all = [&](double number) { return tf::filled(scalarLike(x, number), shapeOf(mean)); };
    const Term y = e.op("BatchNormalization", {x, all(1), all(0), mean, variance}, {{"epsilon", e.real("eps")}});
    e.setOutput(0, e.input(0).rank() == 1 ? squeeze(y, {1}) : y);
}

/// The second bottom, or else the first weight. It spans some axes of the first bottom, from `axis` on.
Term operandOf(Expander& e)
{
    const Dims& dims = e.input(0).dims();
    const bool isGiven = e.integer("bottoms") > 1;
    const int64_t count = isGiven                       ? e.input(1).rank()
                          : e.integer("num_axes") == -1 ? std::ssize(dims) - axisOf(e)
                                                        : e.integer("num_axes");
    const int64_t first = count == 0 ? 0 : axisOf(e);
    if (count < 0 || first + count > std::ssize(dims))
        throw Invalid(tr("its axes are out of range"));
    const Dims spanned(dims.begin() + first, dims.begin() + first + count);
    if (isGiven && !std::ranges::equal(e.input(1).dims(), spanned, std::not_fn(&Dim::differsFrom)))
        throw Invalid(tr("a weight is %1, but must be %2", e.input(1).dims(), spanned));
    return isGiven ? e.input(1) : weight(e, 0, spanned);
}

Term aligned(const Term& operand)
{
    Expander& e = operand.expander();
    return operand.rank() == 0 ? operand : tf::padToRank(operand, e.input(0).rank() - axisOf(e));
}

void scale(Expander& e)
{
    const Term factor = operandOf(e);
    const Term y = e.input(0) * aligned(factor);
    e.setOutput(0, e.flag("bias_term") ? y + aligned(weight(e, e.integer("bottoms") > 1 ? 0 : 1, factor.dims())) : y);
}

void prelu(Expander& e)
{
    const Term x = e.input(0);
    const Term slope =
        e.flag("channel_shared") ? weight(e, 0, {}) : tf::padToRank(weight(e, 0, {x.dim(1)}), x.rank() - 1);
    e.setOutput(0, e.op("PRelu", {x, slope}));
}

/// The second bottom is 0 where a sequence begins. An input for all steps may follow, and then the first states.
void recur(Expander& e)
{
    const bool isLstm = e.node().op.name == "LSTM";
    const int64_t states = !e.flag("expose_hidden") ? 0 : isLstm ? 2 : 1;
    const int64_t statics = e.integer("bottoms") == 3 + states ? 1 : 0;
    requireBottoms(e, 2 + statics + states);
    const int64_t size = e.integer("num_output");
    const int64_t width = isLstm ? 4 * size : size;
    const Term x = reshape(e.input(0), {0, 0, -1});
    const auto times = [&](const Term& rows, size_t index, int64_t count) {
        return e.op("MatMul", {rows, transpose(weight(e, index, {count, rows.dim(-1)}), {1, 0})});
    };
    Term fromInput = times(x, 0, width) + weight(e, 1, {width});
    if (statics > 0)
        fromInput = fromInput + times(asMatrix(e.input(2), 1), 2, width);
    const auto firstState = [&](int64_t index) {
        const Term shape = concat({sizeOf(x, 1), e.vector({size})}, 0);
        return index < states ? reshape(e.input(2 + statics + index), shape) : tf::filled(scalarLike(x, 0), shape);
    };
    Term hidden = firstState(0);
    Term cell = firstState(1);
    if (x.dim(0).number() > mostSteps)
        throw LimitExceeded(tr("it has more than %1 steps to write out", mostSteps));
    Terms steps;
    for (int64_t t = 0; t < x.dim(0).number(); ++t) {
        const Term goesOn = unsqueeze(tf::take(e.input(1), e.index(t)), {1});
        const Term sum = tf::take(fromInput, e.index(t)) + times(hidden * goesOn, 2 + statics, width);
        if (isLstm) {
            const Terms gates = e.ops("Split", {sum}, {{"axis", 1}}, 4);
            cell = goesOn * tf::unary("Sigmoid", gates[1]) * cell +
                   tf::unary("Sigmoid", gates[0]) * tf::unary("Tanh", gates[3]);
            hidden = tf::unary("Sigmoid", gates[2]) * tf::unary("Tanh", cell);
        } else {
            hidden = tf::unary("Tanh", sum);
        }
        steps.push_back(unsqueeze(hidden, {0}));
    }
    const Term all = concat(steps, 0);
    e.setOutputs({isLstm ? all : tf::unary("Tanh", times(all, 3 + statics, size) + weight(e, 4 + statics, {size})),
                  unsqueeze(hidden, {0}), unsqueeze(cell, {0})});
}

} // namespace

void defineWeighted(OpTable& table)
{
    table.category(Category::Layer);
    layer(table, "InnerProduct", {"bottom", "weights?", "bias?"},
          "num_output: int, bias_term: int = 1, axis: int = 1, transpose: int = 0", innerProduct)
        .like("Gemm")
        .cost([](const CostContext& c) {
            return c.in(0) * (2.0 * static_cast<double>(c.integer("num_output"))) + c.bias(2);
        });
    layer(table, "Embed", {"bottom", "weights?", "bias?"}, "num_output: int, input_dim: int, bias_term: int = 1", embed)
        .like("Gather");
    for (const char* name : {"LSTM", "RNN"})
        layer(table, name, {"bottom", "continues", "weights*"}, "num_output: int, expose_hidden: int = 0", recur,
              {"top", "states*"});
    layer(table, "Parameter", {"weight?"}, "shape?: ints",
          [](Expander& e) { e.setOutput(0, weight(e, 0, toDims(e.ints("shape", {})))); });

    table.category(Category::Normalization, {}, cost::perResult(2));
    layer(table, "BatchNorm", {"bottom", "mean?", "variance?", "count?"},
          "use_global_stats: int = 1, eps: float = 1e-5", batchNorm)
        .like("BatchNormalization");
    layer(table, "Scale", {"bottom", "scale?", "bias?"}, "axis: int = 1, num_axes: int = 1, bias_term: int = 0", scale)
        .like("Mul");
    layer(table, "Bias", {"bottom", "bias?"}, "axis: int = 1, num_axes: int = 1", [](Expander& e) {
        e.setOutput(0, e.input(0) + aligned(operandOf(e)));
    }).like("Add");
    table.category(Category::Activation, {}, cost::perResult(1));
    layer(table, "PReLU", {"bottom", "slope?"}, "channel_shared: int = 0", prelu).like("PRelu");
}

} // namespace opscope::caffe
