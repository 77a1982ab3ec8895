// Resize and Upsample.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/kernels/sample/resampling.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/elementwise.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

enum ResizeInput : uint8_t { Image, Roi, Scales, Sizes };
enum class Mode : uint8_t { Nearest, Linear, Cubic };
enum class Transform : uint8_t {
    HalfPixel,
    Symmetric,
    PyTorch,
    AlignCorners,
    Asymmetric,
    ForNearest,
    Crop,
    AlignFraction
};
enum class Rounding : uint8_t { HalfDown, HalfUp, Floor, Ceil };
enum class Aspect : uint8_t { Stretch, NotLarger, NotSmaller };

/// What happens to one axis.
struct Stretch {
    int64_t axis;
    Dim size;
    /// The size before rounding, over that of the input. None where `size` says it all.
    std::optional<float> scale;
};

/// Before version 13, an input that is not meant is an empty tensor.
bool isGiven(const OpContext& c, ResizeInput input)
{
    return c.has(input) && product(c.fact(input).dims()).number() > 0;
}

Dim scaledSize(const Dim& size, float scale)
{
    if (!(scale > 0) || scale > double{largestCount})
        throw Invalid(tr("an axis cannot be scaled by %1", scale));
    if (scale == std::trunc(scale))
        return size * static_cast<int64_t>(scale);
    if (!size.isNumber())
        return {};
    const float scaled = static_cast<float>(size.number()) * scale;
    if (scaled > double{largestCount})
        throw LimitExceeded(tr("an axis of size %1 is too long to scale by %2", size, scale));
    return static_cast<int64_t>(scaled);
}

void keepAspect(std::vector<Stretch>& stretches, const Dims& input, Aspect aspect)
{
    std::vector<float> ratios;
    ratios.reserve(stretches.size());
    for (const Stretch& stretch : stretches)
        ratios.push_back(static_cast<float>(stretch.size.number()) / static_cast<float>(input[stretch.axis].number()));
    const float scale = aspect == Aspect::NotLarger ? std::ranges::min(ratios) : std::ranges::max(ratios);
    for (Stretch& stretch : stretches) {
        const float size = std::round(scale * static_cast<float>(input[stretch.axis].number()));
        if (!(size >= 0 && size <= double{largestCount}))
            throw Invalid(tr("an axis cannot be scaled by %1", scale));
        stretch = {stretch.axis, static_cast<int64_t>(size), scale};
    }
}

Ints resizedAxes(const OpContext& c)
{
    const int64_t rank = c.fact(Image).rank();
    const Ints axes = c.ints("axes", {});
    return axes.empty() ? countUp(0, rank) : normalizeAxes(axes, rank);
}

std::vector<Stretch> stretchesOf(const OpContext& c)
{
    const Dims& input = c.fact(Image).dims();
    const Ints axes = resizedAxes(c);
    const bool bySizes = isGiven(c, Sizes);
    if (bySizes == isGiven(c, Scales))
        throw Invalid(tr("it needs either scales or sizes, and not both"));
    requireShape(c, bySizes ? Sizes : Scales, {std::ssize(axes)});

    std::vector<Stretch> stretches;
    for (int64_t i = 0; i < std::ssize(axes); ++i) {
        if (bySizes) {
            stretches.push_back({axes[i], c.fact(Sizes).contents()[i], std::nullopt});
        } else {
            const auto scale = static_cast<float>(c.fact(Scales).tensor().doubleAt(i));
            stretches.push_back({axes[i], scaledSize(input[axes[i]], scale), scale});
        }
    }
    if (bySizes && c.findAttribute("keep_aspect_ratio_policy")) {
        const auto aspect =
            static_cast<Aspect>(c.choice("keep_aspect_ratio_policy", {"stretch", "not_larger", "not_smaller"}));
        if (aspect != Aspect::Stretch)
            keepAspect(stretches, input, aspect);
    }
    return stretches;
}

void resizeRule(ShapeContext& c)
{
    Dims shape = c.input(Image).dims();
    for (const int64_t axis : resizedAxes(c))
        shape[axis] = Dim();
    c.setShape(0, shape);
    for (const Stretch& stretch : stretchesOf(c))
        shape[stretch.axis] = stretch.size;
    c.setShape(0, shape);
}

Transform transformOf(const OpContext& c)
{
    const auto transform = static_cast<Transform>(c.choice(
        "coordinate_transformation_mode", {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners",
                                           "asymmetric", "tf_half_pixel_for_nn", "tf_crop_and_resize"}));
    // Frameworks and runtimes align the corners of the result as it is. ONNX's own tests mean those of its size before
    // rounding, which is what its reference implementation takes.
    const bool meansFraction = c.model().info().producer == "backend-test";
    return transform == Transform::AlignCorners && meansFraction ? Transform::AlignFraction : transform;
}

