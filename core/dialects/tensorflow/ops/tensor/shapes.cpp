// Ops that read or change a shape, and those that make a tensor from one.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <algorithm>

namespace opscope::tf {
namespace {

void shape(Expander& e)
{
    for (size_t i = 0; i < e.inputCount(); ++i)
        e.setOutput(i, cast(shapeOf(e.input(i)), e.attribute("out_type").toType()));
}

void rank(Expander& e)
{
    const Term x = e.input(0);
    e.setOutput(0, x.fact().shape ? e.constant(Tensor::scalar(static_cast<int32_t>(x.rank())))
                                  : cast(unary("Size", shapeOf(x)), DType::Int32));
}

/// Where sizes of 0 and -1 meet, which ONNX forbids, TensorFlow works out the -1 from the sizes that are not 0.
Term resolveBesideZero(const Term& x, const Term& shape)
{
    Dims sizes = knownEntries(shape);
    const auto open = std::ranges::find(sizes, Dim(-1));
    if (open == sizes.end() || std::ranges::count(sizes, Dim(0)) == 0)
        return shape;
    const auto productBesideZero = [](const Dims& dims) {
        Ints positive = toShape(dims);
        std::erase_if(positive, [](int64_t size) { return size <= 0; });
        return elementCount(positive);
    };
    *open = productBesideZero(x.dims()) / productBesideZero(sizes);
    return x.expander().vector(toShape(sizes));
}

void reshapeTo(Expander& e)
{
    e.setOutput(0, reshape(e.input(0), resolveBesideZero(e.input(0), indexVector(e.input(1)))));
}

void expandDims(Expander& e)
{
    const Term axis =
        indexVector(e.fact(1).shape && e.input(1).rank() > 1 ? reshape(e.input(1), Ints{-1}) : e.input(1));
    if (knownSize(axis, 0).differsFrom(1))
        throw Invalid(tr("expected one axis, but got %1", axis.dim(0)));
    e.setOutput(0, binary("Unsqueeze", e.input(0), axis));
}

void squeezeDims(Expander& e)
{
    const Term x = e.input(0);
    Ints axes;
    for (const int64_t given : e.ints("squeeze_dims")) {
        const int64_t axis = x.fact().shape ? normalizeAxis(given, x.rank()) : given;
        if (std::ranges::count(axes, axis) == 0)
            axes.push_back(axis);
    }
    e.setOutput(0, axes.empty() ? unary("Squeeze", x) : squeeze(x, axes));
}

void permute(Expander& e)
{
    requireRank(e.input(1), 1, "perm");
    const Ints order = e.input(1).tensor().toInts();
    requireRank(e.input(0), std::ssize(order), "x");
    e.setOutput(0, transpose(e.input(0), normalizeAxes(order, std::ssize(order))));
}

void ensureShapeRule(ShapeContext& c)
{
    const Fact stated = Fact::tensorOf(DType::Unknown, c.attribute("shape").toFact().shape);
    if (contradicts(c.input(0), stated))
        throw Invalid(tr("the shape must be %1, but is %2", stated.dims(), c.input(0).dims()));
    c.setOutput(0, refine(c.input(0), stated));
}

void fill(Expander& e)
{
    requireNonNegative(e.input(0), "dims");
    Term value = e.input(1);
    if (!value.fact().shape || value.rank() != 0)
        value = reshape(value, Ints());
    e.setOutput(0, binary("Expand", value, indexVector(e.input(0))));
}

void broadcastTo(Expander& e)
{
    const Term sizes = indexVector(e.input(1));
    const Term result = binary("Expand", e.input(0), sizes);
    // ONNX's Expand also lets the shape broadcast to the input.
    if (sizes.fact().hasElements() && contradicts(result.fact(), Fact{.shape = sizes.fact().contents()}))
        throw Invalid(tr("the shape %1 does not broadcast to %2", e.input(0).dims(), sizes.fact().contents()));
    e.setOutput(0, result);
}

void range(Expander& e)
{
    const Terms bounds = e.inputs();
    if (std::ranges::all_of(bounds, &Term::isConstant)) {
        const double distance = bounds[1].tensor().toDouble() - bounds[0].tensor().toDouble();
        if (distance * bounds[2].tensor().toDouble() < 0)
            throw Invalid(tr("steps of %1 lead away from the limit", bounds[2].tensor().textAt(0)));
    }
    e.setOutput(0, e.op("Range", bounds));
}

void linSpace(Expander& e)
{
    const Term start = e.input(0);
    const Term count = cast(e.input(2), DType::Int64);
    requireRank(count, 0, "num");
    if (count.isConstant() && count.tensor().toInt() < 1)
        throw Invalid(tr("the input “num” must be positive, but is %1", count.tensor().toInt()));
    const Term gaps = binary("Max", count - 1, 1);
    const Term positions = indicesBelow(count);
    const Term step = (e.input(1) - start) / cast(gaps, start.dtype());
    e.setOutput(0, where(binary("Equal", positions, gaps), e.input(1), start + step * cast(positions, start.dtype())));
}

void broadcastArgs(Expander& e)
{
    requireRank(e.input(0), 1, "s0");
    requireRank(e.input(1), 1, "s1");
    broadcastDims(knownEntries(e.input(0)), knownEntries(e.input(1)));
    const Term rank = binary("Max", sizeOf(e.input(0), 0), sizeOf(e.input(1), 0));
    const auto aligned = [&](const Term& sizes) {
        return concat({filled(scalarLike(sizes, 1), rank - sizeOf(sizes, 0)), sizes}, 0);
    };
    const Term first = aligned(e.input(0));
    e.setOutput(0, where(binary("Equal", first, 1), aligned(e.input(1)), first));
}

} // namespace

void defineShapes(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Shape").roles({Role::ReadsShape}).summary(tr("The sizes of a tensor's axes.")).expansion(shape);
    table.op("ShapeN").roles({Role::ReadsShape}).summary(tr("The shape of each of its inputs.")).expansion(shape);
    table.op("Rank").roles({Role::ReadsShape}).summary(tr("The number of a tensor's axes.")).expansion(rank);
    table.op("Size")
        .roles({Role::ReadsShape})
        .summary(tr("The number of a tensor's elements."))
        .expansion(
            [](Expander& e) { e.setOutput(0, cast(unary("Size", e.input(0)), e.attribute("out_type").toType())); });
    table.op("Reshape")
        .roles({Role::Rearranges})
        .summary(tr("The same elements under another shape, in which -1 is whatever is left."))
        .expansion(reshapeTo);
    table.op("ExpandDims")
        .roles({Role::Rearranges})
        .like("Reshape")
        .summary(tr("Inserts an axis of size one."))
        .ambiguity([](const OpContext& c) -> std::optional<Ambiguity> {
            if (c.fact(1).rank() < 2)
                return std::nullopt;
            return Ambiguity{
                Ambiguity::Doubt::None,
                tr("its axis is %1, and not a scalar. TensorFlow takes any tensor of one element", c.fact(1))};
        })
        .expansion(expandDims);
    table.op("Squeeze")
        .roles({Role::Rearranges})
        .like("Reshape")
        .summary(tr("Removes the given axes of size one, or all of them."))
        .expansion(squeezeDims);
    table.op("Transpose").roles({Role::Rearranges}).summary(tr("Puts the axes in another order.")).expansion(permute);
    table.op("EnsureShape")
        .summary(tr("Hands its input on, and stops the run unless it has the stated shape."))
        .rule(ensureShapeRule)
        .kernel([](KernelContext& c) { c.setOutput(0, c.data(0)); })
        .expansion([](Expander& e) { e.setOutput(0, e.input(0)); });
    table.op("ConjugateTranspose")
        .summary(tr("Puts the axes in another order, and conjugates."))
        .expansion([](Expander& e) {
            e.setOutput(0, tfOp("Transpose", {conjugate(e.input(0)), e.input(1)}));
        });
    table.op("BroadcastArgs").summary(tr("The shape that two shapes broadcast to.")).expansion(broadcastArgs);
    table.op("BroadcastTo").summary(tr("Repeats a tensor until it has the given shape.")).expansion(broadcastTo);
    table.op("Tile")
        .roles({Role::Fills})
        .summary(tr("Repeats a tensor a given number of times along each axis."))
        .expansion([](Expander& e) { e.setOutput(0, binary("Tile", e.input(0), indexVector(e.input(1)))); });

    table.category(Category::Data);
    table.op("Fill")
        .roles({Role::Fills})
        .summary(tr("A tensor of the given shape, with one value throughout."))
        .expansion(fill);
    table.op("ZerosLike")
        .roles({Role::ReadsShape, Role::Fills})
        .summary(tr("Zeros of the type and shape of its input."))
        .expansion([](Expander& e) { e.setOutput(0, binary("Expand", zeroLike(e.input(0)), shapeOf(e.input(0)))); });
    table.op("OnesLike")
        .roles({Role::ReadsShape, Role::Fills})
        .summary(tr("Ones of the type and shape of its input."))
        .expansion(
            [](Expander& e) { e.setOutput(0, binary("Expand", scalarLike(e.input(0), 1), shapeOf(e.input(0)))); });
    table.op("Range")
        .roles({Role::Fills})
        .summary(tr("Evenly spaced numbers from a start up to, but without, a limit."))
        .expansion(range);
    table.op("LinSpace").summary(tr("A given number of evenly spaced numbers, with both ends.")).expansion(linSpace);
    table.op("Empty")
        .summary(tr("A tensor of the given shape; opscope always fills it with zeros."))
        .expansion([](Expander& e) {
            e.setOutput(0, tfOp("Fill", {e.input(0), e.constant(Tensor::zeros(e.attribute("dtype").toType(), {}))}));
        });
}

} // namespace opscope::tf
