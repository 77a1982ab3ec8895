// Windows, Fourier transforms and mel filters, all computed in float64. The last axis of a signal holds its real part
// and, if it has size 2, its imaginary part.

#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/kernels/signal/fourier.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace opscope {
namespace {

using Complex = std::complex<double>;

void windowRule(ShapeContext& c)
{
    c.setType(0, c.attribute("output_datatype").toType());
    c.setShape(0, {onlyElement(c.input(0))});
}

/// The window a - b cos(x) + c cos(2x) over one period.
Kernel cosineWindow(double a, double b, double c)
{
    return [=](KernelContext& context) {
        const int64_t period = context.input(0).toInt() - (context.flag("periodic") ? 0 : 1);
        const auto weight = [=](int64_t position) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(position) / static_cast<double>(period);
            return a - b * std::cos(angle) + c * std::cos(2 * angle);
        };
        const Tensor window =
            mapTensors(kernels::mapLoop<int64_t>(weight), {positionsIn(context.outputShape(0))}, DType::Float64);
        context.setOutput(0, castTensor(window, context.outputFact(0).type()));
    };
}

void checkSignal(const OpContext& c)
{
    const Fact& x = c.fact(0);
    if (x.rank() < 2 || (x.dim(-1).differsFrom(1) && x.dim(-1).differsFrom(2)))
        throw Invalid(tr("the last axis of a signal must have size 1 or 2, but the shape is %1", x.dims()));
    if (c.flag("onesided") && !c.flag("inverse") && x.dim(-1) == 2)
        throw Invalid(tr("a complex signal has no one-sided transform"));
}

Dim positive(Dim length, const char* name)
{
    if (length.isNumber() && length.number() < 1)
        throw Invalid(tr("%1 is %2, but must be positive", name, length));
    return length;
}

Dim binCount(const OpContext& c, const Dim& length)
{
    return c.flag("onesided") ? floorDivide(length, 2) + 1 : length;
}

/// A signal of shape ... × samples × parts as rows of complex numbers, cut or padded with zeros to `length`.
Tensor complexRows(const Tensor& signal, int64_t length)
{
    Shape shape = signal.shape();
    shape.pop_back();
    shape.back() = length;
    Tensor rows = Tensor::zeros(DType::Complex128, shape);
    const Tensor parts =
        castTensor(sliceTensor(signal, signal.rank() - 2, 0, std::min(length, signal.dim(-2))), DType::Float64);
    shape.push_back(2);
    kernels::copyStrided(DType::Float64, parts.shape(), parts.data(), {stridesOf(parts.shape())}, rows.mutableData(),
                         {stridesOf(shape)});
    return rows;
}

/// The transforms of complex rows, as a signal of `count` samples with this many parts.
Tensor transformed(const Tensor& rows, bool inverse, int64_t count, int64_t parts)
{
    Shape shape = rows.shape();
    shape.push_back(2);
    Tensor result(DType::Float64, shape);
    kernels::fourier(inverse, rows.size() / rows.dim(-1), rows.dim(-1), rows.values<Complex>().data(),
                     static_cast<Complex*>(result.mutableData()));
    return sliceTensor(sliceTensor(result, rows.rank() - 1, 0, count), rows.rank(), 0, parts);
}

int64_t transformAxis(const OpContext& c)
{
    const int64_t given = c.has(2) ? onlyElement(c.fact(2)).number() : -2;
    const int64_t axis = normalizeAxis(given, c.fact(0).rank());
    if (axis == c.fact(0).rank() - 1)
        throw Invalid(tr("axis %1 holds the parts of complex numbers, and cannot be transformed", given));
    return axis;
}

/// Whether half a spectrum goes in, and a real signal comes out.
bool restoresRealSignal(const OpContext& c)
{
    return c.flag("inverse") && c.flag("onesided");
}

Dim transformLength(const OpContext& c)
{
    const Dim& size = c.fact(0).dim(transformAxis(c));
    return positive(c.has(1) ? onlyElement(c.fact(1)) : (restoresRealSignal(c) ? 2 * (size - 1) : size), "dft_length");
}

void transformRule(ShapeContext& c)
{
    checkSignal(c);
    Dims shape = c.input(0).dims();
    c.setShape(0, Dims(shape.size()));
    shape[transformAxis(c)] = restoresRealSignal(c) ? transformLength(c) : binCount(c, transformLength(c));
    shape.back() = restoresRealSignal(c) ? 1 : 2;
    c.setShape(0, shape);
}

void transform(KernelContext& c)
{
    const int64_t axis = transformAxis(c);
    const int64_t samplesAxis = c.input(0).rank() - 2;
    const int64_t length = transformLength(c).number();
    Tensor rows = complexRows(moveAxis(c.input(0), axis, samplesAxis), length);
    if (restoresRealSignal(c)) {
        const std::span<Complex> bins = rows.mutableValues<Complex>();
        for (int64_t first = 0; first < rows.size(); first += length) {
            for (int64_t bin = length / 2 + 1; bin < length; ++bin)
                bins[first + bin] = std::conj(bins[first + length - bin]);
        }
    }
    const Shape shape = c.outputShape(0);
    const Tensor result = transformed(rows, c.flag("inverse"), shape[axis], shape.back());
    c.setOutput(0, moveAxis(castTensor(result, c.input(0).dtype()), samplesAxis, axis));
}

