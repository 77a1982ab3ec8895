#include "tests/support/random_builder.h"

#include <algorithm>

namespace opscope::test {
namespace {

// Random choices are made in statements or braces, since the order of a call's arguments is up to the compiler.
class OnnxMotifs : private RandomBuilder {
public:
    using RandomBuilder::RandomBuilder;

    RandomModel make()
    {
        using M = OnnxMotifs;
        std::vector<Motif> motifs;
        for (const auto motif : {&M::channelsLastConv,
                                 &M::channelsLastConv,
                                 &M::channelsLastConv,
                                 &M::channelsLastConv,
                                 &M::layer,
                                 &M::dense,
                                 &M::affine,
                                 &M::affine,
                                 &M::unary,
                                 &M::join,
                                 &M::join,
                                 &M::gate,
                                 &M::transposed,
                                 &M::transposed,
                                 &M::reduced,
                                 &M::alongAxis,
                                 &M::sliced,
                                 &M::padded,
                                 &M::resized,
                                 &M::split,
                                 &M::reshaped,
                                 &M::reshaped,
                                 &M::squeezed,
                                 &M::repeated,
                                 &M::casts,
                                 &M::noOp,
                                 &M::duplicate,
                                 &M::sizeArithmetic,
                                 &M::nested})
            motifs.emplace_back([this, motif](ValueId x) { return (this->*motif)(x); });
        return build(std::move(motifs));
    }

private:
    int64_t anyAxis(ValueId x) { return between(-rankOf(x), rankOf(x) - 1); }
    ValueId transpose(ValueId x, const Ints& order) { return op("Transpose", {x}, {{"perm", order}}); }
    ValueId cast(ValueId x, DType dtype) { return op("Cast", {x}, {{"to", static_cast<int64_t>(dtype)}}); }

    ValueId sizeOf(ValueId x, int64_t axis)
    {
        if (opset() >= 15 && oneIn(3))
            return op("Shape", {x}, {{"start", axis}, {"end", axis + 1}});
        const ValueId shape = op("Shape", {x});
        if (oneIn(2))
            return op("Unsqueeze", {op("Gather", {shape, constant(Tensor::scalar(axis))}), ints({0})});
        return cast(op("Slice", {cast(shape, DType::Int32), ints({axis}), ints({axis + 1})}), DType::Int64);
    }

    ValueId reduce(const char* name, ValueId x, const Ints& axes, bool keeps)
    {
        if (opset() >= 18 || name == std::string_view("ReduceSum"))
            return op(name, {x, ints(axes)}, {{"keepdims", keeps}});
        return op(name, {x}, {{"axes", axes}, {"keepdims", keeps}});
    }

    ValueId convolve(ValueId x)
    {
        const int64_t count = rankOf(x, 3) - 2;
        const int64_t channels = shapeOf(x)[1];
        const int64_t groups = oneIn(4) ? channels : 1;
        const int64_t filters = oneIn(2) ? channels : groups * between(1, 3);
        const bool isTransposed = oneIn(5);
        Shape shape = isTransposed ? Shape{channels, filters / groups} : Shape{filters, channels / groups};
        const int64_t taps = oneIn(2) ? 1 : 3;
        shape.resize(2 + count, taps);
        Attributes attributes{{"group", groups}, {"strides", Ints(count, oneIn(5) ? 2 : 1)}};
        if (oneIn(6) && !isTransposed)
            attributes.push_back({"auto_pad", anyOf({"SAME_UPPER", "VALID"})});
        else
            attributes.push_back({"pads", Ints(2 * count, taps / 2)});
        Values inputs{x, weights(shape)};
        if (oneIn(2))
            inputs.push_back(weights({filters}));
        return op(isTransposed ? "ConvTranspose" : "Conv", inputs, attributes);
    }

    ValueId layer(ValueId x)
    {
        x = convolve(oneIn(3) ? padAxes(x, countUp(2, rankOf(x, 3))) : x);
        if (oneIn(2))
            return x;
        const Shape shape{shapeOf(x)[1]};
        return op("BatchNormalization", {x, weights(shape), weights(shape), weights(shape), weights(shape, 0.5, 2)});
    }

