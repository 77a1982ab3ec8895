// Ops that mirror, rotate or reorder the positions along axes.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <algorithm>

namespace opscope::tf {
namespace {

Term reversed(const Term& x, const Term& axes)
{
    Expander& e = x.expander();
    if (knownSize(axes, 0) == 0)
        return x;
    const Term back = filled(e.index(-1), shapeOf(axes));
    return e.op("Slice", {x, back, filled(e.index(-std::numeric_limits<int64_t>::max()), shapeOf(axes)), axes, back});
}

void reverseByFlags(Expander& e)
{
    const Ints flags = e.input(1).tensor().toInts();
    requireRank(e.input(0), std::ssize(flags), "tensor");
    Ints axes = countUp(0, std::ssize(flags));
    std::erase_if(axes, [&](int64_t axis) { return flags[axis] == 0; });
    e.setOutput(0, reversed(e.input(0), e.vector(axes)));
}

void reverseSequence(Expander& e)
{
    const Term x = e.input(0);
    requireRank(e.input(1), 1, "seq_lengths");
    Ints order = normalizeAxes({e.integer("batch_dim"), e.integer("seq_dim")}, x.rank());
    const bool isTimeFirst = order[1] < order[0];
    std::ranges::sort(order);
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
        if (axis != order[0] && axis != order[1])
            order.push_back(axis);
    }
    // A length of 1 reverses nothing either, and ONNX Runtime leaves the result for a length of 0 unset.
    requireNonNegative(e.input(1), "seq_lengths");
    const Term shortest = binary("Min", sizeOf(x, e.integer("seq_dim")), 1);
    const Term lengths = binary("Max", indexVector(e.input(1)), shortest);
    const Term y = e.op("ReverseSequence", {transpose(x, order), lengths},
                        {{"batch_axis", isTimeFirst}, {"time_axis", !isTimeFirst}});
    e.setOutput(0, transpose(y, inversePermutation(order)));
}

void roll(Expander& e)
{
    Term x = e.input(0);
    requireSameShape(e.input(1), e.input(2));
    const Ints axes = e.input(2).tensor().toInts();
    for (int64_t i = 0; i < std::ssize(axes); ++i) {
        const Term size = sizeOf(x, axes[i]);
        const Term period = binary("Max", size, 1);
        const Term shift = binary("Mod", entry(indexVector(e.input(1)), i), period);
        x = take(x, binary("Mod", indicesBelow(size) - shift, period), axes[i]);
    }
    e.setOutput(0, x);
}

void mirrorPad(Expander& e)
{
    Term x = e.input(0);
    const bool repeatsEdge = e.text("mode") == "SYMMETRIC";
    const Term amounts = padAmounts(x, e.input(1));
    const int64_t rank = knownSize(e.input(1), 0).isNumber() ? e.input(1).dim(0).number() : x.rank();
    const Dims known = knownEntries(amounts);
    for (int64_t i = 0; i < std::ssize(known); ++i) {
        const Dim size = knownSize(x, i % rank);
        if (known[i] != 0 && isSurelyNegative(size - (repeatsEdge ? 0 : 1) - known[i]))
            throw Invalid(tr("an axis of size %1 is too short to mirror %2 elements", size, known[i]));
    }
    if (!repeatsEdge && rank > 0)
        return e.setOutput(0, e.op("Pad", {x, amounts}, {{"mode", "reflect"}}));
    for (int64_t axis = 0; axis < rank; ++axis) {
        if (!known.empty() && known[axis] == 0 && known[rank + axis] == 0)
            continue;
        const Term size = sizeOf(x, axis);
        const Term before = entry(amounts, axis);
        const Term places = indicesBelow(before + size + entry(amounts, rank + axis)) - before;
        x = take(x, binary("Min", binary("Max", places, -1 - places), size * 2 - 1 - places), axis);
    }
    e.setOutput(0, x);
}

void invertPermutation(Expander& e)
{
    requireRank(e.input(0), 1, "x");
    const Term order = indexVector(e.input(0));
    requireWithin(order, sizeOf(order, 0), "x");
    if (order.isConstant())
        normalizeAxes(order.tensor().toInts(), order.tensor().size());
    e.setOutput(0, cast(e.op("ScatterElements", {order, order, indicesBelow(sizeOf(order, 0))}), e.input(0).dtype()));
}

/// For each axis of the format `of`, its place in the format `in`. With `spatialOnly`, without the batch and channels.
Ints placesInFormat(const Expander& e, const char* of, const char* in, bool spatialOnly = false)
{
    std::string axes = e.text(of);
    std::string format = e.text(in);
    if (!std::ranges::is_permutation(axes, format) || axes.size() < 4 || axes.size() > 5)
        e.refuseAttribute(of);
    for (std::string* text : {&axes, &format})
        std::erase_if(*text, [&](char axis) { return spatialOnly && (axis == 'N' || axis == 'C'); });
    Ints places;
    for (const char axis : axes)
        places.push_back(static_cast<int64_t>(format.find(axis)));
    return places;
}

void mapAxes(Expander& e)
{
    const Ints places = placesInFormat(e, "src_format", "dst_format");
    e.setOutput(0, take(cast(e.vector(places), e.input(0).dtype()), e.input(0)));
}

void permuteByFormat(Expander& e)
{
    const int64_t count = e.input(0).dim(0).number();
    const Ints places = placesInFormat(e, "dst_format", "src_format", count < std::ssize(e.text("src_format")));
    mergeDims(count, std::ssize(places));
    e.setOutput(0, take(e.input(0), e.vector(places)));
}

} // namespace

void defineRearranging(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Reverse").summary(tr("Reverses the axes whose flag is set.")).expansion(reverseByFlags);
    table.op("ReverseV2").summary(tr("Reverses the given axes.")).expansion([](Expander& e) {
        e.setOutput(0, reversed(e.input(0), indexVector(e.input(1))));
    });
    table.op("ReverseSequence")
        .summary(tr("Reverses each sequence of a batch up to its own length."))
        .expansion(reverseSequence);
    table.op("Roll").summary(tr("Shifts along axes; what leaves at one end comes in at the other.")).expansion(roll);
    table.op("MirrorPad").like("Pad").summary(tr("Surrounds a tensor with its own mirror image.")).expansion(mirrorPad);
    table.op("InvertPermutation")
        .summary(tr("The permutation that undoes the given one."))
        .expansion(invertPermutation);
    table.op("DataFormatDimMap").summary(tr("Renumbers axes from one data format to another.")).expansion(mapAxes);
    table.op("DataFormatVecPermute")
        .summary(tr("Reorders a list with an entry for each axis from one data format to another."))
        .expansion(permuteByFormat);
}

} // namespace opscope::tf
