// Matrix products and batch normalisation.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/layout.h"
#include "core/dialects/tensorflow/ops/nn/shortcut.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/kernels/norm/normalization.h"

#include <algorithm>

namespace opscope::tf {
namespace {

void matMul(Expander& e)
{
    const auto operand = [&](size_t index, const char* role, const char* flag) {
        requireRank(e.input(index), 2, role);
        const Term x = e.node().op.name == "SparseMatMul" ? cast(e.input(index), DType::Float32) : e.input(index);
        return e.flag(flag) ? transpose(x, {1, 0}) : x;
    };
    const Term a = operand(0, "a", "transpose_a");
    e.setOutput(0, binary("MatMul", a, operand(1, "b", "transpose_b")));
}

Term batchOperand(const Term& x, const char* role, bool isAdjoint)
{
    requireLeastRank(x, 2, role);
    if (!isAdjoint)
        return x;
    Ints order = countUp(0, x.rank());
    std::swap(order[order.size() - 2], order.back());
    return transpose(conjugate(x), order);
}

void batchMatMul(Expander& e)
{
    Term x = batchOperand(e.input(0), "x", e.flag("adj_x"));
    Term y = batchOperand(e.input(1), "y", e.flag("adj_y"));
    if (e.hasAttribute("Tout")) {
        x = cast(x, e.attribute("Tout").toType());
        y = cast(y, x.dtype());
    }
    e.setOutput(0, binary("MatMul", x, y));
}

/// The mean and variance of each channel that normalise, and those that the op reports.
struct Moments {
    Term mean;
    Term variance;
    Term runningMean;
    Term runningVariance;
};

/// `x` has its channels first.
Moments batchMoments(Expander& e, const Term& x, int64_t rank)
{
    Ints axes = countUp(1, rank);
    axes.front() = 0;
    const Term center = nanIfEmpty(e.op("ReduceMean", {x}, {{"axes", axes}}), x, axes);
    const Term deviation = x - center;
    const Term mean = squeeze(center, axes);
    const Term variance =
        nanIfEmpty(e.op("ReduceMean", {deviation * deviation}, {{"axes", axes}, {"keepdims", 0}}), x, axes);

    const Term count = cast(unary("Size", x) / unary("Size", mean), x.dtype());
    const Term unbiased = variance * (count / binary("Max", count - 1, 1));
    const float weight = e.real("exponential_avg_factor");
    const auto blend = [&](size_t old, const Term& now) {
        return weight == 1 ? now : cast(e.input(old), now.dtype()) * (1 - weight) + now * weight;
    };
    return {mean, variance, blend(3, mean), blend(4, unbiased)};
}

void fusedBatchNorm(Expander& e)
{
    const int64_t rank = std::ssize(e.text("data_format"));
    const Layout layout(e, rank);
    const auto wide = [&](size_t input) { return cast(e.input(input), DType::Float32); };
    const Term x = layout.toChannelsFirst(wide(0));
    const Moments moments =
        e.flag("is_training") ? batchMoments(e, x, rank) : Moments{wide(3), wide(4), wide(3), wide(4)};
    const Term y = e.op("BatchNormalization", {x, wide(1), wide(2), moments.mean, moments.variance},
                        {{"epsilon", e.real("epsilon")}});
    e.setOutput(0, cast(layout.fromChannelsFirst(y), e.input(0).dtype()));

    // The last three are kept for the gradient; on a processor, the very last holds nothing.
    size_t output = 1;
    for (const Term& statistic :
         {moments.runningMean, moments.runningVariance, moments.mean, moments.variance, scalarLike(x, 0)})
        e.setOutput(output++, cast(statistic, e.input(1).dtype()));
}

/// For float32, by the mean and variance that are given.
bool normalizeInPlace(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const auto suits = [](const Data& data) { return data.dtype() == DType::Float32 && data.tensor().size() > 0; };
    if (c.flag("is_training") || !std::ranges::all_of(c.allData(), suits))
        return false;
    kernels::normalizeChannels(x.dtype(), {x.shape(), Layout(c, x.rank()).channelAxis()}, x.data(),
                               {c.input(1).data(), c.input(2).data(), c.input(3).data(), c.input(4).data()},
                               c.real("epsilon"), c.output(0).mutableData());
    size_t output = 1;
    for (const Tensor& statistic : {c.input(3), c.input(4), c.input(3), c.input(4), Tensor::scalar(0.0F)})
        c.setOutput(output++, statistic);
    return true;
}

} // namespace

void defineLayers(OpTable& table)
{
    table.category(Category::Layer);
    for (const char* name : {"MatMul", "SparseMatMul"})
        table.op(name)
            .cost(cost::matrixProduct("transpose_a"))
            .summary(tr("The product of two matrices, either of which may be transposed first."))
            .expansion(matMul);
    for (const char* name : {"BatchMatMul", "BatchMatMulV2", "BatchMatMulV3"})
        table.op(name)
            .like("MatMul")
            .cost(cost::matrixProduct("adj_x"))
            .summary(tr("The products of two stacks of matrices."))
            .expansion(batchMatMul);

    table.category(Category::Normalization);
    for (const char* name : {"FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3"}) {
        defineWithShortcut(
            table.op(name)
                .like("BatchNormalization")
                .cost(cost::batchNormalization("is_training"))
                .summary(
                    tr("Normalises each channel by a mean and variance, the batch's own in training, then scales and "
                       "shifts it.")),
            fusedBatchNorm, normalizeInPlace);
    }
}

} // namespace opscope::tf
