// Ops that prepare features: they scale, fill in, pick and join them.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/lists.h"
#include "core/dialects/onnx/ops/ml/scoring.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>

namespace opscope::ml {
namespace {

using kernels::BinaryOp;

/// A list with one entry, or one for each feature of `x`, in the type of `x`.
Tensor perFeature(const OpContext& c, const Tensor& x, const char* name)
{
    const Tensor list = castTensor(requiredList(c, {name}), x.dtype());
    if (list.size() != 1 && list.size() != x.dim(-1))
        throw Invalid(tr("the attribute “%1” has %2 entries, but there are %3 features", name, list.size(), x.dim(-1)));
    return list.size() == 1 ? list.reshaped({}) : list;
}

void scalerKernel(KernelContext& c)
{
    Tensor x = c.input(0).dtype() == DType::Float64 ? c.input(0) : castTensor(c.input(0), DType::Float32);
    if (c.hasAttribute("offset"))
        x = applyBinary(BinaryOp::Subtract, x, perFeature(c, x, "offset"));
    if (c.hasAttribute("scale"))
        x = applyBinary(BinaryOp::Multiply, x, perFeature(c, x, "scale"));
    c.setOutput(0, castTensor(x, DType::Float32));
}

void imputerKernel(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const bool hasFloats = isFloat(x.dtype());
    const Tensor replaced = requiredList(c, {hasFloats ? "replaced_value_float" : "replaced_value_int64"});
    const Tensor isMissing = std::isnan(replaced.toDouble())
                                 ? applyUnary(kernels::UnaryOp::IsNaN, x)
                                 : applyBinary(BinaryOp::Equal, x, castTensor(replaced, x.dtype()).reshaped({}));
    const Tensor imputed = perFeature(c, x, hasFloats ? "imputed_value_floats" : "imputed_value_int64s");
    c.setOutput(0, selectTensor(isMissing, imputed, x));
}

void binarizerKernel(KernelContext& c)
{
    const double threshold = c.real("threshold");
    std::vector<double> numbers = c.input(0).toDoubles();
    for (double& number : numbers)
        number = number > threshold ? 1 : 0;
    c.setOutput(0, Tensor::fromDoubles(c.input(0).dtype(), c.input(0).shape(), numbers));
}

void normalizerKernel(KernelContext& c)
{
    const size_t norm = c.choice("norm", {"MAX", "L1", "L2"});
    scoreRows(c, 0, [norm](Row features, Scores normalized) {
        double size = norm == 0 ? -std::numeric_limits<double>::infinity() : 0;
        for (const double x : features)
            size = norm == 0 ? std::max(size, x) : size + (norm == 1 ? std::abs(x) : x * x);
        size = norm == 2 ? std::sqrt(size) : size;
        std::ranges::transform(features, normalized.begin(), [size](double x) { return size == 0 ? x : x / size; });
    });
}

void extractorRule(ShapeContext& c)
{
    Dims dims = c.input(0).dims();
    if (dims.empty())
        throw Invalid(tr("a scalar has no features to pick"));
    dims.back() = c.input(1).shape ? product(c.input(1).dims()) : Dim();
    if (dims.size() == 1)
        dims.insert(dims.begin(), 1);
    c.setShape(0, std::move(dims));
}

void extractorKernel(KernelContext& c)
{
    const Ints indices = c.input(1).toInts();
    if (!indices.empty() && std::ranges::min(indices) < 0)
        throw Invalid(tr("there is no feature %1", std::ranges::min(indices)));
    c.setOutput(0, gatherTensor(c.input(0), c.input(0).rank() - 1, indices).reshaped(c.outputShape(0)));
}

void vectorizerRule(ShapeContext& c)
{
    Dim width = 0;
    for (const int64_t size : integerList(c, "inputdimensions", c.inputCount())) {
        if (size < 0)
            c.refuseAttribute("inputdimensions");
        width = width + size;
    }
    Dim rows;
    for (const Fact& input : c.inputs())
        rows = mergeDims(rows, rowCount(input));
    c.setShape(0, {rows, width});
}

/// An input that is wider than stated is cut, and one that is narrower is filled up with zeros.
void vectorizerKernel(KernelContext& c)
{
    const Ints& widths = c.ints("inputdimensions");
    const int64_t rows = c.outputShape(0).front();
    std::vector<Tensor> parts;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        const int64_t width = c.input(i).dim(-1);
        const Tensor part = castTensor(c.input(i), DType::Float32).reshaped({rows, width});
        parts.push_back(sliceTensor(part, 1, 0, std::min(width, widths[i])));
        parts.push_back(Tensor::zeros(DType::Float32, {rows, widths[i] - parts.back().dim(1)}));
    }
    c.setOutput(0, concatTensors(parts, 1));
}

} // namespace

void definePreprocessors(OpTable& table)
{
    table.category(Category::Normalization);
    table.add(domain, "Scaler").rule(sameShape).kernel(scalerKernel);
    table.add(domain, "Normalizer").rule(sameShape).kernel(normalizerKernel);

    table.category(Category::Data);
    table.add(domain, "Imputer").rule(sameShape).kernel(imputerKernel);
    table.add(domain, "Binarizer").rule(sameShape).kernel(binarizerKernel);
    table.add(domain, "ArrayFeatureExtractor").rule(extractorRule).kernel(extractorKernel);
    table.add(domain, "FeatureVectorizer").cost(cost::unknown).rule(vectorizerRule).kernel(vectorizerKernel);
}

} // namespace opscope::ml
