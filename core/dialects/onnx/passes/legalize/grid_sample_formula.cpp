// GridSample of pictures, linear or nearest, as gathers of the pixels round each point.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/tensorflow/ops/terms.h"

namespace opscope {
namespace {

/// A pixel on one axis, and how much it counts; both for each point.
struct Tap {
    Term place;
    Term weight;
};

/// `points` are from -1 to 1, and `size` is that of the axis.
std::vector<Tap> tapsAlong(Expander& e, const Term& points, const Term& size)
{
    using tf::binary;
    const Term last = cast(size, points.dtype()) - 1;
    const auto inside = [&](const Term& place) { return binary("Min", binary("Max", place, 0), last); };
    Term at = e.flag("align_corners") ? (points + 1) / 2 * last : ((points + 1) * (last + 1) - 1) / 2;
    if (e.choice("padding_mode", {"zeros", "border"}) == 1)
        at = inside(at);
    const auto tap = [&](const Term& place, const Term& weight) {
        const Term kept = inside(place);
        return Tap{cast(kept, DType::Int64), weight * cast(binary("Equal", kept, place), points.dtype())};
    };
    if (e.choice("mode", {"linear", "nearest"}) == 1)
        return {tap(tf::unary("Round", at), scalarLike(at, 1))};
    const Term before = tf::unary("Floor", at);
    return {tap(before, before + 1 - at), tap(before + 1, at - before)};
}

} // namespace

Term gridSampleFormula(Expander& e)
{
    if (e.input(0).rank() != 4 || !isFloat(e.input(0).dtype()))
        throw Unsupported(tr("it is written out only for pictures of real numbers"));
    const DType wide = isSmallFloat(e.input(0).dtype()) ? DType::Float32 : e.input(0).dtype();
    const Term x = cast(e.input(0), wide);
    const Term grid = cast(e.input(1), wide);
    const Term points = reshape(grid, {0, 1, -1, 2});
    const auto coordinate = [&](int64_t index) { return e.op("Gather", {points, e.index(index)}, {{"axis", 3}}); };
    const Term pixels = reshape(x, {0, 0, -1});
    const Term channels = concat({e.vector({1}), sizeOf(x, 1), e.vector({1})}, 0);
    const std::vector<Tap> columns = tapsAlong(e, coordinate(0), sizeOf(x, 3));
    Term sum;
    for (const Tap& row : tapsAlong(e, coordinate(1), sizeOf(x, 2))) {
        for (const Tap& column : columns) {
            const Term places = e.op("Expand", {row.place * sizeOf(x, 3) + column.place, channels});
            const Term part = e.op("GatherElements", {pixels, places}, {{"axis", 2}}) * (row.weight * column.weight);
            sum = sum ? sum + part : part;
        }
    }
    const Term shape = concat({e.vector({0, 0}), sizeOf(grid, 1), sizeOf(grid, 2)}, 0);
    return cast(e.op("Reshape", {sum, shape}), e.input(0).dtype());
}

} // namespace opscope
