// Random ops. They draw from TensorFlow's generator in its order, so stateless and seeded ones give its numbers.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/kernels/signal/philox.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace opscope::tf {
namespace {

using kernels::Philox;

/// Makes a node's generator. A seeded node moves on by `blocks` each time that it runs.
using Source = std::function<Philox(const KernelContext&, int64_t blocks)>;

/// TensorFlow sets this many words aside for each number that it may have to draw again.
constexpr int64_t spareWords = 256;
constexpr int philoxAlgorithm = 1;

Philox fromAttributes(const KernelContext& c, int64_t blocks)
{
    const auto seed = static_cast<uint64_t>(c.integer("seed"));
    const auto seed2 = static_cast<uint64_t>(c.integer("seed2"));
    if (seed == 0 && seed2 == 0)
        return {c.runtime().nextSeed(), {}};
    // Each call of a function has a generator of its own, and so repeats the numbers of the others.
    uint64_t& used = c.runtime().drawCount();
    return {seed, {std::exchange(used, used + static_cast<uint64_t>(blocks)), seed2}};
}

/// The key, and the high half of the counter.
std::array<uint64_t, 2> scrambledSeed(const KernelContext& c, size_t input)
{
    requireShape(c, input, {2});
    const auto half = [&](int index) { return static_cast<uint64_t>(c.input(input).intAt(index)); };
    Philox mixer(0x02461e293ec8f720, {half(0), half(1)});
    return {mixer.longWord(), mixer.longWord()};
}

Source fromSeed(size_t input)
{
    return [input](const KernelContext& c, int64_t) {
        const std::array<uint64_t, 2> seed = scrambledSeed(c, input);
        return Philox(seed[0], {0, seed[1]});
    };
}

Philox fromKeyAndCounter(const KernelContext& c, int64_t)
{
    constexpr int anyAlgorithm = 3;
    if (const int64_t algorithm = c.input(3).toInt(); algorithm != philoxAlgorithm && algorithm != anyAlgorithm)
        throw Unsupported(tr("of the generators only Philox is supported, and not number %1", algorithm));
    const std::span<const uint64_t> counter = c.input(2).values<uint64_t>();
    if (c.input(1).size() != 1 || counter.size() < 2)
        throw Invalid(tr("Philox needs a key of one number and a counter of two"));
    return {c.input(1).values<uint64_t>().front(), {counter[0], counter[1]}};
}

using Distribution = Tensor (*)(const KernelContext&, Philox);

int digitsOf(DType dtype)
{
    switch (dtype) {
    case DType::BFloat16: return 7;
    case DType::Float16: return 10;
    case DType::Float32: return 23;
    default: return 52;
    }
}

Tensor uniform(const KernelContext& c, Philox generator)
{
    Tensor numbers(DType::Float64, c.outputShape(0));
    const int digits = digitsOf(c.outputFact(0).type());
    std::ranges::generate(numbers.mutableValues<double>(), [&] { return generator.uniform(digits); });
    return numbers;
}

/// Fills `numbers` with the next normal ones that lie within `limit`.
void drawNormals(Philox& generator, bool isWide, double limit, std::span<double> numbers)
{
    for (size_t next = 0; next < numbers.size();) {
        for (const double number : generator.normals(isWide)) {
            if (std::abs(number) < limit && next < numbers.size())
                numbers[next++] = number;
        }
    }
}

Tensor normal(const KernelContext& c, Philox generator)
{
    Tensor numbers(DType::Float64, c.outputShape(0));
    drawNormals(generator, c.outputFact(0).type() == DType::Float64, HUGE_VAL, numbers.mutableValues<double>());
    return numbers;
}

Tensor truncatedNormal(const KernelContext& c, Philox first)
{
    Tensor numbers(DType::Float64, c.outputShape(0));
    const bool isWide = c.outputFact(0).type() == DType::Float64;
    const int64_t group = isWide ? 2 : 4;
    for (int64_t i = 0; i < numbers.size(); i += group) {
        Philox generator = first.skipped(i * spareWords / 4);
        drawNormals(generator, isWide, 2,
                    numbers.mutableValues<double>().subspan(i, std::min(group, numbers.size() - i)));
    }
    return numbers;
}

Tensor anyIntegers(const KernelContext& c, Philox generator)
{
    Tensor numbers(DType::UInt64, c.outputShape(0));
    const bool isWide = bitWidth(c.outputFact(0).type()) > 32;
    std::ranges::generate(numbers.mutableValues<uint64_t>(),
                          [&] { return isWide ? generator.longWord() : generator.word(); });
    return numbers;
}

/// The bounds are the last two inputs.
Tensor boundedIntegers(const KernelContext& c, Philox generator)
{
    const Tensor& low = c.input(c.inputCount() - 2);
    const Tensor& high = c.input(c.inputCount() - 1);
    Tensor numbers = anyIntegers(c, generator);
    const auto first = static_cast<uint64_t>(low.toInt());
    const auto end = static_cast<uint64_t>(high.toInt());
    if (numbers.size() > 0 && (isSignedInteger(low.dtype()) ? low.toInt() >= high.toInt() : first >= end))
        throw Invalid(tr("the range from %1 to %2 is empty", low.textAt(0), high.textAt(0)));
    for (uint64_t& number : numbers.mutableValues<uint64_t>())
        number = first + number % (end - first);
    return numbers;
}

void shapedRule(ShapeContext& c)
{
    dimsOfRank(c, 0, 1);
    c.setShape(0, c.input(0).contents());
}

Kernel drawing(Source source, Distribution distribution)
{
    return [source = std::move(source), distribution](KernelContext& c) {
        const Philox generator = source(c, c.output(0).size() * spareWords);
        c.setOutput(0, castTensor(distribution(c, generator), c.outputFact(0).type()));
    };
}

void multinomialRule(ShapeContext& c)
{
    c.setShape(0, {dimsOfRank(c, 0, 2)[0], onlyElement(c.input(1))});
}

/// A logit that is not finite is never drawn; a row of such gives the number of classes.
Kernel multinomial(Source source)
{
    return [source = std::move(source)](KernelContext& c) {
        const Tensor logits = castTensor(c.input(0), DType::Float64);
        Tensor samples(DType::Int64, c.outputShape(0));
        const int64_t count = samples.dim(1);
        const int64_t classes = logits.dim(1);
        if (classes == 0)
            throw Invalid(tr("there are no classes to draw from"));
        Philox generator = source(c, logits.dim(0) * ((count + 3) / 4 * 4) * 2 * spareWords);
        std::vector<double> bounds(classes);
        for (int64_t row = 0; row < logits.dim(0); ++row) {
            checkCancelled();
            const auto finite = [](double logit) { return std::isfinite(logit) ? logit : -HUGE_VAL; };
            std::ranges::transform(logits.values<double>().subspan(row * classes, classes), bounds.begin(), finite);
            const double largest = std::max(std::ranges::max(bounds), std::numeric_limits<double>::lowest());
            double total = 0;
            for (double& bound : bounds)
                bound = total += std::exp(bound - largest);
            for (int64_t& sample : samples.mutableValues<int64_t>().subspan(row * count, count))
                sample = std::ranges::upper_bound(bounds, generator.uniform(52) * total) - bounds.begin();
        }
        c.setOutput(0, castTensor(samples, c.outputFact(0).type()));
    };
}

Kernel shuffle(Source source)
{
    return [source = std::move(source)](KernelContext& c) {
        const Tensor& x = c.input(0);
        if (x.size() <= 1)
            return c.setOutput(0, x);
        Ints order = countUp(0, x.dim(0));
        Philox generator = source(c, (x.dim(0) + 2) / 4);
        for (size_t i = 0; i + 1 < order.size(); ++i)
            std::swap(order[i], order[i + generator.word() % (order.size() - i)]);
        c.setOutput(0, gatherTensor(x, 0, order));
    };
}

/// ONNX's seed is a float. It keeps a seeded model repeatable, though with other numbers.
Attributes seedInOnnx(const Expander& e)
{
    const auto seed = static_cast<uint64_t>(e.integer("seed"));
    const auto seed2 = static_cast<uint64_t>(e.integer("seed2"));
    if (seed == 0 && seed2 == 0)
        return {};
    constexpr int spareBits = 8;
    return {{"seed", static_cast<float>(Philox(seed, {0, seed2}).word() >> spareBits)}};
}

Term drawnInOnnx(Expander& e, const char* op, DType dtype)
{
    return e.op(op, {filled(e.scalar(0, dtype), indexVector(e.input(0)))}, seedInOnnx(e));
}

void uniformInOnnx(Expander& e)
{
    const DType dtype = e.attribute("dtype").toType();
    const Term numbers = drawnInOnnx(e, "RandomUniformLike", computeType(dtype));
    // Rounding to a narrower type must not reach 1.
    const double levels = std::ldexp(1, digitsOf(dtype));
    e.setOutput(0, isSmallFloat(dtype) ? cast(unary("Floor", numbers * levels) / levels, dtype) : numbers);
}

void normalInOnnx(Expander& e)
{
    const DType dtype = e.attribute("dtype").toType();
    e.setOutput(0, cast(drawnInOnnx(e, "RandomNormalLike", computeType(dtype)), dtype));
}

void integersInOnnx(Expander& e)
{
    const Term width = cast(e.input(2), DType::Float64) - cast(e.input(1), DType::Float64);
    const Term offsets = unary("Floor", drawnInOnnx(e, "RandomUniformLike", DType::Float64) * width);
    e.setOutput(0, e.input(1) + cast(offsets, e.input(1).dtype()));
}

void multinomialInOnnx(Expander& e)
{
    Attributes attributes = seedInOnnx(e);
    attributes.push_back({"sample_size", e.input(1).tensor().toInt()});
    attributes.push_back({"dtype", static_cast<int64_t>(e.attribute("output_dtype").toType())});
    e.setOutput(0, e.op("Multinomial", {asFloat(e.input(0))}, attributes));
}

void defineSeeded(OpTable& table)
{
    const auto define = [&](const char* name, const std::string& what, ShapeRule rule, Kernel kernel) {
        return table.op(name)
            .summary(
                tr("%1 With a seed they are those of TensorFlow's first run; a converted model draws others.", what))
            .traits({Trait::Random})
            .rule(std::move(rule))
            .kernel(std::move(kernel));
    };
    define("RandomUniform", tr("Random numbers from 0 up to 1."), shapedRule, drawing(fromAttributes, uniform))
        .expansion(uniformInOnnx);
    define("RandomStandardNormal", tr("Normally distributed numbers."), shapedRule, drawing(fromAttributes, normal))
        .expansion(normalInOnnx);
    define("RandomUniformInt", tr("Random integers in a range."), shapedRule, drawing(fromAttributes, boundedIntegers))
        .expansion(integersInOnnx);
    define("TruncatedNormal", tr("Normally distributed numbers between -2 and 2."), shapedRule,
           drawing(fromAttributes, truncatedNormal));
    define("Multinomial", tr("Classes drawn by each row's softmax."), multinomialRule, multinomial(fromAttributes))
        .expansion(multinomialInOnnx);
    define("RandomShuffle", tr("The rows in a random order."), sameShape, shuffle(fromAttributes));
}

void defineStateless(OpTable& table)
{
    const auto define = [&](const std::string& name, const std::string& what, ShapeRule rule, Kernel kernel) {
        table.op("Stateless" + name)
            .summary(tr("%1 They follow from the inputs, as in TensorFlow.", what))
            .rule(std::move(rule))
            .kernel(std::move(kernel));
    };
    const auto bothVersions = [&](const std::string& name, const std::string& what, Distribution distribution) {
        define(name, what, shapedRule, drawing(fromSeed(1), distribution));
        define(name + "V2", what, shapedRule, drawing(fromKeyAndCounter, distribution));
    };
    bothVersions("RandomUniform", tr("Random numbers from 0 up to 1."), uniform);
    bothVersions("RandomNormal", tr("Normally distributed numbers."), normal);
    bothVersions("TruncatedNormal", tr("Normally distributed numbers between -2 and 2."), truncatedNormal);
    bothVersions("RandomUniformInt", tr("Random integers in a range."), boundedIntegers);
    bothVersions("RandomUniformFullInt", tr("Random integers over the whole type."), anyIntegers);
    define("Multinomial", tr("Classes drawn by each row's softmax."), multinomialRule, multinomial(fromSeed(2)));
    define("Shuffle", tr("The rows in a random order."), sameShape, shuffle(fromKeyAndCounter));

    for (const char* name : {"StatelessRandomGetKeyCounter", "StatelessRandomGetKeyCounterAlg"}) {
        table.op(name)
            .summary(tr("The key and counter of a generator, scrambled from a seed."))
            .rule([](ShapeContext& c) {
                c.setShape(0, {1});
                c.setShape(1, {2});
                c.setShape(2, {});
            })
            .kernel([](KernelContext& c) {
                const std::array<uint64_t, 2> seed = scrambledSeed(c, 0);
                c.setOutputs({Tensor::of<uint64_t>({1}, {seed[0]}), Tensor::of<uint64_t>({2}, {0, seed[1]}),
                              Tensor::scalar(philoxAlgorithm)});
            });
    }
    table.op("StatelessRandomGetAlg")
        .summary(tr("The number of the generator to use: Philox."))
        .expansion([](Expander& e) { e.setOutput(0, e.scalar(philoxAlgorithm, DType::Int32)); });
}

} // namespace

void defineRandomOps(OpTable& table)
{
    table.category(Category::Data);
    defineSeeded(table);
    defineStateless(table);
}

} // namespace opscope::tf
