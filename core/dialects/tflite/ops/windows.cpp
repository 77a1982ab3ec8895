// StableHLO's ops that read, write and reduce windows of a tensor. Its specification defines them.

#include "core/base/text.h"
#include "core/dialects/tflite/ops/define.h"

#include <algorithm>

namespace opscope::lite {
namespace {

/// The axes below `rank` that are not in `axes`, which must be in range and in order.
Ints otherAxes(int64_t rank, const Ints& axes)
{
    const Ints all = countUp(0, rank);
    if (!std::ranges::is_sorted(axes) || !std::ranges::includes(all, axes))
        throw Invalid(tr("its axes are out of range"));
    Ints others;
    std::ranges::set_difference(all, axes, std::back_inserter(others));
    return others;
}

Ints joined(Ints first, const Ints& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// For each index vector of the second input, a position in the first; its coordinates are on the last axis.
Term startsOf(Expander& e, const Ints& axes)
{
    Term indices = cast(e.input(1), DType::Int64);
    const int64_t axis = e.integer("index_vector_dim");
    indices = axis == indices.rank() ? unsqueeze(indices, {axis})
                                     : tf::movedAxis(indices, normalizeAxis(axis, indices.rank()), indices.rank() - 1);
    const int64_t rank = e.input(0).rank();
    Ints placed(axes.size() * rank);
    for (size_t i = 0; i < axes.size(); ++i)
        placed[i * rank + normalizeAxis(axes[i], rank)] = 1;
    return e.op("MatMul", {indices, e.constant(Tensor::of({std::ssize(axes), rank}, placed))});
}

/// The coordinates of all elements of the window at each start, one after the other.
Term coordinatesInWindows(const Term& starts, const Term& sizes)
{
    Expander& e = starts.expander();
    const Term offsets = e.op("Range", {e.index(0), tf::asScalar(tf::volumeOf(sizes)), e.index(1)});
    return unsqueeze(starts, {-2}) + tf::coordinatesOf(offsets, sizes);
}

void gatherWindows(Expander& e)
{
    const Term x = e.input(0);
    const Ints& sizes = e.ints("slice_sizes");
    if (std::ssize(sizes) != x.rank())
        e.refuseAttribute("slice_sizes");
    const Term room = shapeOf(x) - e.vector(sizes);
    tf::requireNonNegative(room, "slice_sizes");
    const Term starts = tf::clamp(startsOf(e, e.ints("start_index_map")), e.index(0), room);
    const Term rows =
        tf::take(tf::flatten(x), tf::offsetsOf(coordinatesInWindows(starts, e.vector(sizes)), shapeOf(x)));
    Ints kept;
    for (const int64_t axis : otherAxes(x.rank(), e.ints("collapsed_slice_dims")))
        kept.push_back(sizes[axis]);
    const Term windows = reshape(rows, concat({tf::sizesBefore(rows, rows.rank() - 1), e.vector(kept)}, 0));
    const Ints places = joined(otherAxes(windows.rank(), e.ints("offset_dims")), e.ints("offset_dims"));
    Ints order(places.size());
    for (int64_t i = 0; i < std::ssize(places); ++i)
        order[places[i]] = i;
    e.setOutput(0, transpose(windows, order));
}

/// ONNX's op for what the node combines two numbers with; null to take the second.
const char* combinerOf(const Expander& e)
{
    const bool isLogical = e.input(0).dtype() == DType::Bool;
    if (e.findAttribute("reduce_function"))
        return std::array{"Add", "Mul", "Min", "Max", "Min", "Max"}.at(
            e.choice("reduce_function", {"ADD", "MUL", "MINIMUM", "MAXIMUM", "ALL", "ANY"}));
    const std::array<const char*, 11> ops = {
        isLogical ? "Max" : "Add", "Mul", "Min", "Max", "Add", "Mul", "Min", "Max", "Min", "Max", nullptr};
    return ops.at(e.choice("body", {"STABLEHLO_ADD", "STABLEHLO_MULTIPLY", "STABLEHLO_MINIMUM", "STABLEHLO_MAXIMUM",
                                    "ADD", "MUL", "MINIMUM", "MAXIMUM", "LOGICAL_AND", "LOGICAL_OR", ""}));
}

void scatterWindows(Expander& e)
{
    const Term x = e.input(0);
    const Term updates = e.input(2);
    const Ints& windowAxes = e.ints("update_window_dims");
    const Ints order = joined(otherAxes(updates.rank(), windowAxes), windowAxes);
    const Ints spanned = otherAxes(x.rank(), e.ints("inserted_window_dims"));
    if (spanned.size() != windowAxes.size())
        throw Invalid(tr("its axes are out of range"));
    Terms sizes(x.rank(), e.vector({1}));
    for (size_t i = 0; i < spanned.size(); ++i)
        sizes[spanned[i]] = sizeOf(updates, windowAxes[i]);
    const Term coordinates =
        coordinatesInWindows(startsOf(e, e.ints("scatter_dims_to_operand_dims")), concat(sizes, 0));
    // What falls outside goes to a spare element.
    const Term count = tf::volumeOf(shapeOf(x));
    const Term isInside = tf::reduceOver("ReduceMin", cast(tf::isWithin(coordinates, shapeOf(x)), DType::Int32), {-1});
    const Term places = tf::flatten(where(cast(isInside, DType::Bool), tf::offsetsOf(coordinates, shapeOf(x)), count));
    const Term padded = concat({tf::flatten(x), unsqueeze(tf::zeroLike(x), {0})}, 0);
    const std::string combiner = combinerOf(e) ? combinerOf(e) : "none";
    const std::string reduction = static_cast<char>(combiner[0] | ' ') + combiner.substr(1);
    const Term all = tf::combineRows(padded, places, tf::flatten(transpose(updates, order)), reduction.c_str());
    e.setOutput(0, reshape(tf::takeFirst(all, count), shapeOf(x)));
}

/// An empty list stands for ones.
Ints forEachAxis(const Expander& e, Ints numbers, const char* name)
{
    const int64_t rank = e.input(0).rank();
    if (numbers.empty())
        numbers.assign(rank, 1);
    if (std::ssize(numbers) != rank || std::ranges::any_of(numbers, [](int64_t number) { return number < 1; }))
        throw Invalid(tr("“%1” needs a valid number for each axis", name));
    return numbers;
}

void reduceWindows(Expander& e, const Term& x, const Ints& sizes, const Ints& strides, const Ints& dilations)
{
    if (!combinerOf(e))
        e.refuseAttribute("body");
    const std::string combiner = combinerOf(e);
    const std::string reducer = "Reduce" + (combiner == "Add" ? "Sum" : combiner == "Mul" ? "Prod" : combiner);
    const DType dtype = x.dtype() == DType::Bool ? DType::Int32 : x.dtype();
    Term y = cast(x, dtype);
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
        const Term offsets = e.op("Range", {e.index(0), e.index(sizes[axis]), e.index(1)}) * e.index(dilations[axis]);
        const Term room = tf::asScalar(sizeOf(y, axis) - slice(offsets, 0, -1));
        const Term starts = e.op("Range", {e.index(0), room, e.index(strides[axis])});
        y = tf::reduceOver(reducer.c_str(), tf::take(y, unsqueeze(offsets, {1}) + starts, axis), {axis});
    }
    e.setOutput(0, cast(e.op(combiner.c_str(), {y, cast(tf::asScalar(e.input(1)), dtype)}), x.dtype()));
}

void reducePaddedWindows(Expander& e)
{
    const auto list = [&](const char* name) { return forEachAxis(e, e.ints(name), name); };
    const Term value = tf::asScalar(e.input(1));
    Ints gaps = list("base_dilations");
    for (int64_t& gap : gaps)
        --gap;
    Term x = spread(e.input(0), gaps, value);
    if (const Ints& pads = e.ints("padding"); !pads.empty())
        x = e.op("Pad", {x, tf::flatten(transpose(reshape(e.vector(pads), {-1, 2}), {1, 0})), value});
    reduceWindows(e, x, list("window_dimensions"), list("window_strides"), list("window_dilations"));
}

} // namespace

Term spread(Term x, const Ints& gaps, const Term& value)
{
    Expander& e = x.expander();
    if (std::ssize(gaps) != x.rank() || std::ranges::any_of(gaps, [](int64_t gap) { return gap < 0; }))
        throw Invalid(tr("it needs a gap that is not negative for each axis"));
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
        if (gaps[axis] == 0)
            continue;
        Ints pads(2 * x.rank() + 2);
        pads[x.rank() + axis + 2] = gaps[axis];
        const Term length = sizeOf(x, axis) * e.index(gaps[axis] + 1);
        const Term shape = concat({tf::sizesBefore(x, axis), length, tf::sizesFrom(x, axis + 1)}, 0);
        x = slice(reshape(e.op("Pad", {unsqueeze(x, {axis + 1}), e.vector(pads), value}), shape), axis, 0, -gaps[axis]);
    }
    return x;
}

void defineWindows(OpTable& table)
{
    table.category(Category::Shape);
    table.op("STABLEHLO_GATHER").expansion(gatherWindows);
    table.op("STABLEHLO_SCATTER").expansion(scatterWindows);
    table.category(Category::Reduction);
    table.op("STABLEHLO_REDUCE_WINDOW").expansion(reducePaddedWindows);
    table.op("REDUCE_WINDOW").expansion([](Expander& e) {
        const auto list = [&](size_t index, const char* name) {
            return forEachAxis(e, e.input(index).tensor().toInts(), name);
        };
        reduceWindows(e, e.input(0), list(2, "window"), list(3, "strides"), list(4, "dilations"));
    });
}

} // namespace opscope::lite
