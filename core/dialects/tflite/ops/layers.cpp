#include "core/base/text.h"
#include "core/dialects/tensorflow/ops/layout.h"
#include "core/dialects/tflite/ops/define.h"
#include "core/dialects/tflite/ops/shortcuts.h"
#include "core/ops/cost.h"

namespace opscope::lite {
namespace {

using exact::Linear;

/// The strides or dilations along height and width, and depth first if `rank` is 5.
Ints spatial(const OpContext& c, const std::string& before, const std::string& after, int64_t rank = 4)
{
    Ints numbers;
    for (const char axis : std::string_view("dhw").substr(5 - rank)) {
        const std::string name = (before + axis).append(after);
        numbers.push_back(c.integer(name, 1));
        if (numbers.back() < 1)
            throw Invalid(tr("“%1” must be positive", name));
    }
    return numbers;
}

Ints onAllAxes(Ints numbers)
{
    numbers.insert(numbers.begin(), 1);
    numbers.push_back(1);
    return numbers;
}

Attributes windowOf(const OpContext& c, int64_t rank = 4)
{
    return {{"strides", onAllAxes(spatial(c, "stride_", "", rank))},
            {"padding", c.attribute("padding")},
            {"dilations", onAllAxes(spatial(c, "dilation_", "_factor", rank))}};
}

Term biased(const Term& x, const Term& bias)
{
    return activated(bias ? x + bias : x);
}

/// The filter is O×I×H×W, and the size of the picture must be known.
Term convolveFirst(const Linear& op, const Term& x, const Term& filter, const Term& bias)
{
    Expander& e = x.expander();
    const Ints strides = spatial(e, "stride_", "");
    const Ints dilations = spatial(e, "dilation_", "_factor");
    Ints pads(4);
    for (int64_t i = 0; i < 2 && e.text("padding") == "SAME"; ++i) {
        const int64_t size = x.dim(i + 1).number();
        const int64_t reach =
            (size - 1) / strides[i] * strides[i] + (filter.dim(i + 2).number() - 1) * dilations[i] + 1;
        pads[i] = std::max<int64_t>(reach - size, 0) / 2;
        pads[i + 2] = std::max<int64_t>(reach - size, 0) - pads[i];
    }
    const Attributes attributes = {{"strides", strides},
                                   {"dilations", dilations},
                                   {"pads", pads},
                                   {"group", tf::groupCount(x.dim(3), filter.dim(1))}};
    return transpose(e.op("Conv", {roundedFor(op, transpose(x, {0, 3, 1, 2})), filter, bias}, attributes),
                     {0, 2, 3, 1});
}

Term convolve(const Term& x, const Term& filter)
{
    return tf::tfOp("Conv2D", {x, transpose(filter, {1, 2, 3, 0})}, windowOf(x.expander()));
}

Term convolveDepthwise(const Term& x, const Term& filter)
{
    const Term shape = concat({sizeOf(filter, 1), sizeOf(filter, 2), sizeOf(x, 3), x.expander().vector({-1})}, 0);
    return tf::tfOp("DepthwiseConv2dNative", {x, reshape(filter, shape)}, windowOf(x.expander()));
}

Ints filterOrder(bool isDepthwise)
{
    return isDepthwise ? Ints{3, 0, 1, 2} : Ints{0, 3, 1, 2};
}

Expansion convolution(const Linear& op)
{
    const Meaning meaning = [op](Expander& e, const Operands& in) {
        tf::requireRank(e.input(0), 4, "input");
        tf::requireRank(e.input(1), 4, "filter");
        const bool isSized = e.text("padding") == "VALID" ||
                             (tf::knownSize(e.input(0), 1).isNumber() && tf::knownSize(e.input(0), 2).isNumber());
        // Runtimes fuse a quantised convolution only if its weights and its bias come straight to it.
        if (e.mode() == Expander::Mode::Record && isSized) {
            const std::vector<double> gains = exact::gainsOf(e, op);
            const Term filter = in.transposed(1, filterOrder(op.kind == Linear::Kind::Depthwise), gains);
            return Terms{activated(convolveFirst(op, in[0], filter, in.bias(2, 0, gains)))};
        }
        return Terms{biased(op.apply(roundedFor(op, in[0]), cast(in[1], in[0].dtype())), in.bias(2, 0))};
    };
    return computed(meaning, exact::linear(op));
}

Term convolveTransposed(const Term& x, const Term& filter)
{
    Expander& e = x.expander();
    return tf::tfOp("Conv2DBackpropInput", {e.input(0), transpose(filter, {1, 2, 0, 3}), x}, windowOf(e));
}

/// MediaPipe's.
Terms convolveTransposedWithBias(Expander& e, const Operands& in)
{
    const Ints strides = spatial(e, "stride_", "");
    Terms sizes = {sizeOf(in[0], 0)};
    for (int64_t axis = 1; axis <= 2; ++axis) {
        const int64_t stride = strides[axis - 1];
        const int64_t taps = in[1].dim(axis).number();
        const int64_t size = in[0].dim(axis).number();
        const int64_t cut = e.text("padding") == "SAME" ? std::max<int64_t>(0, taps - (size - 1) % stride - 1) : 0;
        sizes.push_back(e.vector({stride * (size - 1) + taps - cut}));
    }
    sizes.push_back(sizeOf(in[1], 0));
    const Term shape = cast(concat(sizes, 0), DType::Int32);
    return {tf::tfOp("Conv2DBackpropInput", {shape, in.transposed(1, {1, 2, 0, 3}), in[0]}, windowOf(e)) + in[2]};
}

Term rowsOf(const Term& x, const Term& weights)
{
    tf::requireRank(weights, 2, "weights");
    if (x.expander().integer("weights_format") != 0)
        x.expander().refuseAttribute("weights_format");
    const bool fits = x.fact().shape && x.rank() == 2 && x.dim(1) == weights.dim(1);
    return fits ? x : reshape(x, concat({x.expander().vector({-1}), sizeOf(weights, 1)}, 0));
}

Term withLeadingAxes(const Term& rows, const Term& x)
{
    const bool keeps = x.expander().flag("keep_num_dims") && x.rank() != 2;
    return keeps ? reshape(rows, concat({tf::sizesBefore(x, x.rank() - 1), sizeOf(rows, 1)}, 0)) : rows;
}

Term dense(const Term& x, const Term& weights, const Term& bias)
{
    return withLeadingAxes(x.expander().op("Gemm",
                                           {roundedFor({Linear::Kind::Dense}, rowsOf(x, weights)), weights, bias},
                                           {{"transB", 1}}),
                           x);
}

/// The weights are the left side, which is read as it lies.
Term denseOfBytes(const Term& x, const Term& weights, int64_t zero, int64_t weightZero)
{
    const Terms inputs = {weights, transpose(rowsOf(x, weights), {1, 0}),
                          scalarLike(weights, static_cast<double>(weightZero)),
                          scalarLike(x, static_cast<double>(zero))};
    return withLeadingAxes(transpose(x.expander().op("MatMulInteger", inputs), {1, 0}), x);
}

Term multiply(const Term& x, const Term& y)
{
    return tf::tfOp("BatchMatMulV2", {x, y}, x.expander().forward({"adj_x", "adj_y"}));
}

Expansion pooling(const char* op)
{
    const auto pool = [op](const Term& x) {
        const Expander& e = x.expander();
        return tf::tfOp(op, {x},
                        {{"ksize", onAllAxes({e.integer("filter_height"), e.integer("filter_width")})},
                         {"strides", onAllAxes(spatial(e, "stride_", ""))},
                         {"padding", e.attribute("padding")}});
    };
    const Meaning meaning = [pool](Expander& e, const Operands& in) {
        return Terms{
            activated(e.node().op.name == "L2_POOL_2D" ? tf::unary("Sqrt", pool(in[0] * in[0])) : pool(in[0]))};
    };
    const IntegerKernel kernel = [pool](Expander& e) {
        if (e.node().op.name == "L2_POOL_2D")
            refuseType(e.input(0).dtype());
        return exact::roundedPool(e, pool(cast(e.input(0), DType::Float64)).tensor());
    };
    return computed(meaning, kernel);
}

Terms normalizeLength(Expander& e, const Operands& in)
{
    const Term length = e.op("ReduceL2", {in[0]}, {{"axes", Ints{-1}}});
    return {activated(in[0] / tf::binary("Max", length, 1e-6))};
}

} // namespace

void defineLayers(OpTable& table)
{
    using Kind = Linear::Kind;
    table.category(Category::Layer, {Role::Filters, Role::Rescales});
    table.op("CONV_2D")
        .like("Conv")
        .cost(cost::convolution(1, 0, 2))
        .expansion(convolution({Kind::Convolution, convolve}))
        .shortcut(convolutionInOnePass(false));
    table.op("DEPTHWISE_CONV_2D")
        .like("Conv")
        .cost(cost::convolution(1, 3, 2))
        .expansion(convolution({Kind::Depthwise, convolveDepthwise}))
        .shortcut(convolutionInOnePass(true));
    table.op("TRANSPOSE_CONV")
        .like("ConvTranspose")
        .cost([](const CostContext& c) { return c.in(2) * c.inWithout(1, 3) * 2 + c.bias(3); })
        .expansion(computed(
            [](Expander&, const Operands& in) {
                return Terms{biased(convolveTransposed(roundedFor({Kind::Transposed}, in[2]), in[1]), in.bias(3, 2))};
            },
            exact::linear({Kind::Transposed, convolveTransposed})));
    table.op("Convolution2DTransposeBias")
        .like("ConvTranspose")
        .signature(
            R"((input: float32, filter: float32, bias: float32) -> (output: float32) {padding: string in "SAME"|"VALID", stride_w: int, stride_h: int})")
        .summary("MediaPipe's transposed convolution with a bias.")
        .expansion(computed(convolveTransposedWithBias));
    table.op("CONV_3D")
        .like("Conv")
        .cost(cost::convolution(1, 4, 2))
        .expansion(computed([](Expander& e, const Operands& in) {
            return Terms{biased(tf::tfOp("Conv3D", {in[0], in[1]}, windowOf(e, 5)), in[2])};
        }));
    table.op("CONV_3D_TRANSPOSE").like("ConvTranspose").expansion(computed([](Expander& e, const Operands& in) {
        return Terms{biased(tf::tfOp("Conv3DBackpropInputV2", {in[0], in[1], in[2]}, windowOf(e, 5)), in[3])};
    }));

    table.category(Category::Layer, {Role::Rescales});
    table.op("FULLY_CONNECTED")
        .like("Gemm")
        .cost(cost::convolution(1, 0, 2))
        .expansion(computed(
            [](Expander&, const Operands& in) { return Terms{activated(dense(in[0], in[1], in.bias(2, 0)))}; },
            exact::linear({Kind::Dense, [](const Term& x, const Term& weights) { return dense(x, weights, {}); },
                           denseOfBytes})));
    table.op("BATCH_MATMUL")
        .like("MatMul")
        .cost(cost::matrixProduct("adj_x"))
        .expansion(computed(
            [](Expander&, const Operands& in) { return Terms{multiply(roundedFor({Kind::Matrices}, in[0]), in[1])}; },
            exact::linear({Kind::Matrices, multiply})));

    table.category(Category::Pooling, {Role::Filters, Role::Rescales}, [](const CostContext& c) {
        return c.out() * static_cast<double>(c.integer("filter_height") * c.integer("filter_width"));
    });
    table.op("AVERAGE_POOL_2D").like("AveragePool").expansion(pooling("AvgPool"));
    table.op("MAX_POOL_2D").like("MaxPool").expansion(pooling("MaxPool")).shortcut(maxPoolInOnePass);
    table.op("L2_POOL_2D").like("LpPool").expansion(pooling("AvgPool"));

    table.category(Category::Normalization, {Role::Rescales}, cost::perResult(3));
    table.op("L2_NORMALIZATION").like("LpNormalization").expansion(computed(normalizeLength, exact::normalize));
    table.op("LOCAL_RESPONSE_NORMALIZATION").like("LRN").expansion(computed([](Expander& e, const Operands& in) {
        return Terms{tf::tfOp("LRN", {in[0]},
                              {{"depth_radius", e.integer("radius")},
                               {"bias", e.real("bias")},
                               {"alpha", e.real("alpha")},
                               {"beta", e.real("beta")}})};
    }));

    table.category(Category::Shape);
    table.op("RESIZE_NEAREST_NEIGHBOR")
        .like("Resize")
        .expansion(moved("ResizeNearestNeighbor", {"align_corners", "half_pixel_centers"}));
    table.op("RESIZE_BILINEAR")
        .like("Resize")
        .roles({Role::Rescales})
        .expansion(
            computed(inTensorFlow("ResizeBilinear", {"align_corners", "half_pixel_centers"}), exact::resizeBilinear));
}

} // namespace opscope::lite
