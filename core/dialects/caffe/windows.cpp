#include "core/base/text.h"
#include "core/dialects/caffe/layers.h"
#include "core/ops/cost.h"

#include <algorithm>
#include <cmath>

namespace opscope::caffe {
namespace {

/// One number for each of `count` axes, from "NAME_h" and "NAME_w", or from `whole`.
Ints perAxis(const OpContext& c, const std::string& name, const char* whole, int64_t count, int64_t fallback)
{
    Ints numbers = c.hasAttribute(name + "_h") || c.hasAttribute(name + "_w")
                       ? Ints{c.integer(name + "_h", 0), c.integer(name + "_w", 0)}
                       : c.ints(whole, {fallback});
    if (numbers.size() == 1)
        numbers.resize(count, numbers[0]);
    if (std::ssize(numbers) != count || (name != "pad" && std::ranges::count(numbers, 0) > 0))
        throw Invalid(tr("“%1” needs a valid number for each axis", whole));
    return numbers;
}

Ints twice(Ints pads)
{
    std::ranges::copy(Ints(pads), std::back_inserter(pads));
    return pads;
}

void convolve(Expander& e)
{
    requireBottoms(e, 1);
    tf::requireLeastRank(e.input(0), 3, "bottom");
    const Term x = e.input(0);
    const bool isTransposed = e.node().op.name == "Deconvolution";
    const int64_t count = (x.fact().shape || !e.has(1) ? x : e.input(1)).rank() - 2;
    const int64_t groups = e.integer("group");
    const int64_t filters = e.integer("num_output");
    if (e.integer("axis") != 1 || groups < 1 || filters % groups != 0)
        e.refuseAttribute(e.integer("axis") != 1 ? "axis" : "group");
    const Dim channels = tf::knownSize(x, 1);
    Dims shape = isTransposed ? Dims{channels, filters / groups} : Dims{filters, floorDivide(channels, groups)};
    std::ranges::copy(perAxis(e, "kernel", "kernel_size", count, 0), std::back_inserter(shape));
    e.setOutput(0, e.op(isTransposed ? "ConvTranspose" : "Conv",
                        {x, weight(e, 0, shape), e.flag("bias_term") ? weight(e, 1, {filters}) : Term()},
                        {{"strides", perAxis(e, "stride", "stride", count, 1)},
                         {"dilations", perAxis(e, "dilation", "dilation", count, 1)},
                         {"pads", twice(perAxis(e, "pad", "pad", count, 0))},
                         {"group", groups}}));
}

/// Each tap of each channel becomes a channel.
void unfold(Expander& e)
{
    const Term x = e.input(0);
    tf::requireLeastRank(x, 3, "bottom");
    if (e.integer("axis") != 1)
        e.refuseAttribute("axis");
    const int64_t count = x.rank() - 2;
    const Ints taps = perAxis(e, "kernel", "kernel_size", count, 0);
    Ints pads = perAxis(e, "pad", "pad", count, 0);
    pads.insert(pads.begin(), 2, 0);
    Term y = e.op("Pad", {x, e.vector(twice(pads))});
    for (int64_t i = 0; i < count; ++i) {
        const int64_t axis = 2 + 2 * i;
        const Term dilation = e.index(perAxis(e, "dilation", "dilation", count, 1)[i]);
        const Term room = tf::asScalar(sizeOf(y, axis)) - dilation * e.index(taps[i] - 1);
        const Term starts = e.op("Range", {e.index(0), room, e.index(perAxis(e, "stride", "stride", count, 1)[i])});
        const Term offsets = e.op("Range", {e.index(0), e.index(taps[i]), e.index(1)}) * dilation;
        y = tf::movedAxis(tf::take(y, unsqueeze(offsets, {1}) + starts, axis), axis, 2 + i);
    }
    e.setOutput(0, reshape(y, concat({sizeOf(y, 0), e.vector({-1}), tf::sizesFrom(y, 2 + count)}, 0)));
}

/// The last window may reach past the padding, and a mean does not count that part.
Term pooled(const Term& x, bool isMean, const Ints& kernel, const Ints& strides, const Ints& pads, bool roundsUp = true)
{
    Expander& e = x.expander();
    Ints beyond = {0, 0};
    for (int64_t i = 0; i < 2 && roundsUp; ++i) {
        if (strides[i] == 1)
            continue;
        const int64_t size = x.dim(i + 2).number();
        int64_t last = ceilDivide(size + 2 * pads[i] - kernel[i], strides[i]).number() * strides[i];
        if (pads != Ints{0, 0} && last >= size + pads[i])
            last -= strides[i];
        if (last >= size + pads[i])
            throw Unsupported(tr("its last window lies outside the picture"));
        beyond[i] = std::max<int64_t>(0, last + kernel[i] - size - 2 * pads[i]);
    }
    const auto pool = [&](const Term& input, const Ints& around, Attributes attributes) {
        attributes.insert(attributes.end(),
                          {{"kernel_shape", kernel},
                           {"strides", strides},
                           {"pads", Ints{around[0], around[1], around[0] + beyond[0], around[1] + beyond[1]}}});
        const Terms results =
            e.ops(isMean ? "AveragePool" : "MaxPool", {input}, attributes, !isMean && e.wants(1) ? 2 : 1);
        // A second top says where in its plane each maximum is.
        if (results.size() > 1)
            e.setOutput(1, tf::asFloat(e.op("Mod", {results[1], tf::volumeOf(tf::sizesFrom(x, 2))})));
        return results[0];
    };
    if (!isMean || pads == Ints{0, 0})
        return pool(x, pads, {});
    if (beyond == Ints{0, 0})
        return pool(x, pads, {{"count_include_pad", 1}});
    return pool(e.op("Pad", {x, e.vector(twice({0, 0, pads[0], pads[1]}))}), {0, 0}, {});
}

bool takesMean(const Expander& c)
{
    tf::requireRank(c.input(0), 4, "bottom");
    return c.choice("pool", {"MAX", "AVE"}) == 1;
}

void pooling(Expander& e)
{
    if (e.wants(1) && (takesMean(e) || e.flag("global_pooling")))
        e.refuseAttribute(takesMean(e) ? "pool" : "global_pooling");
    if (e.flag("global_pooling"))
        return e.setOutput(0, e.op(takesMean(e) ? "GlobalAveragePool" : "GlobalMaxPool", e.inputs()));
    e.setOutput(0, pooled(e.input(0), takesMean(e), perAxis(e, "kernel", "kernel_size", 2, 0),
                          perAxis(e, "stride", "stride", 2, 1), perAxis(e, "pad", "pad", 2, 0),
                          e.flag("ceil_mode") && e.text("round_mode") == "CEIL"));
}

void pyramid(Expander& e)
{
    const int64_t height = e.integer("pyramid_height");
    if (height < 1 || height > 16)
        e.refuseAttribute("pyramid_height");
    Terms levels;
    for (int64_t bins = 1; bins < 1 << height; bins *= 2) {
        Ints kernel;
        Ints pads;
        for (const int64_t axis : {2, 3}) {
            const int64_t size = e.input(0).dim(axis).number();
            kernel.push_back(std::max<int64_t>(1, (size + bins - 1) / bins));
            pads.push_back((kernel.back() * bins - size + 1) / 2);
        }
        const Term level = pooled(e.input(0), takesMean(e), kernel, kernel, pads);
        levels.push_back(height == 1 ? level : asMatrix(level, 1));
    }
    e.setOutput(0, concat(levels, 1));
}

void normalizeLocally(Expander& e)
{
    const Term x = e.input(0);
    const int64_t size = e.integer("local_size");
    if (size % 2 == 0)
        e.refuseAttribute("local_size");
    if (e.text("norm_region") == "ACROSS_CHANNELS")
        return e.setOutput(
            0, e.op("LRN", {x},
                    {{"size", size}, {"alpha", e.real("alpha")}, {"beta", e.real("beta")}, {"bias", e.real("k")}}));
    const Term mean = pooled(x * x, true, {size, size}, {1, 1}, {size / 2, size / 2});
    e.setOutput(0, x * tf::binary("Pow", mean * e.real("alpha") + 1, -e.real("beta")));
}

} // namespace

void defineWindows(OpTable& table)
{
    const std::string byAxis =
        "kernel_h?: int, kernel_w?: int, stride_h?: int, stride_w?: int, pad_h?: int, pad_w?: int, ";
    const std::string convolution = byAxis + "kernel_size?: ints, stride?: ints, pad?: ints, dilation?: ints, "
                                             "bias_term: int = 1, group: int = 1, axis: int = 1, num_output";
    table.category(Category::Layer, {Role::Filters});
    layer(table, "Convolution", {"bottom", "weights?", "bias?"}, convolution + ": int", convolve)
        .like("Conv")
        .cost(cost::convolution(1, 0, 2));
    layer(table, "Deconvolution", {"bottom", "weights?", "bias?"}, convolution + ": int", convolve)
        .like("ConvTranspose")
        .cost([](const CostContext& c) { return c.in(0) * c.inWithout(1, 0) * 2 + c.bias(2); });
    table.category(Category::Shape);
    layer(table, "Im2col", {"bottom"}, convolution + "?: int", unfold);
    table.category(Category::Pooling, {Role::Filters});
    layer(
        table, "Pooling", {"bottom"},
        byAxis +
            R"(kernel_size?: int, stride?: int, pad?: int, pool: string = "MAX", global_pooling: int = 0, round_mode: string = "CEIL", ceil_mode: int = 1)",
        pooling, {"top", "mask?"});
    layer(table, "SPP", {"bottom"}, R"(pyramid_height: int, pool: string = "MAX")", pyramid);
    table.category(Category::Normalization);
    layer(
        table, "LRN", {"bottom"},
        R"(local_size: int = 5, alpha: float = 1.0, beta: float = 0.75, k: float = 1.0, norm_region: string = "ACROSS_CHANNELS")",
        normalizeLocally);
}

} // namespace opscope::caffe
