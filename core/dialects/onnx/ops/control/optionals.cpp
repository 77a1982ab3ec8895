// Optional values. From opset 18 on, a plain value passes for an optional that holds it.

#include "core/dialects/onnx/ops/families.h"
#include "core/ops/context.h"

namespace opscope {
namespace {

void wrapRule(ShapeContext& c)
{
    c.setOutput(0, Fact::container(DataKind::Optional, c.has(0) ? c.input(0) : c.attribute("type").toFact()));
}

/// What the first input holds; none if it is empty or left out.
Data elementOf(const KernelContext& c)
{
    if (!c.has(0))
        return {};
    const Data& data = c.data(0);
    if (data.kind() != DataKind::Optional)
        return data;
    return data.items().empty() ? Data() : data.items().front();
}

void unwrapRule(ShapeContext& c)
{
    if (c.input(0).kind != DataKind::Optional)
        c.setOutput(0, c.input(0));
    else if (c.input(0).item)
        c.setOutput(0, *c.input(0).item);
}

void unwrapKernel(KernelContext& c)
{
    if (!elementOf(c))
        throw Invalid(tr("the optional is empty"));
    c.setOutput(0, elementOf(c));
}

} // namespace

void defineOptionals(OpTable& table)
{
    table.category(Category::Data);
    table.op("Optional", 15).rule(wrapRule).kernel([](KernelContext& c) {
        c.setOutput(0, Data::optional(c.has(0) ? c.data(0) : Data()));
    });
    table.op("OptionalHasElement", 15).rule([](ShapeContext& c) { c.setShape(0, {}); }).kernel([](KernelContext& c) {
        c.setOutput(0, Tensor::scalar(static_cast<bool>(elementOf(c))));
    });
    table.op("OptionalGetElement", 15).rule(unwrapRule).kernel(unwrapKernel);
}

} // namespace opscope
