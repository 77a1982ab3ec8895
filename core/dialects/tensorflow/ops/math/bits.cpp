// Ops on the bits of elements.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <cstring>

namespace opscope::tf {
namespace {

Expansion bitwise(const char* op)
{
    constexpr int bitwiseOpset = 18;
    return [op](Expander& e) { e.setOutputs(e.apply({onnxDomain, op, bitwiseOpset}, e.inputs())); };
}

/// ONNX shifts only unsigned integers. TensorFlow limits the count to the bits that the type has.
Term shifted(const Term& x, const Term& count, const char* direction)
{
    const Term limited = clamp(count, scalarLike(count, 0), scalarLike(count, bitWidth(x.dtype()) - 1));
    const DType wide = bitWidth(x.dtype()) > 32 ? DType::UInt64 : DType::UInt32;
    return cast(x.expander().op("BitShift", {cast(x, wide), cast(limited, wide)}, {{"direction", direction}}),
                x.dtype());
}

void shiftRight(Expander& e)
{
    const Term x = e.input(0);
    if (!isSignedInteger(x.dtype()))
        return e.setOutput(0, shifted(x, e.input(1), "RIGHT"));
    const Term isNegative = binary("Less", x, 0);
    const auto flipped = [&](const Term& y) { return where(isNegative, -1 - y, y); };
    e.setOutput(0, flipped(shifted(flipped(x), e.input(1), "RIGHT")));
}

void populationCount(Expander& e)
{
    const Term x = cast(unsqueeze(e.input(0), {-1}), DType::UInt64);
    const Term places = cast(e.vector(countUp(0, bitWidth(e.input(0).dtype()))), DType::UInt64);
    const Term bits = binary("Mod", e.op("BitShift", {x, places}, {{"direction", "RIGHT"}}), 2);
    e.setOutput(0, cast(reduceOver("ReduceSum", cast(bits, DType::Int32), {-1}), DType::UInt8));
}

void bitcastRule(ShapeContext& c)
{
    const int from = bitWidth(c.input(0).type());
    const int to = bitWidth(c.attribute("type").toType());
    if (from < 8 || to < 8 || c.attribute("type").toType() == DType::Bool)
        throw Invalid(tr("%1 cannot be cast to %2", c.input(0).type(), c.attribute("type").toType()));
    Dims shape = c.input(0).dims();
    if (from > to) {
        shape.emplace_back(from / to);
    } else if (from < to) {
        if (shape.empty() || shape.back().differsFrom(to / from))
            throw Invalid(tr("the last axis must have size %1, but the input is %2", to / from, c.input(0)));
        shape.pop_back();
    }
    c.setShape(0, shape);
}

void bitcast(KernelContext& c)
{
    if (Tensor& y = c.output(0); y.size() > 0)
        std::memcpy(y.mutableData(), c.input(0).data(), y.byteSize());
}

void bitcastInOnnx(Expander& e)
{
    const DType from = e.input(0).dtype();
    const DType to = e.attribute("type").toType();
    if (isComplex(from) || isComplex(to))
        throw Unsupported(tr("ONNX cannot compute with complex numbers"));
    if (from != to && !(isInteger(from) && isInteger(to) && bitWidth(from) == bitWidth(to)))
        throw Unsupported(tr("ONNX cannot read the bits of %1 as %2", from, to));
    e.setOutput(0, cast(e.input(0), to));
}

} // namespace

void defineBitOps(OpTable& table)
{
    const std::initializer_list<Trait> inAnyOrder{Trait::Commutative};
    table.category(Category::Math, {Role::Elementwise});
    table.op("BitwiseAnd").summary(tr("The bits that both have.")).traits(inAnyOrder).expansion(bitwise("BitwiseAnd"));
    table.op("BitwiseOr").summary(tr("The bits that either has.")).traits(inAnyOrder).expansion(bitwise("BitwiseOr"));
    table.op("BitwiseXor")
        .summary(tr("The bits that just one has."))
        .traits(inAnyOrder)
        .expansion(bitwise("BitwiseXor"));
    table.op("Invert").summary(tr("Flips every bit.")).expansion(bitwise("BitwiseNot"));
    table.op("LeftShift").summary(tr("Shifts the bits of x to the left by y.")).expansion([](Expander& e) {
        e.setOutput(0, shifted(e.input(0), e.input(1), "LEFT"));
    });
    table.op("RightShift")
        .summary(tr("Shifts the bits of x to the right by y, keeping the sign."))
        .expansion(shiftRight);
    table.op("PopulationCount").summary(tr("How many bits are set.")).expansion(populationCount);

    table.category(Category::Data);
    table.op("Bitcast")
        .summary(tr("Reads the same bytes as another type; a last axis makes up for a difference in width."))
        .rule(bitcastRule)
        .kernel(bitcast)
        .expansion(bitcastInOnnx);
}

} // namespace opscope::tf
