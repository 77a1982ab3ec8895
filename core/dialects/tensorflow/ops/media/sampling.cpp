// Ops that read images at computed places.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

namespace opscope::tf {
namespace {

/// Reads pixels of a batch of images. Places broadcast to [count, rows, columns]; the channels follow in the result.
class Pixels {
public:
    /// `images` says which image each of the `count` results is taken from.
    Pixels(const Term& x, const Term& images)
        : m_all(mergeLeadingAxes(x, 3)), m_height(sizeOf(x, 1)), m_width(sizeOf(x, 2)),
          m_firstRows(padToRank(images * m_height, 3))
    {
    }

    Term height() const { return asFloat(m_height); }
    Term width() const { return asFloat(m_width); }

    /// At whole places, which are brought into the image.
    Term at(const Term& y, const Term& x) const
    {
        return take(m_all, (m_firstRows + indexOf(y, m_height)) * m_width + indexOf(x, m_width));
    }

private:
    static Term indexOf(const Term& place, const Term& size)
    {
        // NaN fails the comparison, and so never reaches the cast.
        const Term limited = binary("Min", place, asFloat(size - 1));
        return cast(where(binary("Greater", place, 0), limited, scalarLike(place, 0)), DType::Int64);
    }

    Term m_all;
    Term m_height;
    Term m_width;
    Term m_firstRows;
};

Term perPixel(const Term& x)
{
    return unsqueeze(x, {3});
}

/// [boxes, count] places along one axis, from each box's first edge to its second.
Term cropPlaces(const Term& boxes, int64_t axis, const Term& last, const Term& count)
{
    const Term from = slice(boxes, 1, axis, axis + 1);
    const Term to = slice(boxes, 1, axis + 2, axis + 3);
    const Term step = (to - from) * last / asFloat(binary("Max", count - 1, 1));
    return where(binary("Greater", count, 1), from * last + asFloat(indicesBelow(count)) * step,
                 (from + to) * 0.5 * last);
}

void cropAndResize(Expander& e)
{
    const Term boxes = e.input(1);
    requireRank(e.input(0), 4, "image");
    requireRank(boxes, 2, "boxes");
    requireRank(e.input(2), 1, "box_ind");
    mergeDims(knownSize(boxes, 1), 4);
    mergeDims(knownSize(boxes, 0), knownSize(e.input(2), 0));
    requireWithin(e.input(2), sizeOf(e.input(0), 0), "box_ind");
    const Term size = heightAndWidth(e.input(3), "crop_size");

    const Pixels pixels(asFloat(e.input(0)), indexVector(e.input(2)));
    const Term y = unsqueeze(cropPlaces(boxes, 0, pixels.height() - 1, entry(size, 0)), {2});
    const Term x = unsqueeze(cropPlaces(boxes, 1, pixels.width() - 1, entry(size, 1)), {1});
    Term crops;
    if (e.text("method") == "nearest") {
        crops = pixels.at(roundHalfUp(y), roundHalfUp(x));
    } else {
        const auto between = [](const Term& place, const std::function<Term(const Term&)>& read) {
            const Term whole = unary("Floor", place);
            const Term first = read(whole);
            return first + (read(unary("Ceil", place)) - first) * perPixel(place - whole);
        };
        crops = between(
            y, [&](const Term& row) { return between(x, [&](const Term& column) { return pixels.at(row, column); }); });
    }
    const auto isOutside = [](const Term& place, const Term& length) {
        return binary("Or", binary("Less", place, 0), binary("Greater", place, length - 1));
    };
    const Term outside = binary("Or", isOutside(y, pixels.height()), isOutside(x, pixels.width()));
    e.setOutput(0, where(perPixel(outside), scalarLike(crops, e.real("extrapolation_value")), crops));
}

/// Brings a place into an axis as the attribute fill_mode says.
Term folded(const Term& place, const Term& length)
{
    enum Mode : uint8_t { Constant, Reflect, Wrap, Nearest };
    const size_t mode = place.expander().choice("fill_mode", {"CONSTANT", "REFLECT", "WRAP", "NEAREST"});
    if (mode == Constant)
        return place;
    const Term isBefore = binary("Less", place, 0);
    Term inside = place;
    if (mode == Reflect) {
        const Term period = length * 2;
        const Term rest = place.expander().op("Mod", {unary("Abs", place), period}, {{"fmod", 1}});
        inside = where(isBefore, where(binary("Greater", rest, length), period - rest, rest - 1),
                       where(binary("Less", rest, length), rest, period - rest - 1));
    } else if (mode == Wrap) {
        const Term turns = unary("Floor", unary("Abs", place) / binary("Max", length - 1, 1));
        inside = where(isBefore, place + length * (turns + 1),
                       where(binary("Greater", place, length - 1), place - length * turns, place));
    }
    return clamp(inside, scalarLike(place, 0), length - 1);
}

void projectiveTransform(Expander& e)
{
    const Term images = e.input(0);
    const Term transforms = e.input(1);
    requireRank(images, 4, "images");
    requireRank(transforms, 2, "transforms");
    mergeDims(knownSize(transforms, 1), 8);
    const Term size = heightAndWidth(e.input(2), "output_shape");
    const Term fill = cast(e.has(3) ? asScalar(e.input(3)) : e.scalar(0, DType::Float32), images.dtype());

    const Term row = unsqueeze(asFloat(indicesBelow(entry(size, 0))), {1});
    const Term column = asFloat(indicesBelow(entry(size, 1)));
    const auto factor = [&](int64_t index) { return unsqueeze(slice(transforms, 1, index, index + 1), {2}); };
    const auto plane = [&](int64_t first) { return factor(first) * column + factor(first + 1) * row; };
    const Term depth = plane(6) + 1;
    const Pixels pixels(images, indicesBelow(sizeOf(images, 0)));
    const Term x = folded((plane(0) + factor(2)) / depth, pixels.width());
    const Term y = folded((plane(3) + factor(5)) / depth, pixels.height());

    const auto read = [&](const Term& atY, const Term& atX) {
        const Term inside = binary("And", isWithin(atY, pixels.height()), isWithin(atX, pixels.width()));
        return where(perPixel(inside), pixels.at(atY, atX), fill);
    };
    Term result;
    if (e.choice("interpolation", {"NEAREST", "BILINEAR"}) == 0) {
        const auto nearest = [](const Term& place) { return roundHalfUp(unary("Abs", place)) * unary("Sign", place); };
        result = read(nearest(y), nearest(x));
    } else {
        const auto between = [](const Term& place, const std::function<Term(const Term&)>& at) {
            const Term whole = unary("Floor", place);
            return perPixel(whole + 1 - place) * at(whole) + perPixel(place - whole) * at(whole + 1);
        };
        result = between(
            y, [&](const Term& atY) { return between(x, [&](const Term& atX) { return asFloat(read(atY, atX)); }); });
    }
    e.setOutput(0, where(perPixel(binary("Equal", depth, 0)), fill, cast(result, images.dtype())));
}

} // namespace

void defineSampling(OpTable& table)
{
    table.category(Category::Shape, {}, cost::unknown);
    table.op("CropAndResize")
        .summary(tr("Cuts boxes out of images, and resizes them all to one size."))
        .expansion(cropAndResize);
    for (const char* name : {"ImageProjectiveTransformV2", "ImageProjectiveTransformV3"}) {
        table.op(name)
            .summary(tr("Rotates, shears or otherwise projects images, each by a matrix of eight numbers."))
            .expansion(projectiveTransform);
    }
}

} // namespace opscope::tf
