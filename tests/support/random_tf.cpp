#include "tests/support/random_builder.h"

namespace opscope::test {
namespace {

// Random choices are made in statements or braces, since the order of a call's arguments is up to the compiler.
class TfMotifs : private RandomBuilder {
public:
    explicit TfMotifs(uint64_t seed) : RandomBuilder(seed, 0) {}

    RandomModel make()
    {
        using M = TfMotifs;
        std::vector<Motif> motifs;
        for (const auto motif : {&M::layer, &M::layer, &M::layer, &M::dilated, &M::pooled, &M::affine, &M::unary,
                                 &M::join, &M::join, &M::excited, &M::reduced, &M::sliced, &M::shuffled, &M::dense})
            motifs.emplace_back([this, motif](ValueId x) { return (this->*motif)(x); });
        return build(std::move(motifs));
    }

private:
    ValueId int32s(const Shape& shape, const Ints& numbers)
    {
        return constant(Tensor::fromInts(DType::Int32, shape, numbers));
    }
    ValueId index(int64_t number) { return int32s({}, {number}); }
    ValueId vector(const Ints& numbers) { return int32s({std::ssize(numbers)}, numbers); }
    ValueId pack(const Values& parts) { return op("Pack", parts, {{"N", parts.size()}}); }

    ValueId sizeOf(ValueId x, int64_t axis)
    {
        return op("StridedSlice", {op("Shape", {x}), vector({axis}), vector({axis + 1}), vector({1})},
                  {{"shrink_axis_mask", 1}});
    }

    /// Over one or two spatial axes.
    ValueId convolve(ValueId x, int64_t taps, int64_t stride, const char* padding)
    {
        const bool isLine = rankOf(x) == 3;
        const int64_t channels = channelsOf(x);
        const bool isDepthwise = oneIn(3);
        const int64_t filters = isDepthwise ? 1 : (oneIn(2) ? channels : between(1, 4));
        const Values inputs{isLine ? op("ExpandDims", {x, index(-3)}) : x,
                            weights({isLine ? 1 : taps, taps, channels, filters})};
        x = op(isDepthwise ? "DepthwiseConv2dNative" : "Conv2D", inputs,
               {{"strides", Ints{1, stride, stride, 1}}, {"padding", padding}});
        return isLine ? op("Squeeze", {x}, {{"squeeze_dims", Ints{-3}}}) : x;
    }

    ValueId padded(ValueId x)
    {
        Ints pads = several(2 * rankOf(x, 2), 0, 1);
        pads[0] = pads[1] = pads.back() = 0;
        pads[pads.size() - 2] = oneIn(6) ? 1 : 0;
        const ValueId amounts = int32s({rankOf(x), 2}, pads);
        return oneIn(4) ? op("PadV2", {x, amounts, scalar(0.5F)}) : op("Pad", {x, amounts});
    }

    ValueId layer(ValueId x)
    {
        x = oneIn(3) ? padded(x) : x;
        const int64_t taps = between(1, 3);
        const int64_t stride = oneIn(4) ? 2 : 1;
        x = convolve(x, taps, stride, oneIn(3) ? "VALID" : "SAME");
        const Shape shape{channelsOf(x)};
        x = oneIn(2) ? op("BiasAdd", {x, weights(shape)}) : x;
        if (rankOf(x) != 4 || oneIn(2))
            return x;
        return ops("FusedBatchNormV3", {x, weights(shape), weights(shape), weights(shape), weights(shape, 0.5, 2)},
                   {{"is_training", false}}, 6)
            .front();
    }

