#include "core/base/text.h"
#include "core/dialects/caffe/layers.h"
#include "core/ops/cost.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace opscope::caffe {
namespace {

/// With the axes from `first` to before `end` replaced.
Term withAxes(const Term& x, int64_t first, int64_t end, const Term& sizes)
{
    if (first < 0 || end < first || end > x.rank())
        throw Invalid(tr("its axes are out of range"));
    return reshape(x, concat({tf::sizesBefore(x, first), sizes, tf::sizesFrom(x, end)}, 0));
}

void reshaped(Expander& e)
{
    const Term x = e.input(0);
    const int64_t first = e.integer("axis") >= 0 ? e.integer("axis") : x.rank() + e.integer("axis") + 1;
    Terms sizes = {e.vector({})};
    for (const int64_t size : e.ints("shape", {}))
        sizes.push_back(size == 0 ? sizeOf(x, normalizeAxis(first + std::ssize(sizes) - 1, x.rank()))
                                  : e.vector({size}));
    e.setOutput(0, withAxes(x, first, e.integer("num_axes") == -1 ? x.rank() : first + e.integer("num_axes"),
                            concat(sizes, 0)));
}

void sliced(Expander& e)
{
    const int64_t axis = axisOf(e, e.hasAttribute("slice_dim") ? "slice_dim" : "axis");
    Ints points = e.ints("slice_point", {});
    Term sizes;
    if (!points.empty()) {
        points.push_back(e.input(0).dim(axis).number());
        std::adjacent_difference(points.begin(), points.end(), points.begin());
        sizes = e.vector(points);
    }
    e.setOutputs(e.ops("Split", {e.input(0), sizes}, {{"axis", axis}}, e.outputCount()));
}

void cropped(Expander& e)
{
    const int64_t first = axisOf(e);
    const Ints axes = countUp(first, e.input(0).rank());
    Ints offsets = e.ints("offset", {0});
    if (offsets.size() == 1)
        offsets.resize(axes.size(), offsets[0]);
    if (offsets.size() != axes.size() || e.input(1).rank() != e.input(0).rank())
        throw Invalid(tr("its axes are out of range"));
    const Term ends = e.vector(offsets) + tf::sizesFrom(e.input(1), first);
    tf::requireNonNegative(tf::sizesFrom(e.input(0), first) - ends, "offset");
    e.setOutput(0, e.op("Slice", {e.input(0), e.vector(offsets), ends, e.vector(axes)}));
}

/// The last bottom says which items of the others stay.
void filtered(Expander& e)
{
    const Term stays = cast(tf::flatten(e.input(e.inputCount() - 1)), DType::Bool);
    for (size_t i = 0; i + 1 < e.inputCount(); ++i) {
        tf::requireShapeOf(stays, sizeOf(e.input(i), 0), "selector");
        e.setOutput(i, e.op("Compress", {e.input(i), stays}, {{"axis", 0}}));
    }
}

} // namespace

void defineShapes(OpTable& table)
{
    table.category(Category::Shape, {Role::Rearranges});
    layer(table, "Reshape", {"bottom"}, "shape?: ints, axis: int = 0, num_axes: int = -1", reshaped);
    layer(table, "Flatten", {"bottom"}, "axis: int = 1, end_axis: int = -1", [](Expander& e) {
        e.setOutput(0, withAxes(e.input(0), axisOf(e), axisOf(e, "end_axis") + 1, e.vector({-1})));
    });
    layer(table, "Permute", {"bottom"}, "order?: ints", [](Expander& e) {
        Ints order = e.ints("order", {});
        for (const int64_t axis : countUp(0, e.input(0).rank())) {
            if (std::ranges::count(order, axis) == 0)
                order.push_back(axis);
        }
        e.setOutput(0, transpose(e.input(0), order));
    }).like("Transpose");

    table.category(Category::Shape);
    layer(table, "Concat", {"bottom+"}, "axis: int = 1, concat_dim?: int",
          [](Expander& e) { e.setOutput(0, concat(e.inputs(), e.integer("concat_dim", e.integer("axis")))); });
    layer(table, "Slice", {"bottom"}, "axis: int = 1, slice_dim?: int, slice_point?: ints", sliced, {"top+"})
        .like("Split");
    layer(table, "Split", {"bottom"}, "", [](Expander& e) { e.setOutputs(Terms(e.outputCount(), e.input(0))); },
          {"top+"})
        .like("Identity");
    layer(table, "Filter", {"bottom+"}, "", filtered, {"top+"});
    layer(table, "Crop", {"bottom", "reference"}, "axis: int = 2, offset?: ints", cropped).like("Slice");
    layer(table, "Tile", {"bottom"}, "axis: int = 1, tiles: int", [](Expander& e) {
        Ints repeats(e.input(0).rank(), 1);
        repeats[axisOf(e)] = e.integer("tiles");
        e.setOutput(0, e.op("Tile", {e.input(0), e.vector(repeats)}));
    });
    layer(table, "BatchReindex", {"bottom", "indices"}, "", [](Expander& e) {
        tf::requireWithin(cast(e.input(1), DType::Int64), sizeOf(e.input(0), 0), "indices");
        e.setOutput(0, tf::take(e.input(0), cast(e.input(1), DType::Int64)));
    }).like("Gather");
}

} // namespace opscope::caffe
