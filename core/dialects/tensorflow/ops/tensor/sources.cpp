// Where values enter a TensorFlow graph, and the ops that hand them on unchanged.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/elementwise.h"

#include <algorithm>

namespace opscope::tf {
namespace {

void placeholderRule(ShapeContext& c)
{
    if (c.hasAttribute("shape"))
        c.setShape(0, c.attribute("shape").toFact().dims());
}

const Tensor& constantValue(const OpContext& c)
{
    const Tensor& value = c.attribute("value").toTensor();
    if (const DType stated = c.attribute("dtype").toType(); stated != value.dtype())
        throw Invalid(tr("its value is %1, but the attribute “dtype” says %2", value.dtype(), stated));
    return value;
}

void checkNumerics(KernelContext& c)
{
    const auto holds = [&](kernels::UnaryOp test) {
        const Tensor flags = applyUnary(test, c.input(0), 1, 1);
        return std::ranges::count(flags.values<bool>(), true) > 0;
    };
    if (holds(kernels::UnaryOp::IsNaN))
        throw AssertionFailed(tr("%1: the tensor holds NaN", c.text("message")));
    if (holds(kernels::UnaryOp::IsInf))
        throw AssertionFailed(tr("%1: the tensor holds infinity", c.text("message")));
    c.setOutput(0, c.data(0));
}

void handOn(Expander& e)
{
    e.setOutputs(e.inputs());
}

} // namespace

void defineSources(OpTable& table)
{
    table.category(Category::Data);
    table.op("Placeholder")
        .roles({Role::Input})
        .summary(tr("An input of the graph, whose value must be fed."))
        .traits({Trait::Native})
        .rule(placeholderRule)
        .kernel([](KernelContext& c) { throw Invalid(tr("no value is given for the input “%1”", c.node().name)); });
    // Native, so that a constant default is not taken for the value.
    table.op("PlaceholderWithDefault")
        .roles({Role::DefaultInput})
        .summary(tr("An input of the graph that takes the value of its operand unless it is fed."))
        .traits({Trait::Native})
        .rule(placeholderRule)
        .kernel([](KernelContext& c) { c.setOutput(0, c.data(0)); })
        .expansion(handOn);
    table.op("Const")
        .roles({Role::Constant})
        .summary(tr("A tensor that is stored in the graph."))
        .rule([](ShapeContext& c) { c.setOutput(0, Fact::of(constantValue(c))); })
        .expansion([](Expander& e) { e.setOutput(0, e.constant(constantValue(e))); });
    for (const char* name : {"CheckNumerics", "CheckNumericsV2"}) {
        table.op(name)
            .summary(
                tr("Hands its input on, and stops the run at a NaN or infinity. A converted model does not check."))
            .rule(sameShape)
            .kernel(checkNumerics)
            .expansion(handOn);
    }
    table.op("DeviceIndex")
        .summary(tr("The position of the CPU in a list of devices, or the length of that list."))
        .expansion([](Expander& e) {
            const std::vector<std::string>& names = e.attribute("device_names").toTexts();
            e.setOutput(0, cast(e.index(std::ranges::find(names, "CPU") - names.begin()), DType::Int32));
        });
    table.op("Print")
        .summary(tr("Hands its first input on. opscope prints nothing; the other inputs can be looked at."))
        .expansion([](Expander& e) { e.setOutput(0, e.input(0)); });

    const auto identity = [&](const char* name, const std::string& summary) {
        return table.op(name).summary(summary).rule(passThrough).expansion(handOn);
    };
    identity("Identity", tr("Hands its input on unchanged.")).roles({Role::Identity, Role::PassThrough});
    identity("IdentityN", tr("Hands each of its inputs on unchanged."));
    identity("RefIdentity", tr("Hands a reference variable on without reading it.")).roles({Role::Rearranges});
    identity("Snapshot", tr("Copies its input.")).roles({Role::PassThrough});
    identity("DeepCopy", tr("Copies its input."));
    identity("GuaranteeConst", tr("Hands its input on, promising TensorFlow that it never changes."));
    identity("StopGradient", tr("Hands its input on; in training, no gradient flows back through it."))
        .roles({Role::PassThrough});
    identity("DebugIdentityV2", tr("Hands its input on; TensorFlow's debugger would record it."));
    identity("PreventGradient", tr("Hands its input on; in training, asking for its gradient is an error."))
        .roles({Role::PassThrough});
}

} // namespace opscope::tf
