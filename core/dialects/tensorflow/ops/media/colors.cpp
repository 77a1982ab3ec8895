// Colour spaces and adjustments. The last axis holds the channels.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

namespace opscope::tf {
namespace {

struct Hsv {
    Term hue;
    Term saturation;
    Term value;
};

Terms channelsOf(const Term& x)
{
    requireLeastRank(x, 1, "images");
    if (knownSize(x, -1).differsFrom(3))
        throw Invalid(tr("the images must have three channels, but are %1", x.fact()));
    return x.expander().ops("Split", {x}, {{"axis", -1}}, 3);
}

Term fractionOf(const Term& x)
{
    return x - unary("Floor", x);
}

Term hueOf(const Terms& rgb, const Term& value, const Term& range)
{
    const Term sixth = 1 / range * (1.0 / 6);
    const Term hue = where(binary("Equal", rgb[0], value), sixth * (rgb[1] - rgb[2]),
                           where(binary("Equal", rgb[1], value), sixth * (rgb[2] - rgb[0]) + 2.0 / 6,
                                 sixth * (rgb[0] - rgb[1]) + 4.0 / 6));
    return where(binary("Greater", range, 0), where(binary("Less", hue, 0), hue + 1, hue), scalarLike(hue, 0));
}

/// With the range between the largest and the smallest channel in place of the saturation.
Hsv hueAndRange(const Term& x)
{
    const Terms rgb = channelsOf(x);
    const Term value = x.expander().op("Max", rgb);
    const Term range = value - x.expander().op("Min", rgb);
    return {hueOf(rgb, value, range), range, value};
}

Hsv toHsv(const Term& x)
{
    Hsv color = hueAndRange(x);
    color.saturation = where(binary("Greater", color.value, 0), color.saturation / color.value, scalarLike(x, 0));
    return color;
}

/// How far each of the three channels lies below the largest, from 0 to 1.
Term shortfall(const Term& hue)
{
    const auto triple = [&](const std::vector<double>& numbers) {
        return hue.expander().constant(Tensor::fromDoubles(hue.dtype(), {3}, numbers));
    };
    const Term share = unary("Abs", hue * 6 - triple({3, 2, 4})) * triple({1, -1, -1}) + triple({-1, 2, 2});
    return 1 - clamp(share, scalarLike(hue, 0), scalarLike(hue, 1));
}

Term toRgb(const Hsv& color)
{
    return (1 - color.saturation * shortfall(color.hue)) * color.value;
}

/// The second input of an adjustment.
Term amountFor(const Term& x)
{
    requireLeastRank(x, 3, "images");
    return cast(asScalar(x.expander().input(1)), x.dtype());
}

Term adjustHue(const Term& x)
{
    const Hsv color = hueAndRange(x);
    return color.value - color.saturation * shortfall(fractionOf(color.hue + amountFor(x)));
}

Term adjustSaturation(const Term& x)
{
    Hsv color = toHsv(x);
    color.saturation = clamp(color.saturation * amountFor(x), scalarLike(x, 0), scalarLike(x, 1));
    return toRgb(color);
}

Term adjustContrast(const Term& x)
{
    const Term factor = amountFor(x);
    const Term mean = reduceOver("ReduceMean", x, {-3, -2}, true);
    return (x - mean) * factor + mean;
}

} // namespace

void defineColors(OpTable& table)
{
    const auto define = [&](const char* name, const std::string& summary, Term (*formula)(const Term&)) {
        table.op(name).summary(summary).expansion(
            [formula](Expander& e) { e.setOutput(0, withFullPrecision(e.input(0), formula)); });
    };
    table.category(Category::Math);
    define("RGBToHSV", tr("Turns red, green and blue into hue, saturation and value."), [](const Term& x) {
        const Hsv color = toHsv(x);
        return concat({color.hue, color.saturation, color.value}, -1);
    });
    define("HSVToRGB", tr("Turns hue, saturation and value into red, green and blue."), [](const Term& x) {
        const Terms channels = channelsOf(x);
        return toRgb({channels[0], channels[1], channels[2]});
    });
    define("AdjustHue", tr("Turns the hue of RGB images by a fraction of the colour circle."), adjustHue);
    define("AdjustSaturation", tr("Multiplies the saturation of RGB images."), adjustSaturation);
    define("AdjustContrastv2", tr("Multiplies the distance of each pixel from its channel's mean."), adjustContrast);
}

} // namespace opscope::tf