void transformWithAttribute(Expander& e)
{
    upgrade(e, {e.input(0), e.optionalInput(1), e.index(e.integer("axis"))}, e.forward({"inverse", "onesided"}), 20);
}

Dim frameLength(const OpContext& c)
{
    if (!c.has(2) && !c.has(3))
        return positive(c.fact(0).dim(1), "frame_length");
    const Dim windowLength = c.has(2) ? product(c.fact(2).shape.value_or(Dims(1))) : Dim();
    return positive(mergeDims(windowLength, c.has(3) ? onlyElement(c.fact(3)) : Dim()), "frame_length");
}

/// PyTorch exports a real signal without the axis of its parts, and ONNX Runtime takes that.
Dims signalShape(const OpContext& c)
{
    Dims shape = c.fact(0).dims();
    if (shape.size() == 2)
        shape.emplace_back(1);
    return shape;
}

void shortTimeRule(ShapeContext& c)
{
    c.setShape(0, {Dim(), Dim(), Dim(), 2});
    if (c.input(0).rank() != 2) {
        requireRank(c, 0, 3);
        checkSignal(c);
    }
    const Dim length = frameLength(c);
    const Dim spare = c.input(0).dim(1) - length;
    if ((-1 - spare).isNonNegative())
        throw Invalid(tr("a frame of length %1 does not fit a signal of length %2", length, c.input(0).dim(1)));
    const Dim frames = floorDivide(spare, positive(onlyElement(c.input(1)), "frame_step")) + 1;
    c.setShape(0, {c.input(0).dim(0), frames, binCount(c, length), 2});
}

void shortTime(KernelContext& c)
{
    const Tensor x = castTensor(c.input(0), DType::Float64).reshaped(toShape(signalShape(c)));
    const Shape shape = c.outputShape(0);
    const int64_t length = frameLength(c).number();
    const int64_t parts = x.dim(2);
    const int64_t step = shape[1] > 1 ? c.input(1).toInt() : 0;
    Tensor frames = stridedCopy(x, {shape[0], shape[1], length, parts}, {{x.dim(1) * parts, step * parts, parts, 1}});
    if (c.has(2))
        frames =
            applyBinary(kernels::BinaryOp::Multiply, frames, castTensor(c.input(2), x.dtype()).reshaped({length, 1}));
    c.setOutput(0, castTensor(transformed(complexRows(frames, length), false, shape[2], 2), c.input(0).dtype()));
}

void melRule(ShapeContext& c)
{
    c.setType(0, c.attribute("output_datatype").toType());
    c.setShape(0, {floorDivide(positive(onlyElement(c.input(1)), "dft_length"), 2) + 1, onlyElement(c.input(0))});
}

/// The bin of the spectrum in which one of the triangles' corners lies. The standard leaves their spacing and rounding
/// to its reference implementation, which ONNX Runtime follows too.
int64_t cornerBin(const KernelContext& c, int64_t corner)
{
    const auto number = [&](size_t input) { return c.input(input).toDouble(); };
    const auto mel = [](double hertz) { return 2595 * std::log10(1 + hertz / 700); };
    const double step = (mel(number(4)) - mel(number(3))) / (number(0) + 2);
    const double hertz = 700 * (std::pow(10, (static_cast<double>(corner) * step + mel(number(3))) / 2595) - 1);
    const double bin = std::floor((number(1) + 1) * hertz / number(2));
    if (!(step >= 0 && bin >= 0 && bin <= number(1) / 2))
        throw Invalid(tr("the band from %1 to %2 Hz does not lie within the spectrum", number(3), number(4)));
    return static_cast<int64_t>(bin);
}

void melWeights(KernelContext& c)
{
    Tensor matrix = Tensor::zeros(DType::Float64, c.outputShape(0));
    const std::span<double> weights = matrix.mutableValues<double>();
    const int64_t bands = matrix.dim(1);
    for (int64_t band = 0; band < bands; ++band) {
        const int64_t peak = cornerBin(c, band + 1);
        weights[peak * bands + band] = 1;
        for (const int64_t foot : {cornerBin(c, band), cornerBin(c, band + 2)}) {
            for (int64_t bin = std::min(foot, peak) + 1; bin < std::max(foot, peak); ++bin)
                weights[bin * bands + band] = static_cast<double>(bin - foot) / static_cast<double>(peak - foot);
        }
    }
    c.setOutput(0, castTensor(matrix, c.outputFact(0).type()));
}

} // namespace

void defineSignalOps(OpTable& table)
{
    table.category(Category::Math);
    table.op("HannWindow", 17).rule(windowRule).kernel(cosineWindow(0.5, 0.5, 0));
    table.op("HammingWindow", 17).rule(windowRule).kernel(cosineWindow(25.0 / 46, 21.0 / 46, 0));
    table.op("BlackmanWindow", 17).rule(windowRule).kernel(cosineWindow(0.42, 0.5, 0.08));
    table.op("DFT", 17, 19).expansion(transformWithAttribute);
    table.op("DFT", 20).rule(transformRule).kernel(transform);
    table.op("STFT", 17).roles({Role::Filters}).rule(shortTimeRule).kernel(shortTime);
    table.op("MelWeightMatrix", 17).rule(melRule).kernel(melWeights);
}

} // namespace opscope