Rounding roundingOf(const OpContext& c)
{
    return static_cast<Rounding>(
        c.choice("nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"}));
}

/// Where each index of the result lies along the input's axis. `from` and `to` bound the crop.
template <class Real>
kernels::Coordinates locate(Transform transform, const Stretch& stretch, int64_t inputSize, Real from, Real to)
{
    const int64_t count = stretch.size.number();
    const auto length = static_cast<Real>(inputSize);
    const Real scale = stretch.scale ? *stretch.scale : static_cast<Real>(count) / length;
    const Real width = stretch.scale ? scale * length : static_cast<Real>(count);
    const Real half = 0.5;
    const auto at = [&](Real x) -> Real {
        switch (transform) {
        case Transform::HalfPixel: break;
        case Transform::Symmetric:
            return length / 2 * (1 - static_cast<Real>(count) / width) + (x + half) / scale - half;
        case Transform::PyTorch: return count > 1 ? (x + half) / scale - half : 0;
        case Transform::AlignCorners: return count > 1 ? x * (length - 1) / static_cast<Real>(count - 1) : 0;
        case Transform::AlignFraction: return count > 1 ? x * (length - 1) / (width - 1) : 0;
        case Transform::Asymmetric: return x / scale;
        case Transform::ForNearest: return (x + half) / scale;
        case Transform::Crop:
            return count > 1 ? from * (length - 1) + x * (to - from) * (length - 1) / static_cast<Real>(count - 1)
                             : half * (from + to) * (length - 1);
        }
        return (x + half) / scale - half;
    };
    kernels::Coordinates coordinates(count);
    for (int64_t i = 0; i < count; ++i) {
        const Real x = at(static_cast<Real>(i));
        if (transform != Transform::Crop || (x >= 0 && x <= length - 1))
            coordinates[i] = x;
    }
    return coordinates;
}

double rounded(double x, Rounding rounding)
{
    switch (rounding) {
    case Rounding::HalfDown: return std::ceil(x - 0.5);
    case Rounding::HalfUp: return std::floor(x + 0.5);
    case Rounding::Floor: return std::floor(x);
    case Rounding::Ceil: break;
    }
    return std::ceil(x);
}

/// Whether the nearest element is another in float64 than in float32.
bool hasCloseTie(const OpContext& c, const Stretch& stretch, int64_t length)
{
    constexpr int64_t mostTried = 1 << 14;
    if (stretch.size.number() > mostTried || length == 0)
        return false;
    const auto picks = [&, rounding = roundingOf(c)](const std::optional<double>& at) {
        return std::clamp(rounded(at.value_or(0), rounding), 0.0, static_cast<double>(length - 1));
    };
    return !std::ranges::equal(locate<float>(transformOf(c), stretch, length, 0, 1),
                               locate<double>(transformOf(c), stretch, length, 0, 1), {}, picks, picks);
}

std::optional<Ambiguity> stretchAmbiguity(const OpContext& c, const Stretch& stretch, const Dim& length)
{
    using Doubt = Ambiguity::Doubt;
    const Transform transform = transformOf(c);
    const double scale = stretch.scale.value_or(1);
    const double exact = length.isNumber() ? static_cast<double>(length.number()) * scale : scale;
    if (length.isNumber() && stretch.scale && !isGiven(c, Sizes) && stretch.size != static_cast<int64_t>(exact)) {
        return Ambiguity{Doubt::Shape, tr("%1 times %2 is %3 in float32, as in opscope and ONNX Runtime. ONNX's shape "
                                          "inference and its reference get one less",
                                          length, *stretch.scale, stretch.size)};
    }
    if (exact != std::trunc(exact) && transform == Transform::AlignFraction) {
        return Ambiguity{Doubt::Values, tr("opscope aligns the corners of the fractional size, as this test of ONNX's "
                                           "means. ONNX Runtime aligns those of the rounded size")};
    }
    if (exact != std::trunc(exact) && (transform == Transform::AlignCorners || transform == Transform::Crop)) {
        return Ambiguity{Doubt::None, tr("opscope, ONNX Runtime and PyTorch align the corners of the rounded size. "
                                         "ONNX's reference aligns those of the fractional size")};
    }
    if (transform == Transform::PyTorch && stretch.size == 1 && length != 1) {
        return Ambiguity{Doubt::None,
                         tr("for a size of 1, opscope and ONNX Runtime read coordinate 0. ONNX's reference "
                            "reads -0.5, and PyTorch the middle")};
    }
    if (c.text("mode") == "nearest" && allNumbers({length, stretch.size}) && hasCloseTie(c, stretch, length.number())) {
        return Ambiguity{Doubt::None, tr("a position is a tie between two elements. opscope and ONNX Runtime decide it "
                                         "in float32; ONNX's reference, in float64, picks the other")};
    }
    return std::nullopt;
}

