// Convolutions and pools.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"
#include "core/dialects/tensorflow/ops/nn/shortcut.h"
#include "core/kernels/conv/channels_last.h"

#include <algorithm>

namespace opscope::tf {
namespace {

/// How a window moves over the spatial axes of a channels-first tensor.
struct Window {
    Dims sizes;
    Ints strides;
    Ints dilations;

    size_t rank() const { return sizes.size(); }
    int64_t extent(size_t axis) const { return ((sizes[axis] - 1) * dilations[axis] + 1).number(); }
};

/// The pads that SAME comes to; nothing if they depend on a size that is still open.
std::optional<Ints> samePads(const Term& x, const Window& window)
{
    Ints pads(2 * window.rank());
    for (size_t i = 0; i < window.rank(); ++i) {
        const Dim size = knownSize(x, static_cast<int64_t>(2 + i));
        const int64_t stride = window.strides[i];
        if (!size.isNumber() && stride > 1 && window.extent(i) > 1)
            return std::nullopt;
        const int64_t lastStep = size.isNumber() && size.number() > 0 ? (size.number() - 1) % stride + 1 : 1;
        const int64_t total = std::max<int64_t>(window.extent(i) - lastStep, 0);
        pads[i] = total / 2;
        pads[window.rank() + i] = total - pads[i];
    }
    return pads;
}

/// The ONNX attribute that pads as the node says, if there is one. ONNX Runtime refuses auto_pad with dilations, and
/// crops where a stride is longer than the window.
std::optional<Attribute> paddingAttribute(const Term& x, const Layout& layout, const Window& window)
{
    const Expander& e = x.expander();
    if (e.text("padding") == "VALID")
        return Attribute{"pads", Ints(2 * window.rank(), 0)};
    if (e.text("padding") == "EXPLICIT")
        return Attribute{"pads", layout.explicitPads(e)};
    if (const std::optional<Ints> pads = samePads(x, window))
        return Attribute{"pads", *pads};
    for (size_t i = 0; i < window.rank(); ++i) {
        if (window.dilations[i] > 1 || window.extent(i) < window.strides[i])
            return std::nullopt;
    }
    return Attribute{"auto_pad", "SAME_UPPER"};
}

/// Pads for SAME by amounts that are computed in the run.
Term padForSame(const Term& x, const Window& window, const Term& filler = {})
{
    Expander& e = x.expander();
    Terms totals{e.vector({0, 0})};
    for (size_t i = 0; i < window.rank(); ++i) {
        const Term lastPlace = binary("Mod", sizeOf(x, static_cast<int64_t>(2 + i)) - 1, e.index(window.strides[i]));
        totals.push_back(binary("Max", e.index(window.extent(i) - 1) - lastPlace, 0));
    }
    const Term total = concat(totals, 0);
    const Term before = total / 2;
    return e.op("Pad", {x, concat({before, total - before}, 0), filler});
}

/// `filter` is [spatial..., inputs of a group, outputs].
void convolve(Expander& e, int64_t rank, const Term& filter, int64_t groups)
{
    const Layout layout(e, rank);
    Term x = layout.toChannelsFirst(e.input(0));
    Ints order{rank - 1, rank - 2};
    Window window{
        {}, layout.spatialPart(e.ints("strides"), "strides"), layout.spatialPart(e.ints("dilations"), "dilations")};
    for (int64_t axis = 0; axis < rank - 2; ++axis) {
        order.push_back(axis);
        window.sizes.push_back(knownSize(filter, axis));
    }

    Attributes attributes{{"strides", window.strides}, {"dilations", window.dilations}, {"group", groups}};
    if (const std::optional<Attribute> padding = paddingAttribute(x, layout, window))
        attributes.push_back(*padding);
    else
        x = padForSame(x, window);
    e.setOutput(0, layout.fromChannelsFirst(e.op("Conv", {x, transpose(filter, order)}, attributes)));
}

Expansion convolution(int64_t rank)
{
    return [rank](Expander& e) {
        requireRank(e.input(0), rank, "input");
        requireRank(e.input(1), rank, "filter");
        const Dim channels = knownSize(e.input(0), Layout(e, rank).channelAxis());
        convolve(e, rank, e.input(1), groupCount(channels, knownSize(e.input(1), -2)));
    };
}

/// Of two or three spatial axes, after any number of batch axes.
void generalConvolution(Expander& e)
{
    const int64_t rank = e.input(1).rank();
    const int64_t batchRank = e.integer("batch_dims");
    if (rank < 4 || rank > 5)
        throw Invalid(tr("the filter must have rank 4 or 5, but is %1", e.fact(1)));
    if (batchRank < 0)
        e.refuseAttribute("batch_dims");
    requireRank(e.input(0), batchRank + rank - 1, "input");
    const bool isChannelsFirst = e.text("data_format") == "CHANNELS_FIRST";
    Attributes attributes = e.forward({"strides", "padding", "explicit_paddings"});
    if (!e.ints("dilations").empty())
        attributes.push_back({"dilations", e.ints("dilations")});
    attributes.push_back({"data_format", std::string(isChannelsFirst ? "NC" : "N") + (rank == 4 ? "HW" : "DHW") +
                                             (isChannelsFirst ? "" : "C")});
    const Term y =
        tfOp(rank == 4 ? "Conv2D" : "Conv3D", {mergeLeadingAxes(e.input(0), batchRank), e.input(1)}, attributes);
    e.setOutput(0, batchRank == 1 ? y : reshape(y, concat({sizesBefore(e.input(0), batchRank), sizesFrom(y, 1)}, 0)));
}

void depthwiseConvolution(Expander& e)
{
    const Term filter = e.input(1);
    requireRank(filter, 4, "filter");
    convolve(e, 4, reshape(filter, Ints{0, 0, 1, -1}), filter.dim(2).number());
}

/// How the node's window of `taps` slides along the axis 1 or 2 of channels-last images.
kernels::WindowAxis slideAlong(const KernelContext& c, int64_t axis, int64_t taps)
{
    kernels::WindowAxis slide{.length = c.input(0).dim(axis),
                              .positions = c.outputShape(0)[axis],
                              .taps = taps,
                              .stride = c.ints("strides")[axis],
                              .dilation = c.ints("dilations")[axis]};
    const int64_t reach = (slide.positions - 1) * slide.stride + (taps - 1) * slide.dilation + 1;
    if (c.text("padding") == "SAME")
        slide.padBefore = std::max<int64_t>(reach - slide.length, 0) / 2;
    else if (c.text("padding") == "EXPLICIT")
        slide.padBefore = c.ints("explicit_paddings")[2 * axis];
    return slide;
}

/// For float32 images with their channels last, and filters that take either all channels or one each.
Shortcut convolutionInPlace(bool isDepthwise)
{
    return [isDepthwise](KernelContext& c) {
        const Tensor& x = c.input(0);
        const Tensor& filter = c.input(1);
        if (x.dtype() != DType::Float32 || filter.dtype() != DType::Float32 || Layout(c, 4).channelAxis() != 3 ||
            x.size() == 0 || filter.size() == 0 || filter.dim(2) != x.dim(3) || (isDepthwise && filter.dim(3) != 1))
            return false;
        const auto convolve = isDepthwise ? kernels::convolveEachChannel : kernels::convolveChannelsLast;
        convolve({.window = {slideAlong(c, 1, filter.dim(0)), slideAlong(c, 2, filter.dim(1)), x.dim(0), x.dim(3),
                             c.output(0).dim(3)},
                  .input = x.values<float>().data(),
                  .weights = filter.values<float>().data(),
                  .result = c.output(0).mutableValues<float>().data()});
        return true;
    };
}

/// MaxPool can take its window along the channels alone.
Term poolChannels(const Term& x, const Layout& layout, const Ints& sizes, const Ints& strides)
{
    Expander& e = x.expander();
    const int64_t axis = layout.channelAxis();
    const int64_t size = sizes[axis];
    if (sizes != strides || std::ranges::count(sizes, 1) != layout.rank() - 1)
        throw Unsupported(tr("a window over the channels must equal its stride and span no other axis"));
    if (const Dim channels = knownSize(x, axis); channels.isNumber() && channels.number() % size != 0)
        throw Invalid(tr("a window of %1 does not divide %2 channels", size, channels));
    Terms shape;
    for (int64_t i = 0; i < layout.rank(); ++i)
        shape.push_back(i == axis ? concat({sizeOf(x, i) / e.index(size), e.vector({size})}, 0) : sizeOf(x, i));
    return e.op("ReduceMax", {reshape(x, concat(shape, 0))}, {{"axes", Ints{axis + 1}}, {"keepdims", 0}});
}

/// From ONNX's offsets into the channels-first `x` to TensorFlow's, which count with the channels last.
Term channelsLastOffsets(const Term& offsets, const Term& x)
{
    const Term channels = sizeOf(x, 1);
    const Term area = sizeOf(x, 2) * sizeOf(x, 3);
    const Term plane = offsets / area;
    const Term inImage = binary("Mod", offsets, area) * channels + binary("Mod", plane, channels);
    return x.expander().flag("include_batch_in_index") ? inImage + plane / channels * (area * channels) : inImage;
}

Expansion pool(const char* op, int64_t rank)
{
    return [op, rank](Expander& e) {
        const bool takesMaximum = op == std::string_view("MaxPool");
        const Layout layout(e, rank);
        const Ints sizes = e.has(1) ? e.input(1).tensor().toInts() : e.ints("ksize");
        const Ints strides = e.has(2) ? e.input(2).tensor().toInts() : e.ints("strides");
        Term x = layout.toChannelsFirst(e.input(0));
        if (takesMaximum && std::ssize(sizes) == rank && sizes[layout.channelAxis()] > 1)
            return e.setOutput(0, poolChannels(e.input(0), layout, sizes, strides));

        const Window window{toDims(layout.spatialPart(sizes, "ksize")), layout.spatialPart(strides, "strides"),
                            Ints(rank - 2, 1)};
        Attributes attributes{{"kernel_shape", toShape(window.sizes)}, {"strides", window.strides}};
        if (const std::optional<Attribute> padding = paddingAttribute(x, layout, window))
            attributes.push_back(*padding);
        else if (takesMaximum && isFloat(x.dtype()) && !e.wants(1))
            x = padForSame(x, window, scalarLike(x, -std::numeric_limits<double>::infinity()));
        else
            throw NotKnown(tr("with a stride longer than the window, the input's size must be known"));
        const Terms results = e.ops(op, {x}, attributes, e.wants(1) ? 2 : 1);
        e.setOutput(0, layout.fromChannelsFirst(results[0]));
        if (e.wants(1)) {
            const Term offsets = layout.fromChannelsFirst(channelsLastOffsets(results[1], x));
            e.setOutput(1, cast(offsets, e.attribute("Targmax").toType()));
        }
    };
}

} // namespace

void defineWindows(OpTable& table)
{
    table.category(Category::Layer);
    defineWithShortcut(
        table.op("Conv2D").cost(cost::convolution(1, -1)).summary(tr("Slides filters over a batch of images.")),
        convolution(4), convolutionInPlace(false));
    table.op("Conv3D")
        .cost(cost::convolution(1, -1))
        .summary(tr("Slides filters over a batch of volumes."))
        .expansion(convolution(5));
    table.op("Conv")
        .cost(cost::convolution(1, -1))
        .summary(tr("Slides filters over images or volumes with any number of batch axes."))
        .expansion(generalConvolution);
    defineWithShortcut(table.op("DepthwiseConv2dNative")
                           .like("Conv")
                           .cost([](const CostContext& c) { return c.out() * c.dim(1, 0) * c.dim(1, 1) * 2; })
                           .summary(tr("Slides filters over each channel of a batch of images separately.")),
                       depthwiseConvolution, convolutionInPlace(true));

    table.category(Category::Pooling, {}, cost::pooling("ksize"));
    for (const char* name : {"MaxPool", "MaxPoolV2"})
        table.op(name).summary(tr("The largest element in each window of an image.")).expansion(pool("MaxPool", 4));
    table.op("MaxPoolWithArgmax")
        .summary(tr("The largest element in each window of an image, and its offset."))
        .expansion(pool("MaxPool", 4));
    table.op("MaxPool3D").summary(tr("The largest element in each window of a volume.")).expansion(pool("MaxPool", 5));
    table.op("AvgPool")
        .like("AveragePool")
        .summary(tr("The mean of each window of an image, not counting the padding."))
        .expansion(pool("AveragePool", 4));
    table.op("AvgPool3D")
        .like("AveragePool")
        .summary(tr("The mean of each window of a volume, not counting the padding."))
        .expansion(pool("AveragePool", 5));
}

} // namespace opscope::tf
