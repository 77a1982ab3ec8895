// Branches, loops and calls: TensorFlow 1's dataflow ops, which the interpreter schedules, and TensorFlow 2's ops on
// functions.

#include "core/dialects/tensorflow/ops/control/control_flow.h"

#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/dialects/tensorflow/ops/families.h"

#include <algorithm>

namespace opscope::tf {
namespace {

// Switch and Merge hide constants: whatever is folded from one would no longer go dead with its branch.
void switchRule(ShapeContext& c)
{
    if (c.input(0).kind != DataKind::None)
        c.setOutputs({c.input(0).withoutContents(), c.input(0).withoutContents()});
    if (c.input(1).rank() != 0)
        throw Invalid(tr("the condition must be a scalar, but is %1", c.input(1)));
}

void switchKernel(KernelContext& c)
{
    if (c.input(1).rank() != 0)
        throw Invalid(tr("the condition must be a scalar, but is %1", c.input(1)));
    const bool isTrue = c.input(1).toInt() != 0;
    c.setOutput(isTrue ? 1 : 0, c.data(0));
    c.setOutput(isTrue ? 0 : 1, Data::dead());
}

void mergeRule(ShapeContext& c)
{
    Fact merged = c.input(0).withoutContents();
    for (const Fact& other : c.inputs(1))
        merged = unite(merged, other);
    if (merged.kind != DataKind::None)
        c.setOutput(0, merged);
    c.setShape(1, {});
}

void mergeKernel(KernelContext& c)
{
    size_t live = 0;
    while (c.data(live).isDead())
        ++live;
    c.setOutput(0, c.data(live));
    c.setOutput(1, Tensor::scalar(static_cast<int32_t>(live)));
}

void handOn(KernelContext& c)
{
    c.setOutput(0, c.data(0));
}

/// What a loop carries is no constant, and neither is a value that may be dead.
void hideContents(ShapeContext& c)
{
    if (c.input(0).kind != DataKind::None)
        c.setOutput(0, c.input(0).withoutContents());
}

void enterRule(ShapeContext& c)
{
    c.flag("is_constant") ? passThrough(c) : hideContents(c);
}

void loopCondKernel(KernelContext& c)
{
    if (c.input(0).rank() != 0)
        throw Invalid(tr("the condition must be a scalar, but is %1", c.input(0)));
    handOn(c);
}

void defineFrames(OpTable& table)
{
    const auto define = [&](const std::string& name, Role role, const std::string& summary, const ShapeRule& rule) {
        for (const char* prefix : {"", "Ref"})
            table.op(prefix + name).roles({role}).summary(summary).traits({Trait::Native}).rule(rule).kernel(handOn);
    };
    define("Enter", Role::Enter, tr("Brings a value into a loop, for its first iteration or for all."), enterRule);
    define("Exit", Role::Exit, tr("Brings a value out of a loop when that ends."), hideContents);
    define("NextIteration", Role::NextIteration, tr("Hands a value on to the next iteration of its loop."),
           hideContents);
    table.op("LoopCond")
        .roles({Role::LoopCondition})
        .summary(tr("Marks the condition under which a loop goes on."))
        .traits({Trait::Native})
        .rule([](ShapeContext& c) { c.setShape(0, {}); })
        .kernel(loopCondKernel);
    table.op("ControlTrigger")
        .summary(tr("Runs after what it waits for, even if that is on a branch that was not taken."))
        .traits({Trait::Native, Trait::TakesDeadInputs})
        .rule([](ShapeContext&) {});
}

/// The branches that an If may take, given what is known of its condition.
std::vector<Body> ifBranches(const OpContext& c)
{
    if (c.fact(0).value)
        return {c.body(isTruthy(c.fact(0).tensor()) ? "then_branch" : "else_branch")};
    return {c.body("then_branch"), c.body("else_branch")};
}

std::vector<Body> caseBranches(const OpContext& c)
{
    const auto count = static_cast<int64_t>(c.attribute("branches").size());
    if (count == 0)
        throw Invalid(tr("it has no branches"));
    if (c.fact(0).value) {
        const int64_t index = c.fact(0).tensor().toInt();
        return {c.body("branches", index >= 0 && index < count ? index : count - 1)};
    }
    std::vector<Body> branches;
    branches.reserve(count);
    for (int64_t i = 0; i < count; ++i)
        branches.push_back(c.body("branches", i));
    return branches;
}

/// Defines an op that runs one of `branches` on its inputs from `firstArgument` on.
void defineChoice(OpTable::Entry entry, std::vector<Body> (*branches)(const OpContext&), size_t firstArgument)
{
    entry.roles({firstArgument > 0 ? Role::Branch : Role::Call})
        .traits({Trait::Native})
        .rule([=](ShapeContext& c) { c.setOutputs(inferBranches(c, branches(c), c.inputs(firstArgument))); })
        .kernel(
            [=](KernelContext& c) { c.setOutputs(c.runtime().call(branches(c).front(), c.allData(firstArgument))); });
}

void whileRule(ShapeContext& c)
{
    std::vector<Fact> state = c.inputs();
    widenLoopState(state, [&](const std::vector<Fact>& arguments) { return c.infer(c.body("body"), arguments); });
    c.infer(c.body("cond"), state);
    c.setOutputs(std::move(state));
}

void whileKernel(KernelContext& c)
{
    const Body condition = c.body("cond");
    const Body body = c.body("body");
    std::vector<Data> state = c.allData();
    for (;;) {
        const std::vector<Data> verdict = c.runtime().call(condition, state);
        requireResults(verdict.size(), 1);
        if (!isTruthy(verdict.front().tensor()))
            return c.setOutputs(std::move(state));
        state = c.runtime().call(body, std::move(state));
    }
}

/// Its open sizes are zero, as in TensorFlow.
void fakeParamKernel(KernelContext& c)
{
    const DType dtype = c.attribute("dtype").toType();
    if (dtype == DType::Variant)
        return c.setOutput(0, Data::optional({}));
    Shape shape;
    for (const Dim& dim : c.attribute("shape").toFact().shape.value_or(Dims()))
        shape.push_back(dim.isNumber() ? dim.number() : 0);
    c.setOutput(0, Tensor::zeros(dtype, shape));
}

/// An optional holds its components as one sequence.
void defineOptionals(OpTable& table)
{
    const auto makesOptional = [](ShapeContext& c) { c.setOutput(0, {.kind = DataKind::Optional}); };
    table.op("OptionalFromValue")
        .summary(tr("An optional that holds these values."))
        .rule(makesOptional)
        .kernel([](KernelContext& c) { c.setOutput(0, Data::optional(Data::sequence(DType::Variant, c.allData()))); });
    table.op("OptionalNone").summary(tr("An empty optional.")).rule(makesOptional).kernel([](KernelContext& c) {
        c.setOutput(0, Data::optional({}));
    });
    table.op("OptionalHasValue")
        .summary(tr("Whether an optional holds anything."))
        .rule([](ShapeContext& c) { c.setShape(0, {}); })
        .kernel([](KernelContext& c) { c.setOutput(0, Tensor::scalar(c.data(0).itemCount() > 0)); });
    table.op("OptionalGetValue")
        .summary(tr("The values that an optional holds."))
        .rule([](ShapeContext& c) {
            const std::vector<Fact>& stated = c.attribute("output_shapes").toFacts();
            const std::vector<DType>& types = c.attribute("output_types").toTypes();
            for (size_t i = 0; i < std::min(stated.size(), types.size()); ++i) {
                if (stated[i].shape && types[i] != DType::Variant)
                    c.setShape(i, stated[i].dims());
            }
        })
        .kernel([](KernelContext& c) {
            if (c.data(0).kind() != DataKind::Optional || c.data(0).itemCount() == 0)
                throw Invalid(tr("the optional is empty"));
            c.setOutputs(c.data(0).item(0).items());
        });
}

} // namespace

bool isTruthy(const Tensor& condition)
{
    if (condition.rank() > 0)
        return condition.size() > 0;
    if (condition.dtype() == DType::String)
        return !condition.values<std::string>().front().empty();
    return condition.toDouble() != 0;
}

Term truthOf(const Term& condition)
{
    Expander& e = condition.expander();
    if (condition.rank() > 0)
        return cast(e.op("Size", {condition}), DType::Bool);
    if (holdsStrings(condition.dtype()) || isComplex(condition.dtype()))
        throw Unsupported(tr("its condition is %1, and only a real number is converted", condition.fact()));
    return cast(condition, DType::Bool);
}

void defineControlFlow(OpTable& table)
{
    table.category(Category::Data);
    defineOptionals(table);
    table.op("FakeParam")
        .summary(tr("Stands for a result that only another branch computes."))
        .rule([](ShapeContext&) {})
        .kernel(fakeParamKernel);
    table.op("ToBool")
        .summary(tr("Whether a scalar is other than zero, or another tensor has any elements."))
        .rule([](ShapeContext& c) { c.setShape(0, {}); })
        .kernel([](KernelContext& c) { c.setOutput(0, Tensor::scalar(isTruthy(c.input(0)))); })
        .expansion([](Expander& e) { e.setOutput(0, truthOf(e.input(0))); });

    table.category(Category::Control);
    defineFrames(table);
    for (const char* name : {"Switch", "RefSwitch"}) {
        table.op(name)
            .roles({Role::Switch})
            .summary(tr("Sends its data to the output that the condition picks; what follows the other does not run."))
            .traits({Trait::Native})
            .rule(switchRule)
            .kernel(switchKernel);
    }
    for (const char* name : {"Merge", "RefMerge"}) {
        table.op(name)
            .roles({Role::Merge})
            .summary(tr("Hands on the input whose branch ran, and that input's position."))
            .traits({Trait::Native, Trait::TakesDeadInputs})
            .rule(mergeRule)
            .kernel(mergeKernel);
    }
    for (const char* name : {"If", "StatelessIf"})
        defineChoice(table.op(name).summary(tr("Calls one of two functions, as the condition says.")), ifBranches, 1);
    for (const char* name : {"Case", "StatelessCase"}) {
        defineChoice(
            table.op(name).summary(tr("Calls the function that the index picks, or the last if it picks none.")),
            caseBranches, 1);
    }
    const auto callee = [](const OpContext& c) { return std::vector{c.body("f")}; };
    for (const char* name : {"PartitionedCall", "StatefulPartitionedCall"})
        defineChoice(table.op(name).summary(tr("Calls a function of the model.")), callee, 0);
    for (const char* name : {"While", "StatelessWhile"}) {
        table.op(name)
            .roles({Role::Loop})
            .summary(tr("Applies one function to its own results for as long as another says so."))
            .traits({Trait::Native})
            .rule(whileRule)
            .kernel(whileKernel);
    }
}

} // namespace opscope::tf
