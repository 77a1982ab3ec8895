// Reference variables (TensorFlow 1) and resource variables. Both live in the state of a run, under their name.
// Before a run, the fact of a resource handle has the variable's fact as its item.

#include "core/ir/model.h"
#include "core/ops/onnx/math/elementwise.h"
#include "core/ops/tf/families.h"

#include <algorithm>

namespace opscope::tf {
namespace {

/// The shared name with which TensorFlow 2 asks for a variable that is not shared.
constexpr std::string_view anonymousName = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

std::string ownName(const OpContext& c)
{
    const std::string& shared = c.text("shared_name");
    const std::string& name = shared.empty() || shared == anonymousName ? c.node().name : shared;
    return c.text("container").empty() ? name : c.text("container") + '/' + name;
}

/// The name of the variable that the first input refers to.
const std::string& targetName(const KernelContext& c)
{
    const Data& target = c.data(0);
    if (target.kind() == DataKind::Reference)
        return target.variableName();
    if (target.dtype() != DType::Resource || target.tensor().size() != 1)
        throw Invalid(tr("its first input must be a variable, but is %1", c.fact(0)));
    return target.tensor().values<std::string>().front();
}

Data& target(const KernelContext& c)
{
    return c.runtime().state(targetName(c));
}

Tensor currentValue(const KernelContext& c)
{
    if (!target(c))
        throw Invalid(tr("the variable “%1” is read before it has a value", targetName(c)));
    return target(c).tensor();
}

void variableRule(ShapeContext& c)
{
    const Dims& dims = c.attribute("shape").toFact().dims();
    // The first version of the op wrote an unknown shape as a scalar's.
    if (!c.wants(0) || (dims.empty() && c.node().op.name == "Variable"))
        return;
    const auto reshapes = [&](NodeId user) {
        const AttributeValue* validates = findAttribute(c.model().node(user).attributes, "validate_shape");
        return validates && validates->toInt() == 0;
    };
    if (std::ranges::none_of(c.model().users(c.node().outputs.front()), reshapes))
        c.setShape(0, dims);
}

void handleRule(ShapeContext& c)
{
    Fact handle = Fact::tensorOf(DType::Resource, Dims());
    handle.item = std::make_shared<const Fact>(
        Fact::tensorOf(c.attribute("dtype").toType(), c.attribute("shape").toFact().shape));
    c.setOutput(0, std::move(handle));
}

/// The output is the variable itself, and so has no known value. In a run, a reference has no shape.
void assignRule(ShapeContext& c)
{
    if (c.input(0).shape && c.integer("validate_shape", 1) != 0)
        sameShape(c);
}

void store(KernelContext& c, const Tensor& value)
{
    target(c) = value;
    c.setOutput(0, c.data(0));
}

void requireFit(const KernelContext& c, bool sameShape)
{
    const Tensor current = currentValue(c);
    if (current.dtype() != c.input(1).dtype() || (sameShape && current.shape() != c.input(1).shape()))
        throw Invalid(tr("the variable “%1” is %2, but the value is %3", targetName(c), current, c.input(1)));
}

void assign(KernelContext& c)
{
    if (target(c))
        requireFit(c, c.flag("validate_shape"));
    store(c, c.input(1));
}

Kernel updateWith(kernels::BinaryOp op)
{
    return [op](KernelContext& c) {
        requireFit(c, true);
        store(c, applyBinary(op, currentValue(c), c.input(1)));
    };
}

void readRule(ShapeContext& c)
{
    if (c.input(0).item)
        c.setShape(0, c.input(0).item->dims());
}

} // namespace

void defineVariables(OpTable& table)
{
    table.category(Category::State);
    for (const char* name : {"Variable", "VariableV2"}) {
        table.tf(name)
            .summary(tr("A variable, which keeps what was last assigned to it."))
            .traits({Trait::Stateful, Trait::Native})
            .rule(variableRule)
            .kernel([](KernelContext& c) { c.setOutput(0, Data::reference(ownName(c))); });
    }
    table.tf("VarHandleOp")
        .summary(tr("A handle through which other ops read and write a variable."))
        .traits({Trait::Stateful})
        .rule(handleRule)
        .kernel([](KernelContext& c) { c.output(0).mutableValues<std::string>().front() = ownName(c); });
    table.tf("ReadVariableOp")
        .summary(tr("What a variable holds now."))
        .traits({Trait::Stateful})
        .rule(readRule)
        .kernel([](KernelContext& c) { c.setOutput(0, currentValue(c)); });
    for (const char* name : {"IsVariableInitialized", "VarIsInitializedOp"}) {
        table.tf(name)
            .summary(tr("Whether a variable has been given a value."))
            .traits({Trait::Stateful})
            .rule([](ShapeContext& c) { c.setShape(0, {}); })
            .kernel([](KernelContext& c) { c.setOutput(0, Tensor::scalar(static_cast<bool>(target(c)))); });
    }

    const auto write = [&](const std::string& name, const std::string& summary, const Kernel& kernel) {
        table.tf(name).summary(summary).traits({Trait::Writes}).rule(assignRule).kernel(kernel);
        table.tf(name + "VariableOp")
            .summary(summary)
            .traits({Trait::Writes})
            .rule([](ShapeContext&) {})
            .kernel(kernel);
    };
    write("Assign", tr("Gives a variable a new value."), assign);
    write("AssignAdd", tr("Adds a value to a variable."), updateWith(kernels::BinaryOp::Add));
    write("AssignSub", tr("Subtracts a value from a variable."), updateWith(kernels::BinaryOp::Subtract));
}

} // namespace opscope::tf
