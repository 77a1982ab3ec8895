// The operators and shorthands on Term that expander.h declares.

#include "core/ops/expander.h"

namespace opscope {

// clang-format off
Term operator+(const Term& a, const Term& b) { return a.expander().op("Add", {a, b}); }
Term operator-(const Term& a, const Term& b) { return a.expander().op("Sub", {a, b}); }
Term operator*(const Term& a, const Term& b) { return a.expander().op("Mul", {a, b}); }
Term operator/(const Term& a, const Term& b) { return a.expander().op("Div", {a, b}); }
Term operator+(const Term& a, double b) { return a + scalarLike(a, b); }
Term operator-(const Term& a, double b) { return a - scalarLike(a, b); }
Term operator*(const Term& a, double b) { return a * scalarLike(a, b); }
Term operator/(const Term& a, double b) { return a / scalarLike(a, b); }
Term operator-(double a, const Term& b) { return scalarLike(b, a) - b; }
Term operator/(double a, const Term& b) { return scalarLike(b, a) / b; }
Term operator-(const Term& a) { return a.expander().op("Neg", {a}); }
// clang-format on

Term cast(const Term& x, DType dtype)
{
    return x.fact().dtype == dtype ? x : x.expander().op("Cast", {x}, {{"to", static_cast<int64_t>(dtype)}});
}

Term transpose(const Term& x, const Ints& permutation)
{
    if (x.fact().shape && permutation == countUp(0, x.rank()))
        return x;
    return x.expander().op("Transpose", {x}, {{"perm", permutation}});
}

Term unsqueeze(const Term& x, const Ints& axes)
{
    return axes.empty() ? x : x.expander().op("Unsqueeze", {x, x.expander().vector(axes)});
}

Term squeeze(const Term& x, const Ints& axes)
{
    return axes.empty() ? x : x.expander().op("Squeeze", {x, x.expander().vector(axes)});
}

Term concat(const Terms& parts, int64_t axis)
{
    if (parts.empty())
        throw Invalid(tr("there is nothing to join"));
    return parts.size() == 1 ? parts.front() : parts.front().expander().op("Concat", parts, {{"axis", axis}});
}

Term scalarLike(const Term& x, double number)
{
    return x.expander().scalar(number, x.dtype());
}

Term shapeOf(const Term& x)
{
    return x.expander().op("Shape", {x});
}

Term sizeOf(const Term& x, int64_t axis)
{
    Expander& e = x.expander();
    if (x.fact().shape && x.dim(axis).isNumber())
        return e.vector({x.dim(axis).number()});
    return e.op("Gather", {shapeOf(x), e.vector({axis})});
}

Term reshape(const Term& x, const Term& shape)
{
    // ONNX forbids allowzero where 0 and -1 meet, and it came in opset 14: leave it out where no size can be zero.
    bool mayHoldZero = !shape.isConstant();
    for (int64_t i = 0; !mayHoldZero && i < shape.tensor().size(); ++i)
        mayHoldZero = shape.tensor().intAt(i) == 0;
    return x.expander().op("Reshape", {x, shape}, mayHoldZero ? Attributes{{"allowzero", 1}} : Attributes());
}

Term reshape(const Term& x, const Ints& shape)
{
    return x.expander().op("Reshape", {x, x.expander().vector(shape)});
}

Term slice(const Term& x, int64_t axis, int64_t begin, int64_t end)
{
    Expander& e = x.expander();
    return e.op("Slice", {x, e.vector({begin}), e.vector({end}), e.vector({axis})});
}

Term where(const Term& condition, const Term& ifTrue, const Term& ifFalse)
{
    return condition.expander().op("Where", {condition, ifTrue, ifFalse});
}

} // namespace opscope