    /// With the paddings that TensorFlow computes, or with others.
    ValueId dilated(ValueId x)
    {
        const int64_t count = rankOf(x, 3) - 2;
        const Ints blocks = several(count, 1, 3);
        const bool isOpen = oneIn(2);
        Values paddings;
        Values crops;
        for (int64_t i = 0; i < count; ++i) {
            const int64_t side = oneIn(4) ? 0 : blocks[i];
            const ValueId size = isOpen ? sizeOf(x, 1 + i) : index(shapeOf(x)[1 + i]);
            const ValueId block = index(blocks[i]);
            const ValueId over = op("FloorMod", {op("AddV2", {size, index(2 * side)}), block});
            const ValueId extra = op("FloorMod", {op("Sub", {block, over}), block});
            paddings.push_back(pack({index(side), op("AddV2", {index(side), extra})}));
            crops.push_back(pack({index(oneIn(6) ? 1 : 0), extra}));
        }
        x = op("SpaceToBatchND", {x, vector(blocks), pack(paddings)});
        const int64_t taps = between(2, 3);
        x = convolve(x, taps, 1, oneIn(8) ? "SAME" : "VALID");
        return op("BatchToSpaceND", {x, vector(blocks), pack(crops)});
    }

    ValueId pooled(ValueId x)
    {
        x = oneIn(2) ? padded(x) : x;
        const int64_t stride = between(1, 2);
        const Attributes attributes{{"ksize", Ints{1, 2, 2, 1}},
                                    {"strides", Ints{1, stride, stride, 1}},
                                    {"padding", anyOf({"SAME", "VALID"})}};
        return op(anyOf({"MaxPool", "AvgPool"}), {x}, attributes);
    }

    ValueId affine(ValueId x)
    {
        const ValueId factor = weights(oneIn(3) ? Shape() : Shape{channelsOf(x)}, 0.5, 2);
        return op(anyOf({"Mul", "AddV2", "Sub", "RealDiv"}), {x, factor});
    }

    ValueId unary(ValueId x) { return op(anyOf({"Relu", "Relu6", "Sigmoid", "Tanh", "Identity", "Softmax"}), {x}); }

    ValueId join(ValueId x)
    {
        const ValueId other = partnerOf(x);
        if (oneIn(3))
            return op("ConcatV2", {x, other, index(between(-1, rankOf(x) - 1))}, {{"N", 2}});
        return op(anyOf({"AddV2", "Mul", "Maximum"}), {x, other});
    }

    ValueId excited(ValueId x)
    {
        ValueId means = op("Mean", {x, vector({1, 2})});
        means = op("Reshape", {means, pack({sizeOf(means, 0), index(1), index(1), index(channelsOf(x))})});
        return op("Mul", {x, op("Sigmoid", {convolve(means, 1, 1, "SAME")})});
    }

    ValueId reduced(ValueId x)
    {
        const ValueId axes = vector(someAxes(rankOf(x)));
        const bool keeps = !oneIn(3);
        return op(anyOf({"Mean", "Max", "Sum"}), {x, axes}, {{"keep_dims", keeps}});
    }

    ValueId sliced(ValueId x)
    {
        if (oneIn(2)) {
            const Values parts = ops("Split", {index(-1), x}, {{"num_split", 2}}, 2);
            return op("Mul", {parts[0], unary(parts[1])});
        }
        const int64_t rank = rankOf(x);
        return op("StridedSlice", {x, vector(several(rank, 0, 1)), vector(Ints(rank, 0)), vector(several(rank, 1, 2))},
                  {{"begin_mask", 1}, {"end_mask", (1 << rank) - 1}});
    }

    /// ShuffleNet's exchange of channels.
    ValueId shuffled(ValueId x)
    {
        const ValueId shape = pack({sizeOf(x, 0), sizeOf(x, 1), sizeOf(x, 2), index(2), index(-1)});
        const ValueId groups = op("Transpose", {op("Reshape", {x, shape}), vector({0, 1, 2, 4, 3})});
        return op("Reshape", {groups, op("Shape", {x})});
    }

    ValueId dense(ValueId x)
    {
        x = op("Reshape", {x, pack({sizeOf(x, 0), index(-1)})});
        const int64_t count = between(1, 4);
        return op("BiasAdd", {op("MatMul", {x, weights({channelsOf(x), count}, -0.2, 0.2)}), weights({count})});
    }
};

} // namespace

RandomModel randomTfModel(uint64_t seed)
{
    return TfMotifs(seed).make();
}

} // namespace opscope::test
