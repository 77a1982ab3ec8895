// If and Loop.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/dialects/onnx/ops/families.h"

namespace opscope {
namespace {

bool isTrue(const Tensor& condition)
{
    if (condition.size() != 1)
        throw Invalid(tr("the condition must be one value, but is %1", condition));
    return condition.toInt() != 0;
}

Body takenBranch(const OpContext& c)
{
    return c.body(isTrue(c.fact(0).tensor()) ? "then_branch" : "else_branch");
}

void ifRule(ShapeContext& c)
{
    if (c.input(0).value)
        c.setOutputs(c.infer(takenBranch(c), {}));
    else
        c.setOutputs(inferBranches(c, {c.body("then_branch"), c.body("else_branch")}, {}));
}

/// The shape of the counter (0) or the condition (1) that a loop makes for its body: a scalar, unless the body
/// declares a vector.
Shape bookkeepingShape(const Body& body, size_t input)
{
    const std::vector<Port>& inputs = body.model->graph(body.graph).inputs;
    if (input >= inputs.size())
        throw Invalid(tr("its body must take the iteration number and the condition"));
    const Fact& declared = body.model->value(inputs[input].value).declared;
    return declared.shape && declared.rank() == 1 ? Shape{1} : Shape{};
}

/// The condition, then the carried values, before the first iteration.
std::vector<Fact> initialState(const OpContext& c, const Body& body)
{
    std::vector<Fact> state{c.has(1) ? c.fact(1)
                                     : Fact::of(Tensor::fromInts(DType::Bool, bookkeepingShape(body, 1), {1}))};
    for (size_t i = 2; i < c.inputCount(); ++i)
        state.push_back(c.fact(i));
    return state;
}

Dim iterationCount(const ShapeContext& c, const Fact& condition)
{
    if (!c.has(0) || !c.input(0).hasElements() || !condition.value || !isTrue(condition.tensor()))
        return {};
    const Dims limit = c.input(0).contents();
    return limit.size() == 1 && limit.front().isNonNegative() ? limit.front() : Dim();
}

void loopRule(ShapeContext& c)
{
    const Body body = c.body("body");
    const Fact counter = Fact::tensorOf(DType::Int64, toDims(bookkeepingShape(body, 0)));
    std::vector<Fact> state = initialState(c, body);
    const std::vector<Fact> results = widenLoopState(state, [&](std::vector<Fact> arguments) {
        arguments.insert(arguments.begin(), counter);
        return c.infer(body, std::move(arguments));
    });

    std::vector<Fact> outputs(state.begin() + 1, state.end());
    for (size_t i = state.size(); i < results.size(); ++i) {
        const Fact& declared = body.model->value(body.model->graph(body.graph).outputs[i].value).declared;
        const Fact item = results[i].shape ? results[i] : refine(results[i], Fact::tensorOf(declared.dtype));
        outputs.push_back(stackedFact(item, iterationCount(c, state.front()), 0));
    }
    c.setOutputs(std::move(outputs));
}

/// A body may take an optional and give back the plain value, which then has to be wrapped again.
void wrapOptionals(const Body& body, std::vector<Data>& arguments)
{
    const std::vector<Port>& inputs = body.model->graph(body.graph).inputs;
    for (size_t i = 0; i < std::min(inputs.size(), arguments.size()); ++i) {
        const DataKind declared = body.model->value(inputs[i].value).declared.kind;
        if (declared == DataKind::Optional && arguments[i].kind() != declared)
            arguments[i] = Data::optional(arguments[i]);
    }
}

// The specification says that a loop without a condition input ignores the body's condition. ONNX Runtime and ONNX's
// reference both obey it, and models are made to run on those.
void loopKernel(KernelContext& c)
{
    const Body body = c.body("body");
    const int64_t limit = c.has(0) ? c.input(0).toInt() : std::numeric_limits<int64_t>::max();
    const Shape counterShape = bookkeepingShape(body, 0);
    std::vector<Data> state;
    for (const Fact& fact : initialState(c, body))
        state.push_back(fact.value);
    const size_t carried = state.size() - 1;
    std::vector<std::vector<Tensor>> collected(c.outputCount() - std::min(carried, c.outputCount()));

    for (int64_t i = 0; i < limit && isTrue(state.front().tensor()); ++i) {
        state.insert(state.begin(), Tensor::of<int64_t>(counterShape, {i}));
        wrapOptionals(body, state);
        state = c.runtime().call(body, std::move(state));
        requireResults(state.size(), 1 + carried + collected.size());
        for (size_t k = 0; k < collected.size(); ++k)
            collected[k].push_back(state[1 + carried + k].tensor());
        state.resize(1 + carried);
    }

    for (size_t i = 0; i < carried; ++i)
        c.setOutput(i, state[1 + i]);
    for (size_t k = 0; k < collected.size(); ++k)
        setStackedOutput(c, carried + k, std::move(collected[k]), 0);
}

} // namespace

void defineIfAndLoop(OpTable& table)
{
    table.category(Category::Control);
    table.op("If").roles({Role::Branch}).traits({Trait::Native}).rule(ifRule).kernel([](KernelContext& c) {
        c.setOutputs(c.runtime().call(takenBranch(c), {}));
    });
    table.op("Loop")
        .roles({Role::Loop})
        .ambiguity(loopWithoutCondition)
        .traits({Trait::Native})
        .rule(loopRule)
        .kernel(loopKernel);
}

} // namespace opscope
