// Resizing images. Positions are computed in float32 and in TensorFlow's order, so that ties fall as they do there.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

namespace opscope::tf {
namespace {

/// The height or the width of the input and of the result.
struct Axis {
    int64_t number;
    Term from;
    Term to;

    /// 0, 1, ... for each pixel of the result, as a column of floats.
    Term pixels() const { return unsqueeze(asFloat(indicesBelow(to)), {1}); }

    /// Pixels of the input for each of the result.
    Term scale() const
    {
        if (!from.expander().flag("align_corners"))
            return asFloat(from) / asFloat(to);
        const Term inset = cast(binary("Greater", to, 1), DType::Int64);
        return asFloat(from - inset) / asFloat(to - inset);
    }

    Term indicesAt(const Term& places) const
    {
        return clamp(cast(places, DType::Int64), scalarLike(from, 0), from - 1);
    }

    /// How many times as long the result is; 0 unless that is known to be a whole number.
    int64_t factor() const
    {
        const Dims before = knownEntries(from);
        const Dims after = knownEntries(to);
        if (before.empty() || after.empty() || before[0] == 0)
            return 0;
        const Dim times = floorDivide(after[0], before[0]);
        return times.isNumber() && times * before[0] == after[0] ? times.number() : 0;
    }
};

std::array<Axis, 2> axesOf(const Expander& e)
{
    const Term x = e.input(0);
    requireRank(x, 4, "images");
    const Term size = heightAndWidth(e.input(1), "size");
    if (knownSize(x, 1) == 0 || knownSize(x, 2) == 0)
        throw Invalid(tr("an empty image cannot be resized"));
    if (e.flag("align_corners") && e.flag("half_pixel_centers"))
        throw Invalid(tr("the attributes “align_corners” and “half_pixel_centers” exclude each other"));
    return {Axis{1, sizeOf(x, 1), entry(size, 0)}, Axis{2, sizeOf(x, 2), entry(size, 1)}};
}

/// Applies ONNX's Resize: by factors where they are whole, since then it needs no sizes of open axes.
Term resize(const Term& images, const std::array<Axis, 2>& axes, Attributes attributes)
{
    Expander& e = images.expander();
    const Layout layout(e, 4);
    const Term x = layout.toChannelsFirst(images);
    Terms operands{x, {}, {}, {}};
    if (axes[0].factor() > 0 && axes[1].factor() > 0)
        operands[2] = e.constant(Tensor::fromInts(DType::Float32, {4}, {1, 1, axes[0].factor(), axes[1].factor()}));
    else
        operands[3] = concat({sizesBefore(x, 2), axes[0].to, axes[1].to}, 0);
    return layout.fromChannelsFirst(e.op("Resize", operands, std::move(attributes)));
}

void bilinear(Expander& e)
{
    const char* fromCorner = e.flag("align_corners") ? "align_corners" : "asymmetric";
    const char* transform = e.flag("half_pixel_centers") ? "half_pixel" : fromCorner;
    e.setOutput(
        0, resize(asFloat(e.input(0)), axesOf(e), {{"mode", "linear"}, {"coordinate_transformation_mode", transform}}));
}

void nearest(Expander& e)
{
    const std::array<Axis, 2> axes = axesOf(e);
    const bool isCentred = e.flag("half_pixel_centers");
    // ONNX divides where TensorFlow multiplies, so Resize serves only where no position can round across a pixel's
    // edge.
    const auto repeatsPixels = [&](const Axis& axis) {
        const auto factor = static_cast<uint64_t>(axis.factor());
        return !e.flag("align_corners") && (isCentred ? factor > 0 : std::has_single_bit(factor));
    };
    Term x = e.input(0);
    if (std::ranges::all_of(axes, repeatsPixels) && (x.dtype() == DType::Float32 || x.dtype() == DType::UInt8)) {
        const Attributes attributes{
            {"mode", "nearest"}, {"coordinate_transformation_mode", "asymmetric"}, {"nearest_mode", "floor"}};
        return e.setOutput(0, resize(x, axes, attributes));
    }
    for (const Axis& axis : axes) {
        const Term pixels = asFloat(indicesBelow(axis.to));
        const Term places = (isCentred ? pixels + 0.5 : pixels) * axis.scale();
        x = take(x, axis.indicesAt(e.flag("align_corners") ? roundHalfUp(places) : places), axis.number);
    }
    e.setOutput(0, x);
}

/// For each pixel of the result, a row of places in the input, and their weights.
struct Taps {
    Term places;
    Term weights;
};

Expansion filtered(Taps (*tapsOf)(const Axis&))
{
    return [tapsOf](Expander& e) {
        Term x = asFloat(e.input(0));
        for (const Axis& axis : axesOf(e)) {
            const Taps taps = tapsOf(axis);
            const Term terms = take(x, axis.indicesAt(taps.places), axis.number);
            x = reduceOver("ReduceSum", terms * padToRank(taps.weights, 5 - axis.number), {axis.number + 1});
        }
        e.setOutput(0, x);
    };
}

/// Without those outside the image, and scaled to a sum of 1 unless they add up to nothing.
Term normalized(const Taps& taps, const Axis& axis)
{
    const Term zero = scalarLike(taps.weights, 0);
    const Term weights = where(isWithin(taps.places, asFloat(axis.from)), taps.weights, zero);
    const Term total = reduceOver("ReduceSum", weights, {1}, true);
    return where(binary("Less", unary("Abs", total), 1000 * std::numeric_limits<float>::min()), zero, weights / total);
}

/// The cubic filter of Keys, with the free parameter `a`.
Term cubic(const Term& d, double a)
{
    const Term outer = where(binary("Less", d, 2), ((d * a - 5 * a) * d + 8 * a) * d - 4 * a, scalarLike(d, 0));
    return where(binary("Less", d, 1), (d * (a + 2) - (a + 3)) * d * d + 1, outer);
}

Taps bicubicTaps(const Axis& axis)
{
    Expander& e = axis.from.expander();
    const bool isCentred = e.flag("half_pixel_centers");
    const Term place = isCentred ? (axis.pixels() + 0.5) * axis.scale() - 0.5 : axis.pixels() * axis.scale();
    const Term whole = unary("Floor", place);
    // TensorFlow looks the weights up in a table with this many steps.
    constexpr double steps = 1024;
    const Term fraction = unary("Round", (place - whole) * steps) / steps;
    const Term offsets = asFloat(e.vector({-1, 0, 1, 2}));
    const Taps taps{whole + offsets, cubic(unary("Abs", offsets - fraction), isCentred ? -0.5 : -0.75)};
    return isCentred ? Taps{taps.places, normalized(taps, axis)} : taps;
}

/// Places from `first` on: as many as a span of this width can touch.
Term placesFrom(const Term& first, const Term& width)
{
    return first + asFloat(indicesBelow(cast(unary("Ceil", width), DType::Int64) + 1));
}

Taps areaTaps(const Axis& axis)
{
    const Term scale = axis.scale();
    const Term begin = axis.pixels() * scale;
    const Term end = (axis.pixels() + 1) * scale;
    const Term places = placesFrom(unary("Floor", begin), scale);
    const Term overlap = binary("Max", binary("Min", places + 1, end) - binary("Max", places, begin), 0);
    // A tap of no weight reads a pixel of the span, so that it brings no NaN in from outside.
    return {binary("Min", places, unary("Ceil", end) - 1), overlap / scale};
}

Term lanczos(const Term& d, double radius)
{
    const Term angle = d * std::numbers::pi;
    const Term wave = unary("Sin", angle) * unary("Sin", angle / radius) * radius / (angle * angle);
    return where(binary("Greater", d, 1e-3), wave, scalarLike(d, 1));
}

struct Filter {
    double radius;
    /// The weight at a distance up to the radius.
    Term (*weight)(const Term&);
};

Filter filterOf(const Expander& e)
{
    static constexpr std::array filters{
        Filter{1, [](const Term& d) { return lanczos(d, 1); }},
        Filter{3, [](const Term& d) { return lanczos(d, 3); }},
        Filter{5, [](const Term& d) { return lanczos(d, 5); }},
        Filter{1.5, [](const Term& d) { return unary("Exp", d * d * -2) * asFloat(binary("Less", d, 1.5)); }},
        Filter{1, [](const Term& d) { return (unary("Sign", 0.5 - d) + 1) * 0.5; }},
        Filter{1, [](const Term& d) { return 1 - d; }},
        Filter{2, [](const Term& d) { return cubic(d, -0.5); }},
        Filter{2, [](const Term& d) {
                   return where(binary("Less", d, 1), (d * (7.0 / 6) - 2) * d * d + 8.0 / 9,
                                ((d * (-7.0 / 18) + 2) * d - 10.0 / 3) * d + 16.0 / 9);
               }}};
    return filters.at(e.choice("kernel_type", {"lanczos1", "lanczos3", "lanczos5", "gaussian", "box", "triangle",
                                               "keyscubic", "mitchellcubic"}));
}

Taps translatedTaps(const Axis& axis)
{
    Expander& e = axis.from.expander();
    const Filter filter = filterOf(e);
    const Term scale = entry(e.input(2), axis.number - 1);
    if (scale.isConstant() && !(scale.tensor().toDouble() > 0))
        throw Invalid(tr("an axis cannot be scaled by %1", scale.tensor().toDouble()));
    const Term step = 1 / scale;
    const Term width = e.flag("antialias") ? binary("Max", step, 1) : scalarLike(step, 1);
    const Term centre = (axis.pixels() + 0.5) * step + -step * entry(e.input(3), axis.number - 1);
    const Term reach = width * filter.radius;
    const Term first = binary("Max", unary("Ceil", centre - reach - 0.5), 0);
    const Term last = unary("Floor", centre + reach - 0.5);
    const Term places = placesFrom(first, binary("Min", reach * 2, asFloat(axis.from)));

    const Term isInside =
        binary("And", binary("GreaterOrEqual", centre, 0), binary("LessOrEqual", centre, asFloat(axis.from)));
    const Term weights = where(binary("And", isInside, binary("LessOrEqual", places, last)),
                               filter.weight(unary("Abs", (places + 0.5 - centre) * (1 / width))), scalarLike(step, 0));
    return {binary("Min", places, last), normalized({places, weights}, axis)};
}

} // namespace

void defineResizing(OpTable& table)
{
    table.category(Category::Shape, {}, cost::unknown);
    table.op("ResizeBilinear")
        .like("Resize")
        .cost(cost::perResult(8))
        .summary(tr("Resizes images by linear interpolation."))
        .expansion(bilinear);
    table.op("ResizeNearestNeighbor")
        .like("Resize")
        .cost(cost::perResult(0))
        .summary(tr("Resizes images by taking the nearest pixel."))
        .expansion(nearest);
    table.op("ResizeBicubic")
        .like("Resize")
        .cost(cost::perResult(32))
        .summary(tr("Resizes images by cubic interpolation."))
        .expansion(filtered(bicubicTaps));
    table.op("ResizeArea")
        .summary(tr("Resizes images by averaging the area that each new pixel covers."))
        .expansion(filtered(areaTaps));
    table.op("ScaleAndTranslate")
        .summary(tr("Scales and shifts images with a chosen filter, which it can widen against aliasing."))
        .expansion(filtered(translatedTaps));
}

} // namespace opscope::tf