    ValueId channelsLastConv(ValueId x)
    {
        const int64_t rank = rankOf(x, 3);
        x = oneIn(4) ? padAxes(x, countUp(1, rank - 1)) : x;
        const bool addsAxis = rank == 3 && oneIn(2);
        x = addsAxis ? op("Unsqueeze", {x, ints({1})}) : x;
        Ints first = countUp(0, rankOf(x));
        Ints last = first;
        std::rotate(first.begin() + 1, first.end() - 1, first.end());
        std::rotate(last.begin() + 1, last.begin() + 2, last.end());
        x = transpose(layer(transpose(x, first)), last);
        x = addsAxis ? op("Squeeze", {x, ints({1})}) : x;
        return oneIn(2) ? affine(x) : x;
    }

    ValueId dense(ValueId x)
    {
        x = oneIn(2) ? op("Flatten", {x}) : x;
        const int64_t width = channelsOf(x);
        const int64_t count = between(1, 4);
        if (rankOf(x) != 2 || oneIn(2))
            return affine(op("MatMul", {x, weights({width, count}, -0.2, 0.2)}));
        const bool flips = oneIn(2);
        const Values inputs{x, weights(flips ? Shape{count, width} : Shape{width, count}, -0.2, 0.2),
                            weights(oneIn(2) ? Shape{count} : Shape{1, 1})};
        return affine(op("Gemm", inputs, {{"transB", flips}, {"alpha", 0.5}, {"beta", oneIn(2) ? 1.0 : -2.0}}));
    }

    ValueId affine(ValueId x)
    {
        Shape shape(between(0, rankOf(x) + (oneIn(8) ? 1 : 0)), 1);
        if (const int64_t most = std::min(std::ssize(shape), rankOf(x)); most > 0) {
            const int64_t back = oneIn(2) ? 1 : between(1, most);
            shape[shape.size() - back] = shapeOf(x)[rankOf(x) - back];
        }
        const ValueId factor = weights(shape, 0.5, 2);
        if (oneIn(3))
            return op(anyOf({"Mul", "Add", "Sub"}), {factor, x});
        return op(anyOf({"Mul", "Add", "Sub", "Div"}), {x, factor});
    }

    ValueId unary(ValueId x)
    {
        if (oneIn(5))
            return op("Clip", {x, scalar(-0.5F), scalar(1)});
        return op(anyOf({"Relu", "Sigmoid", "Tanh", "Neg", "Abs", "LeakyRelu"}), {x});
    }

    ValueId join(ValueId x)
    {
        const ValueId other = partnerOf(x);
        if (oneIn(3))
            return op("Concat", {x, other}, {{"axis", anyAxis(x)}});
        if (oneIn(5))
            return op("Where", {op("Less", {x, other}), other, x});
        return op(anyOf({"Add", "Mul", "Sub", "Max"}), {other, x});
    }

    /// Squeeze and excite, or a gate of a lower rank.
    ValueId gate(ValueId x)
    {
        const int64_t rank = rankOf(x);
        if (rank < 3 || oneIn(3))
            return op("Mul", {x, reduce("ReduceMean", partnerOf(x), countUp(0, between(1, rank)), false)});
        if (oneIn(2))
            return op("Mul", {x, unary(channelsLastConv(reduce("ReduceMean", x, countUp(1, rank - 1), true)))});
        const int64_t channels = shapeOf(x).back();
        Ints shape(rank, 1);
        shape.front() = -1;
        shape.back() = channels;
        const ValueId means = reduce("ReduceMean", x, countUp(1, rank - 1), false);
        return op("Mul", {x, op("Reshape", {op("MatMul", {means, weights({channels, channels})}), ints(shape)})});
    }

    ValueId transposed(ValueId x)
    {
        return rankOf(x) < 2 || oneIn(8) ? op("Transpose", {x}) : transpose(x, permutation(rankOf(x)));
    }

