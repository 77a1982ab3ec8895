// The ops that change the element type.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/ops/tensors/casting.h"

#include <cstring>

namespace opscope {
namespace {

void castRule(ShapeContext& c, DType dtype)
{
    const Fact& x = c.input(0);
    if (x.dtype == dtype)
        return c.setOutput(0, x);
    c.setType(0, dtype);
    sameShape(c);
    if (!x.elements)
        return;
    Dims elements = *x.elements;
    for (Dim& element : elements) {
        if (dtype == DType::Bool && element.differsFrom(0))
            element = 1;
    }
    setElements(c, dtype, x.dims(), std::move(elements));
}

void castLikeRule(ShapeContext& c)
{
    if (c.input(1).dtype == DType::Unknown)
        sameShape(c);
    else
        castRule(c, c.input(1).dtype);
}

void castKernel(KernelContext& c)
{
    using kernels::Narrowing;
    Narrowing narrowing{.saturate = c.integer("saturate", 1) != 0};
    if (c.hasAttribute("round_mode"))
        narrowing.rounding = static_cast<Narrowing::Rounding>(c.choice("round_mode", {"up", "down", "nearest"}));
    c.setOutput(0, castTensor(c.input(0), c.outputFact(0).type(), narrowing));
}

void castByName(Expander& e)
{
    // In the order of their numbers.
    const size_t index = e.choice("to", {"FLOAT", "UINT8", "INT8", "UINT16", "INT16", "INT32", "INT64", "STRING",
                                         "BOOL", "FLOAT16", "DOUBLE", "UINT32", "UINT64"});
    upgrade(e, e.inputs(), {{"to", index + 1}});
}

void bitCastRule(ShapeContext& c)
{
    const DType to = c.attribute("to").toType();
    c.setType(0, to);
    sameShape(c);
    if (const DType from = c.input(0).type(); bitWidth(from) != bitWidth(to) || bitWidth(to) == 0)
        throw Invalid(tr("%1 and %2 do not have the same number of bits", from, to));
}

void bitCast(KernelContext& c)
{
    Tensor x = c.input(0);
    const DType to = c.outputFact(0).type();
    // Signed types narrower than a byte are held with their sign extended, and a bool must be 0 or 1.
    if (x.dtype() == DType::Int4 || x.dtype() == DType::Int2)
        x = castTensor(x, x.dtype() == DType::Int4 ? DType::UInt4 : DType::UInt2);
    const bool isNormalized = to == DType::Int4 || to == DType::Int2 || to == DType::Bool;
    Tensor bits(isNormalized ? DType::UInt8 : to, x.shape());
    if (x.size() > 0)
        std::memcpy(bits.mutableData(), x.data(), x.byteSize());
    c.setOutput(0, castTensor(bits, to));
}

} // namespace

void defineCasts(OpTable& table)
{
    table.category(Category::Data);
    table.op("Cast", 1, 5).expansion(castByName);
    table.op("Cast", 6)
        .roles({Role::Casts, Role::Elementwise})
        .cost(cost::perResult(0))
        .ambiguity(infinityToFnuz)
        .rule([](ShapeContext& c) { castRule(c, c.attribute("to").toType()); })
        .kernel(castKernel);
    table.op("CastLike", 15).ambiguity(infinityToFnuz).rule(castLikeRule).kernel(castKernel);
    table.op("BitCast", 26).rule(bitCastRule).kernel(bitCast);
}

} // namespace opscope
