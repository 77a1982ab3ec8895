// Ops that lay out the windows of an image or volume side by side.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"

namespace opscope::tf {
namespace {

/// The windows of a channels-last tensor, as [batch, positions..., taps..., channels], with zeros for the padding.
Term windowsOf(Term x, const Ints& taps, const Ints& strides, const Ints& rates)
{
    Expander& e = x.expander();
    const int64_t count = std::ssize(taps);
    const bool isSame = e.text("padding") == "SAME";
    Terms places;
    Terms before{e.vector({0})};
    Terms after = before;
    for (int64_t i = 0; i < count; ++i) {
        const Term size = sizeOf(x, 1 + i);
        const Term stride = e.index(strides[i]);
        const Term extent = e.index(((Dim(taps[i]) - 1) * rates[i] + 1).number());
        const Term steps = (size + stride - (isSame ? e.index(1) : extent)) / stride;
        if (steps.isConstant() && steps.tensor().toInt() < 0)
            throw Invalid(tr("a window of %1 does not fit an axis of size %2", extent.tensor().toInt(), x.dim(1 + i)));
        const Term total = binary("Max", (steps - 1) * stride + extent - size, 0);
        before.push_back(total / 2);
        after.push_back(total - before.back());
        places.push_back(unsqueeze(indicesBelow(steps) * stride, {1}) +
                         indicesBelow(e.index(taps[i])) * e.index(rates[i]));
    }
    if (isSame)
        x = binary("Pad", x, concat({concat(before, 0), before.front(), concat(after, 0), before.front()}, 0));

    Ints order = countUp(0, 2 * count + 2);
    for (int64_t i = count - 1; i >= 0; --i) {
        x = take(x, places[i], 1 + i);
        order[1 + i] = 1 + 2 * i;
        order[1 + count + i] = 2 + 2 * i;
    }
    return transpose(x, order);
}

Expansion patches(int64_t rank)
{
    return [rank](Expander& e) {
        const Layout layout(e, rank);
        requireRank(e.input(0), rank, "images");
        const Term windows = windowsOf(e.input(0), layout.spatialPart(e.ints("ksizes"), "ksizes"),
                                       layout.spatialPart(e.ints("strides"), "strides"),
                                       layout.spatialPart(e.ints("rates", Ints(rank, 1)), "rates"));
        const Term depth = volumeOf(sizesFrom(windows, rank - 1));
        e.setOutput(0, reshape(windows, concat({sizesBefore(windows, rank - 1), depth}, 0)));
    };
}

void dilation(Expander& e)
{
    const Layout layout(e, 4);
    const Term x = e.input(0);
    const Term filter = e.input(1);
    requireRank(x, 4, "input");
    requireRank(filter, 3, "filter");
    mergeDims(knownSize(x, 3), knownSize(filter, 2));
    const auto windows = [&](const Term& of) {
        return windowsOf(of, {filter.dim(0).number(), filter.dim(1).number()},
                         layout.spatialPart(e.ints("strides"), "strides"),
                         layout.spatialPart(e.ints("rates"), "rates"));
    };
    const Term one = e.vector({1});
    const Term isInside = windows(filled(e.scalar(1, DType::Bool), concat({one, sizeOf(x, 1), sizeOf(x, 2), one}, 0)));
    const Term sums = where(isInside, windows(x) + filter, extremeNumber(e, x.dtype(), false));
    e.setOutput(0, reduceOver("ReduceMax", sums, {3, 4}));
}

} // namespace

void definePatches(OpTable& table)
{
    table.category(Category::Shape);
    table.op("ExtractImagePatches")
        .summary(tr("Puts the contents of each window of an image into the channels."))
        .expansion(patches(4));
    table.op("ExtractVolumePatches")
        .summary(tr("Puts the contents of each window of a volume into the channels."))
        .expansion(patches(5));

    table.category(Category::Pooling);
    table.op("Dilation2D")
        .summary(tr("The largest sum of a pixel and a filter's entry in each window: grey-scale dilation."))
        .expansion(dilation);
}

} // namespace opscope::tf