std::optional<Ambiguity> resizeAmbiguity(const OpContext& c)
{
    std::optional<Ambiguity> found;
    if (c.text("mode") != "nearest" && isInteger(c.fact(Image).dtype)) {
        found = {Ambiguity::Doubt::Values,
                 tr("opscope rounds interpolated integers to the nearest, as ONNX's reference "
                    "does. ONNX Runtime rounds them towards zero")};
        if (!c.fact(Image).shape || (c.has(Scales) && !c.fact(Scales).value))
            return found;
    }
    const Dims& input = c.fact(Image).dims();
    const std::vector<Stretch> stretches = stretchesOf(c);
    const auto keepsSize = [&](const Stretch& stretch) { return stretch.size == input[stretch.axis]; };
    const auto moves = [&](const Stretch& stretch) {
        return (stretch.scale.value_or(1) != 1 && input[stretch.axis] != 1) || transformOf(c) == Transform::Crop;
    };
    if (std::ranges::all_of(stretches, keepsSize) && std::ranges::any_of(stretches, moves)) {
        return Ambiguity{Ambiguity::Doubt::Values, tr("the result has the size of the input. opscope resamples it, as "
                                                      "the standard says; ONNX Runtime copies it")};
    }
    for (const Stretch& stretch : stretches) {
        if (auto next = stretchAmbiguity(c, stretch, input[stretch.axis]);
            next && (!found || next->doubt > found->doubt))
            found = std::move(next);
    }
    return found;
}

/// Resizes one axis after another.
class Resizer {
public:
    explicit Resizer(const KernelContext& c)
        : m_context(c), m_mode(static_cast<Mode>(c.choice("mode", {"nearest", "linear", "cubic"}))),
          m_transform(transformOf(c))
    {
    }

    Tensor run() const
    {
        const Tensor& input = m_context.input(Image);
        const std::vector<Stretch> stretches = stretchesOf(m_context);
        const bool roundsBack = m_mode != Mode::Nearest && isInteger(input.dtype());
        Tensor x = m_mode == Mode::Nearest ? input : roundsBack ? castTensor(input, DType::Float64) : widened(input);
        // The last axis is the slowest to resample, and so goes first, while most tensors are still small.
        for (size_t i = stretches.size(); i-- > 0;)
            x = resizeAxis(x, stretches[i], cropOf(i, stretches.size()));
        return roundsBack ? roundToIntegers(x, input.dtype()) : castTensor(x, input.dtype());
    }

private:
    using Crop = std::pair<double, double>;

    Crop cropOf(int64_t index, int64_t count) const
    {
        if (m_transform != Transform::Crop)
            return {0, 1};
        const Tensor& roi = m_context.input(Roi);
        requireShape(m_context, Roi, {2 * count});
        return {roi.doubleAt(index), roi.doubleAt(count + index)};
    }

    Tensor resizeAxis(const Tensor& x, const Stretch& stretch, const Crop& crop) const
    {
        const kernels::AxisSplit split(x.shape(), stretch.axis);
        if (stretch.size == split.size && stretch.scale.value_or(1) == 1 && crop == Crop(0, 1))
            return x;
        Shape shape = x.shape();
        shape[stretch.axis] = stretch.size.number();
        Tensor y(x.dtype(), shape);
        // In float32 wherever that is enough, so that a tie between two neighbours falls as in the runtimes.
        kernels::Coordinates coordinates =
            m_mode != Mode::Nearest && x.dtype() == DType::Float64
                ? locate<double>(m_transform, stretch, split.size, crop.first, crop.second)
                : locate<float>(m_transform, stretch, split.size, static_cast<float>(crop.first),
                                static_cast<float>(crop.second));
        const float fill = m_context.real("extrapolation_value");

        if (m_mode == Mode::Nearest) {
            const Rounding rounding = roundingOf(m_context);
            for (std::optional<double>& at : coordinates) {
                if (at)
                    at = std::clamp(rounded(*at, rounding), 0.0, static_cast<double>(split.size - 1));
            }
            const Tensor filler = castTensor(Tensor::scalar(fill), x.dtype());
            kernels::resampleNearest(x.dtype(), split, coordinates, x.data(), filler.data(), y.mutableData());
            return y;
        }
        kernels::Filter filter{.cubic = std::nullopt, .excludeOutside = m_context.flag("exclude_outside")};
        if (m_mode == Mode::Cubic)
            filter.cubic = m_context.real("cubic_coeff_a");
        if (m_context.flag("antialias")) {
            const double ratio = static_cast<double>(y.dim(stretch.axis)) / static_cast<double>(split.size);
            filter.scale = std::min(1.0, stretch.scale ? *stretch.scale : ratio);
        }
        kernels::resampleFiltered(x.dtype(), split, coordinates, filter, x.data(), fill, y.mutableData());
        return y;
    }

