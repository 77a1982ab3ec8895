// The ops that draw random numbers. ONNX fixes no generator, so that no two runtimes give the same ones.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/math/reducing.h"
#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

namespace opscope {
namespace {

using kernels::BinaryOp;

/// The standard library's distributions differ between its makers, so only its engine is used.
class Generator {
public:
    /// Throws NotKnown outside a run, even for a node with a seed, so that no draw is folded into a model.
    explicit Generator(const KernelContext& c)
    {
        const uint64_t fresh = c.runtime().nextSeed();
        if (const AttributeValue* seed = c.findAttribute("seed")) {
            const bool isInt = seed->kind() == AttributeKind::Int;
            m_engine.seed(isInt ? static_cast<uint32_t>(seed->toInt()) : std::bit_cast<uint32_t>(seed->toFloat()));
        } else {
            std::seed_seq halves{fresh, fresh >> 32};
            m_engine.seed(halves);
        }
    }

    /// In [0, 1). These are the numbers of numpy's RandomState, with which ONNX's reference drops elements.
    double uniform()
    {
        const auto high = static_cast<double>(m_engine() >> 5);
        return (high * 0x1p26 + static_cast<double>(m_engine() >> 6)) * 0x1p-53;
    }

    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

private:
    std::mt19937 m_engine;
};

/// A float64 tensor of the first output's shape.
Tensor draw(const KernelContext& c, const std::function<double(Generator&)>& next = &Generator::uniform)
{
    Generator generator(c);
    Tensor numbers(DType::Float64, c.outputShape(0));
    for (double& number : numbers.mutableValues<double>()) {
        checkCancelled();
        number = next(generator);
    }
    return numbers;
}

void shapedRule(ShapeContext& c)
{
    c.setType(0, c.attribute("dtype").toType());
    c.setShape(0, toDims(c.ints("shape")));
}

void likeRule(ShapeContext& c)
{
    c.setType(0, c.hasAttribute("dtype") ? c.attribute("dtype").toType() : c.input(0).dtype);
    sameShape(c);
}

void uniform(KernelContext& c)
{
    const DType dtype = c.outputFact(0).type();
    const double low = c.real("low");
    const double high = c.real("high");
    const Tensor numbers = castTensor(draw(c, [=](Generator& g) { return low + (high - low) * g.uniform(); }), dtype);
    // Rounding to a narrower type must not reach the upper limit.
    const Tensor reached = applyBinary(BinaryOp::Equal, numbers, Tensor::fromDoubles(dtype, {}, {high}));
    c.setOutput(0, selectTensor(reached, Tensor::fromDoubles(dtype, {}, {low}), numbers));
}

void normal(KernelContext& c)
{
    const double mean = c.real("mean");
    const double scale = c.real("scale");
    c.setOutput(0,
                castTensor(draw(c, [=](Generator& g) { return mean + scale * g.normal(); }), c.outputFact(0).type()));
}

void bernoulli(KernelContext& c)
{
    const Tensor hits = applyBinary(BinaryOp::Less, draw(c), castTensor(c.input(0), DType::Float64));
    c.setOutput(0, castTensor(hits, c.outputFact(0).type()));
}

void multinomialRule(ShapeContext& c)
{
    c.setType(0, c.attribute("dtype").toType());
    c.setShape(0, {Dim(), c.integer("sample_size")});
    requireRank(c, 0, 2);
    c.setShape(0, {c.input(0).dim(0), c.integer("sample_size")});
}

void multinomial(KernelContext& c)
{
    const Tensor logits = castTensor(c.input(0), DType::Float64);
    const Tensor shifted =
        applyBinary(BinaryOp::Subtract, logits, reduceTensor(kernels::Reduction::Maximum, logits, {1}));
    const Tensor weights = applyUnary(kernels::UnaryOp::Exp, shifted);
    const int64_t classes = logits.dim(1);
    Tensor samples = draw(c);
    std::vector<double> bounds(classes);
    for (int64_t row = 0; row < logits.dim(0); ++row) {
        const std::span<const double> rowWeights = weights.values<double>().subspan(row * classes, classes);
        std::partial_sum(rowWeights.begin(), rowWeights.end(), bounds.begin());
        if (bounds.empty() || std::isnan(bounds.back()))
            throw Invalid(tr("row %1 of the input describes no distribution", row));
        for (double& sample : samples.mutableValues<double>().subspan(row * samples.dim(1), samples.dim(1)))
            sample = std::upper_bound(bounds.begin(), bounds.end() - 1, sample * bounds.back()) - bounds.begin();
    }
    c.setOutput(0, castTensor(samples, c.outputFact(0).type()));
}

double dropRatio(const OpContext& c)
{
    if (!c.has(2) || c.fact(2).tensor().toInt() == 0)
        return 0;
    const double ratio = c.has(1) ? c.fact(1).tensor().toDouble() : 0.5;
    if (!(ratio >= 0 && ratio < 1))
        throw Invalid(tr("the ratio is %1, but must be at least 0 and less than 1", ratio));
    return ratio;
}

void dropoutRule(ShapeContext& c)
{
    sameShape(c);
    c.setShape(1, c.input(0).dims());
    if (dropRatio(c) == 0)
        c.setOutput(0, c.input(0));
}

void dropout(KernelContext& c)
{
    const double ratio = dropRatio(c);
    if (ratio == 0)
        return c.setOutput(1, broadcastTensor(Tensor::scalar(true), c.input(0).shape()));
    const Tensor x = widened(c.input(0));
    const Tensor kept = applyBinary(BinaryOp::GreaterOrEqual, draw(c), Tensor::scalar(ratio));
    const Tensor factors =
        selectTensor(kept, Tensor::fromDoubles(x.dtype(), {}, {1 / (1 - ratio)}), Tensor::zeros(x.dtype(), {}));
    c.setOutput(0, castTensor(applyBinary(BinaryOp::Multiply, x, factors), c.input(0).dtype()));
    c.setOutput(1, kept);
}

/// Up to version 6 the node says whether it trains; from 7 to 11 it cannot. Up to 9 the mask has the data's type.
void dropoutWithAttributes(Expander& e)
{
    Terms inputs{e.input(0)};
    if (e.integer("is_test", 1) == 0)
        inputs = {e.input(0), e.scalar(e.real("ratio"), DType::Float32), e.scalar(1, DType::Bool)};
    const Terms results = e.ops("Dropout", inputs, {}, e.wants(1) ? 2 : 1);
    e.setOutput(0, results[0]);
    if (e.wants(1))
        e.setOutput(1, e.version() < 10 ? cast(results[1], e.input(0).dtype()) : results[1]);
}

} // namespace

void defineRandomOps(OpTable& table)
{
    table.category(Category::Data);
    table.op("RandomUniform").traits({Trait::Random}).ambiguity(seedInLoop).rule(shapedRule).kernel(uniform);
    table.op("RandomUniformLike").traits({Trait::Random}).ambiguity(seedInLoop).rule(likeRule).kernel(uniform);
    table.op("RandomNormal").traits({Trait::Random}).ambiguity(seedInLoop).rule(shapedRule).kernel(normal);
    table.op("RandomNormalLike").traits({Trait::Random}).ambiguity(seedInLoop).rule(likeRule).kernel(normal);
    table.op("Bernoulli", 15).traits({Trait::Random}).ambiguity(seedInLoop).rule(likeRule).kernel(bernoulli);
    table.op("Multinomial", 7).traits({Trait::Random}).ambiguity(seedInLoop).rule(multinomialRule).kernel(multinomial);

    // Not marked Random: outside training, where nearly every file has it, it passes its input on.
    table.op("Dropout", 1, 11).expansion(dropoutWithAttributes);
    table.op("Dropout", 12).cost(cost::perResult(0)).ambiguity(seedInLoop).rule(dropoutRule).kernel(dropout);
}

} // namespace opscope