    ValueId reduced(ValueId x)
    {
        const char* name = anyOf({"ReduceMean", "ReduceMax", "ReduceSum"});
        const Ints axes = someAxes(rankOf(x));
        return reduce(name, x, axes, oneIn(2));
    }

    ValueId alongAxis(ValueId x)
    {
        const int64_t axis = anyAxis(x);
        switch (between(0, 3)) {
        case 0: return op("Softmax", {x}, {{"axis", axis}});
        case 1: return op("CumSum", {x, constant(Tensor::scalar(axis))});
        case 2: return op("Gather", {x, constant(Tensor::scalar<int64_t>(-1))}, {{"axis", axis}});
        default: return op("Gather", {x, ints(oneIn(2) ? Ints{0, 1} : Ints{-1, 0, 0})}, {{"axis", axis}});
        }
    }

    ValueId sliced(ValueId x)
    {
        const Ints axes = someAxes(rankOf(x));
        const int64_t count = std::ssize(axes);
        if (oneIn(5))
            return op("Slice", {x, ints(Ints(count, -1)), ints(Ints(count, -99)), ints(axes), ints(Ints(count, -1))});
        Values inputs{x, ints(several(count, 0, 1)), ints(Ints(count, oneIn(2) ? INT64_MAX : 3))};
        if (!oneIn(4))
            inputs.push_back(ints(axes));
        x = op("Slice", inputs);
        return oneIn(3) ? sliced(x) : x;
    }

    ValueId padAxes(ValueId x, const Ints& axes)
    {
        const int64_t rank = rankOf(x);
        Ints pads(2 * rank);
        for (const int64_t axis : normalizeAxes(axes, rank)) {
            pads[axis] = between(oneIn(8) ? -1 : 0, 1);
            pads[rank + axis] = between(0, 1);
        }
        if (oneIn(5) && std::ranges::count(pads, -1) == 0)
            return op("Pad", {x, ints(pads)}, {{"mode", "edge"}});
        return oneIn(3) ? op("Pad", {x, ints(pads), scalar(oneIn(2) ? 0 : 1)}) : op("Pad", {x, ints(pads)});
    }

    ValueId padded(ValueId x)
    {
        x = opset() >= 18 && oneIn(2) ? op("Pad", {x, ints({1, 0}), ValueId::None, ints({anyAxis(x)})})
                                      : padAxes(x, someAxes(rankOf(x)));
        return oneIn(3) ? padded(x) : x;
    }

    ValueId resized(ValueId x)
    {
        const Attributes mode{{"mode", anyOf({"nearest", "linear"})}};
        const bool isLast = oneIn(2);
        if (oneIn(2)) {
            const std::vector<float> scales{1, isLast ? 2.0F : 1.0F, 2, isLast ? 1.0F : 2.0F};
            return op("Resize", {x, ValueId::None, constant(Tensor::of({4}, scales))}, mode);
        }
        Values sizes{sizeOf(x, 0), ints({2, 4})};
        sizes.insert(sizes.begin() + (isLast ? 2 : 1), sizeOf(x, isLast ? 3 : 1));
        return op("Resize", {x, ValueId::None, ValueId::None, op("Concat", sizes, {{"axis", 0}})}, mode);
    }

    ValueId split(ValueId x)
    {
        const int64_t axis = between(0, rankOf(x) - 1);
        const Values parts = ops("Split", {x, ints({1, shapeOf(x)[axis] - 1})}, {{"axis", axis}}, 2);
        return oneIn(3) ? parts[0] : op("Concat", {unary(parts[1]), parts[0]}, {{"axis", axis}});
    }

