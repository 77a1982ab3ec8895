// Softmax, LogSoftmax and Hardmax.

#include "core/kernels/norm/softmax.h"

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/ops/expander.h"

namespace opscope {
namespace {

void softmaxRule(ShapeContext& c)
{
    normalizeAxis(c.integer("axis"), c.input(0).rank());
    sameShape(c);
}

Kernel softmaxKernel(kernels::SoftmaxKind kind)
{
    return onOperands([kind](KernelContext& c, Operands& operands) {
        const Tensor& x = c.input(0);
        kernels::softmax(operands.dtype(), kind, {x.shape(), normalizeAxis(c.integer("axis"), x.rank())},
                         operands.input(0), operands.output(0));
    });
}

/// Before version 13, all axes from `axis` on count as one.
void overTrailingAxes(Expander& e)
{
    const auto alongLastAxis = [&](const Term& x) { return e.op(e.node().op.name.c_str(), {x}, {{"axis", -1}}); };
    const Term x = e.input(0);
    const int64_t axis = e.integer("axis");
    if (axis == -1 || (x.fact().shape && normalizeAxis(axis, x.rank()) == x.rank() - 1))
        e.setOutput(0, alongLastAxis(x));
    else
        e.setOutput(0, reshape(alongLastAxis(e.op("Flatten", {x}, {{"axis", axis}})), shapeOf(x)));
}

} // namespace

void defineSoftmax(OpTable& table)
{
    table.category(Category::Activation);
    for (const auto& [name, kind] :
         {std::pair("Softmax", kernels::SoftmaxKind::Plain), std::pair("LogSoftmax", kernels::SoftmaxKind::Logarithm),
          std::pair("Hardmax", kernels::SoftmaxKind::Hard)}) {
        table.op(name, 1, 12).rule(softmaxRule).expansion(overTrailingAxes);
        table.op(name, 13)
            .cost(cost::perInput(kind == kernels::SoftmaxKind::Hard ? 1 : 3))
            .rule(softmaxRule)
            .kernel(softmaxKernel(kind));
    }
}

} // namespace opscope