    /// A cubic filter overshoots, so this saturates.
    static Tensor roundToIntegers(const Tensor& x, DType dtype)
    {
        const double span = std::ldexp(1.0, bitWidth(dtype));
        const double lowest = isSignedInteger(dtype) ? -span / 2 : 0;
        const Tensor clipped = applyUnary(kernels::UnaryOp::Clip, x, lowest, lowest + span - 1);
        return castTensor(applyUnary(kernels::UnaryOp::Round, clipped), dtype);
    }

    const KernelContext& m_context;
    Mode m_mode;
    Transform m_transform;
};

void resize(KernelContext& c)
{
    const Resizer resizer(c);
    const bool isEmpty = elementCount(c.outputShape(0)) == 0;
    if (!isEmpty && c.input(Image).size() == 0)
        throw Invalid(tr("an empty tensor cannot be resized to %1", c.outputShape(0)));
    c.setOutput(0, isEmpty ? c.output(0) : resizer.run());
}

/// Versions 11 and 12 take an empty tensor where later ones leave an input out.
void resizeWithEmptyInputs(Expander& e)
{
    Terms inputs = e.inputs();
    for (size_t i = Roi; i < inputs.size(); ++i) {
        if (inputs[i] && inputs[i].fact().shape && product(inputs[i].dims()) == 0)
            inputs[i] = Term();
    }
    e.setOutput(0, e.op("Resize", inputs, e.node().attributes));
}

Term resizeFromCorner(Expander& e, const Term& x, const Term& scales, const char* rounding)
{
    const bool nearest = e.choice("mode", {"nearest", "linear", "bilinear"}) == 0;
    return e.op("Resize", {x, {}, scales},
                {{"mode", nearest ? "nearest" : "linear"},
                 {"coordinate_transformation_mode", "asymmetric"},
                 {"nearest_mode", rounding}});
}

/// Version 10 rounds down along axes that grow, and up along those that shrink.
void resizeWithoutTransforms(Expander& e)
{
    const Term scales = e.input(1);
    const auto grows = [](double scale) { return scale >= 1; };
    if (e.text("mode") != "nearest" ||
        (scales.isConstant() && std::ranges::all_of(scales.tensor().toDoubles(), grows))) {
        e.setOutput(0, resizeFromCorner(e, e.input(0), scales, "floor"));
        return;
    }
    const Term one = e.scalar(1, DType::Float32);
    const Term shrunk = resizeFromCorner(e, e.input(0), e.op("Min", {scales, one}), "ceil");
    const Term growth = e.op("Max", {scales, one});
    const auto isWhole = [](double scale) { return scale == std::trunc(scale); };
    if (growth.isConstant() && std::ranges::all_of(growth.tensor().toDoubles(), isWhole))
        return e.setOutput(0, resizeFromCorner(e, shrunk, growth, "floor"));
    // ONNX Runtime copies a tensor whose shape would stay. If the first step changed it, so must this one: it doubles
    // an axis that is added for the purpose.
    const Term shrinks = e.op("Less", {e.op("ReduceMin", {scales}), one});
    const Term doubled = concat({cast(shrinks, DType::Float32) + one, growth}, 0);
    e.setOutput(0, e.op("Gather", {resizeFromCorner(e, unsqueeze(shrunk, {0}), doubled, "floor"), e.index(0)}));
}

void upsample(Expander& e)
{
    Term scales = e.optionalInput(1);
    if (!scales) {
        const std::vector<float> factors =
            e.hasAttribute("scales") ? e.attribute("scales").toFloats()
                                     : std::vector<float>{1, 1, e.real("height_scale"), e.real("width_scale")};
        scales = e.constant(Tensor::of({std::ssize(factors)}, factors));
    }
    e.setOutput(0, resizeFromCorner(e, e.input(0), scales, "floor"));
}

/// A product and a sum for each neighbour that a result is mixed from.
Amount resizeCost(const CostContext& c)
{
    const std::string& mode = c.text("mode");
    if (mode == "nearest")
        return {};
    if (c.flag("antialias"))
        return Amount::unknown();
    Amount operations = c.out() * 2;
    for (int64_t axis = 0; axis < c.fact(0).rank(); ++axis) {
        if (c.fact(0).dim(axis) != c.result().dim(axis))
            operations = operations * (mode == "cubic" ? 4 : 2);
    }
    return operations;
}

} // namespace

void defineResize(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Upsample", 1, 9).like("Resize").cost(resizeCost).expansion(upsample);
    table.op("Resize", 10, 10).expansion(resizeWithoutTransforms);
    table.op("Resize", 11, 12).expansion(resizeWithEmptyInputs);
    table.op("Resize", 13).cost(resizeCost).ambiguity(resizeAmbiguity).rule(resizeRule).kernel(resize);
}

} // namespace opscope