    /// Merges two axes or splits one, with each size written in one of the ways that exporters have.
    ValueId reshaped(ValueId x)
    {
        const int64_t axis = between(0, rankOf(x) - 1);
        const bool merges = axis + 1 < rankOf(x) && oneIn(2);
        Values sizes;
        bool copies = false;
        for (int64_t i = 0; i < rankOf(x); ++i) {
            if (i == axis && merges) {
                sizes.push_back(oneIn(2) ? ints({-1}) : op("Mul", {sizeOf(x, i), sizeOf(x, i + 1)}));
                ++i;
            } else if (i == axis) {
                sizes.push_back(ints(oneIn(2) ? Ints{-1, between(1, 2)} : Ints{between(1, 2), -1}));
            } else if (i < axis && oneIn(4)) {
                sizes.push_back(ints({0}));
                copies = true;
            } else {
                sizes.push_back(oneIn(3) ? ints({shapeOf(x)[i]}) : sizeOf(x, i));
            }
        }
        const Attributes attributes =
            opset() >= 14 && !copies && oneIn(2) ? Attributes{{"allowzero", 1}} : Attributes();
        const ValueId y = op("Reshape", {x, op("Concat", sizes, {{"axis", 0}})}, attributes);
        return oneIn(3) ? op("Reshape", {oneIn(2) ? unary(y) : y, op("Shape", {x})}) : y;
    }

    ValueId squeezed(ValueId x)
    {
        if (const Shape shape = shapeOf(x); std::ranges::count(shape, 1) > 0 && oneIn(2))
            return op("Squeeze", {x, ints({std::ranges::find(shape, 1) - shape.begin()})});
        return op("Unsqueeze", {x, ints({between(0, rankOf(x))})});
    }

    ValueId repeated(ValueId x)
    {
        if (oneIn(2))
            return op("Tile", {x, ints(several(rankOf(x), 1, 2))});
        const ValueId small = oneIn(3) ? x : reduce("ReduceMax", x, someAxes(rankOf(x)), true);
        return op("Expand", {small, op("Shape", {partnerOf(x)})});
    }

    ValueId casts(ValueId x) { return cast(cast(x, oneIn(2) ? DType::Float64 : DType::Float32), DType::Float32); }

    ValueId noOp(ValueId x)
    {
        switch (between(0, 4)) {
        case 0: return op(anyOf({"Mul", "Div"}), {x, scalar(1)});
        case 1: return op("Sub", {x, constant(Tensor::zeros(DType::Float32, several(between(0, 2), 1, 2)))});
        case 2: return op("Slice", {x, ints({0}), sizeOf(partnerOf(x), 0), ints({anyAxis(x)})});
        case 3: return op("Concat", {x}, {{"axis", anyAxis(x)}});
        default: return op("Identity", {x});
        }
    }

    ValueId duplicate(ValueId x)
    {
        const char* name = anyOf({"Add", "Mul", "Sub"});
        const ValueId other = partnerOf(x);
        const Values pair{op(name, {x, other}), oneIn(2) ? op(name, {other, x}) : op(name, {x, other})};
        return op("Add", {op("Mul", {pair[0], scalar(0.5F)}), op("Mul", {scalar(oneIn(2) ? 0.5F : 0.25F), pair[1]})});
    }

    ValueId sizeArithmetic(ValueId x)
    {
        ValueId size = sizeOf(x, between(0, rankOf(x) - 1));
        for (int64_t count = between(1, 3); count > 0; --count) {
            const ValueId other = oneIn(3) ? sizeOf(partnerOf(x), 0) : ints({between(-3, 3)});
            size = op(anyOf({"Add", "Sub", "Mul", "Div", "Mod", "Max", "Min"}), {size, other});
        }
        return op("Add", {x, cast(size, DType::Float32)});
    }

    ValueId nested(ValueId x)
    {
        const Motif first = [this](ValueId y) { return channelsLastConv(y); };
        if (oneIn(2)) {
            const Values inputs{constant(Tensor::scalar<int64_t>(2)), constant(Tensor::scalar(true)), x};
            return op("Loop", inputs, {{"body", subgraph(x, first, true)}});
        }
        const ValueId isOdd = cast(op("Mod", {sizeOf(x, 0), ints({2})}), DType::Bool);
        return op("If", {isOdd},
                  {{"then_branch", subgraph(x, first, false)}, {"else_branch", subgraph(x, first, false)}});
    }
};

} // namespace

RandomModel randomOnnxModel(uint64_t seed)
{
    return OnnxMotifs(seed, 13 + 4 * static_cast<int>(seed % 3)).make();
}

} // namespace opscope::test
