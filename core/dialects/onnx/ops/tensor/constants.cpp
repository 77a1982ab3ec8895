// The ops that make a tensor out of attributes and a few numbers.

#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/op_table.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <cmath>

namespace opscope {
namespace {

void constantRule(ShapeContext& c)
{
    std::vector<std::string_view> given;
    for (const Attribute& attribute : c.node().attributes) {
        if (!attribute.name.starts_with('_'))
            given.push_back(attribute.name);
    }
    if (given.size() != 1)
        throw Invalid(tr("it must have one attribute with its value, but has %1", given.size()));
    c.setOutput(0, Fact::of(attributeTensor(c.attribute(given.front()))));
}

Tensor fillValue(const OpContext& c)
{
    return c.hasAttribute("value") ? c.attribute("value").toTensor().reshaped({}) : Tensor::scalar(0.0F);
}

void constantOfShapeRule(ShapeContext& c)
{
    c.setType(0, fillValue(c).dtype());
    c.setShape(0, c.input(0).contents());
}

/// The type in which Range computes.
DType rangeType(const OpContext& c)
{
    const DType dtype = c.fact(0).type();
    if (!isSmallFloat(dtype))
        return dtype;
    const DType stash = c.hasAttribute("stash_type") ? c.attribute("stash_type").toType() : DType::Float32;
    if (stash != DType::Float32 && stash != DType::Float64)
        c.refuseAttribute("stash_type");
    return stash;
}

int64_t floatRangeLength(const OpContext& c)
{
    const auto number = [&](size_t input) { return castTensor(c.fact(input).tensor(), rangeType(c)); };
    const double distance = applyBinary(kernels::BinaryOp::Subtract, number(1), number(0)).toDouble();
    const double length = std::ceil(distance / number(2).toDouble());
    if (number(2).toDouble() == 0 || !(length < 0x1p62))
        throw Invalid(tr("a range over %1 in steps of %2 has no end", distance, number(2).toDouble()));
    return length > 0 ? static_cast<int64_t>(length) : 0;
}

void rangeRule(ShapeContext& c)
{
    c.setShape(0, Dims(1));
    if (isFloat(c.input(0).type()))
        return c.setShape(0, {floatRangeLength(c)});
    const Dim start = onlyElement(c.input(0));
    const Dim distance = onlyElement(c.input(1)) - start;
    const Dim step = onlyElement(c.input(2));
    if (step == 0)
        throw Invalid(tr("a range over %1 in steps of %2 has no end", distance, step));
    const Dims shape{atLeastZero(ceilDivide(distance, step))};
    c.setShape(0, shape);
    if (!tracksElements(c, shape))
        return;
    Dims elements;
    for (int64_t i = 0; i < shape[0].number(); ++i)
        elements.push_back(start + step * i);
    setElements(c, c.input(0).dtype, shape, std::move(elements));
}

void range(KernelContext& c)
{
    const DType dtype = rangeType(c);
    const auto number = [&](size_t input) { return castTensor(c.input(input), dtype).reshaped({}); };
    const Tensor counts = castTensor(positionsIn(c.outputShape(0)), dtype);
    const Tensor offsets = applyBinary(kernels::BinaryOp::Multiply, counts, number(2));
    c.setOutput(0, castTensor(applyBinary(kernels::BinaryOp::Add, number(0), offsets), c.input(0).dtype()));
}

} // namespace

void defineConstants(OpTable& table)
{
    table.category(Category::Data);
    table.op("Constant").roles({Role::Constant}).rule(constantRule);
    table.op("ConstantOfShape", 9).roles({Role::Fills}).rule(constantOfShapeRule).kernel([](KernelContext& c) {
        c.setOutput(0, broadcastTensor(fillValue(c), c.outputShape(0)));
    });
    table.op("Range", 11).roles({Role::Fills}).rule(rangeRule).kernel(range);
}

} // namespace opscope
