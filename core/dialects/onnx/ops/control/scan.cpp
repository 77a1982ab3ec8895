// Scan. In opset 8 every operand has a batch axis in front, and each item of the batch is scanned on its own.

#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/dialects/onnx/ops/families.h"

#include <algorithm>

namespace opscope {
namespace {

/// Which of a node's inputs and outputs are states and which are scanned, and how.
struct ScanPlan {
    size_t firstInput;
    size_t states = 0;
    Ints inputAxes{};
    Ints inputsBackwards{};
    Ints outputAxes{};
    Ints outputsBackwards{};
};

bool isBatched(const OpContext& c)
{
    return c.version() < 9;
}

ScanPlan planOf(const OpContext& c)
{
    ScanPlan plan{.firstInput = isBatched(c) ? 1U : 0U};
    const int64_t scanned = c.integer("num_scan_inputs");
    const int64_t states = static_cast<int64_t>(c.inputCount() - plan.firstInput) - scanned;
    const int64_t collected = static_cast<int64_t>(c.outputCount()) - states;
    if (scanned < 1 || states < 0 || collected < 0)
        throw Invalid(tr("num_scan_inputs = %1 does not fit its inputs and outputs", scanned));
    const auto list = [&](const char* name, int64_t length) {
        Ints numbers = c.ints(name, Ints(length, 0));
        if (std::ssize(numbers) != length)
            throw Invalid(tr("the attribute “%1” must have %2 entries", name, length));
        return numbers;
    };
    plan.states = static_cast<size_t>(states);
    plan.inputAxes = list("scan_input_axes", scanned);
    plan.inputsBackwards = list(isBatched(c) ? "directions" : "scan_input_directions", scanned);
    plan.outputAxes = list("scan_output_axes", collected);
    plan.outputsBackwards = list("scan_output_directions", collected);
    return plan;
}

/// What is known of a slice along `axis`. Merges the size of that axis into `length`.
Fact sliceFact(const Fact& whole, int64_t axis, Dim& length)
{
    if (!whole.shape)
        return whole.withoutContents();
    length = mergeDims(length, whole.dim(axis));
    Dims dims = whole.dims();
    dims.erase(dims.begin() + normalizeAxis(axis, whole.rank()));
    return Fact::tensorOf(whole.dtype, std::move(dims));
}

void scanRule(ShapeContext& c)
{
    const ScanPlan plan = planOf(c);
    std::vector<Fact> state = c.inputs(plan.firstInput);
    Dim batch;
    if (isBatched(c))
        std::ranges::transform(state, state.begin(), [&](const Fact& fact) { return sliceFact(fact, 0, batch); });
    Dim length;
    std::vector<Fact> slices;
    slices.reserve(plan.inputAxes.size());
    for (size_t k = 0; k < plan.inputAxes.size(); ++k)
        slices.push_back(sliceFact(state[plan.states + k], plan.inputAxes[k], length));
    state.resize(plan.states);

    const std::vector<Fact> results = widenLoopState(state, [&](std::vector<Fact> arguments) {
        arguments.insert(arguments.end(), slices.begin(), slices.end());
        return c.infer(c.body("body"), std::move(arguments));
    });
    requireResults(results.size(), c.outputCount());
    for (size_t k = 0; k < plan.outputAxes.size(); ++k)
        state.push_back(stackedFact(results[plan.states + k], length, plan.outputAxes[k]));
    if (isBatched(c))
        std::ranges::transform(state, state.begin(), [&](const Fact& fact) { return stackedFact(fact, batch, 0); });
    c.setOutputs(std::move(state));
}

/// The size that the scanned ones among `operands` share.
int64_t scannedLength(const ScanPlan& plan, const std::vector<Data>& operands)
{
    Dim length;
    for (size_t k = 0; k < plan.inputAxes.size(); ++k)
        length = mergeDims(length, operands[plan.states + k].tensor().dim(plan.inputAxes[k]));
    return length.number();
}

struct Scanned {
    std::vector<Data> state;
    std::vector<std::vector<Tensor>> collected;
};

Scanned scan(const KernelContext& c, const ScanPlan& plan, const std::vector<Data>& operands, int64_t length)
{
    const Body body = c.body("body");
    Scanned result{operands, std::vector<std::vector<Tensor>>(plan.outputAxes.size())};
    result.state.resize(plan.states);
    for (int64_t step = 0; step < length; ++step) {
        for (size_t k = 0; k < plan.inputAxes.size(); ++k) {
            const int64_t index = plan.inputsBackwards[k] != 0 ? length - 1 - step : step;
            result.state.emplace_back(unstack(operands[plan.states + k].tensor(), plan.inputAxes[k], index));
        }
        result.state = c.runtime().call(body, std::move(result.state));
        requireResults(result.state.size(), c.outputCount());
        for (size_t k = 0; k < result.collected.size(); ++k)
            result.collected[k].push_back(result.state[plan.states + k].tensor());
        result.state.resize(plan.states);
    }
    return result;
}

void scanKernel(KernelContext& c)
{
    const ScanPlan plan = planOf(c);
    Scanned result = scan(c, plan, c.allData(), scannedLength(plan, c.allData()));
    for (size_t i = 0; i < plan.states; ++i)
        c.setOutput(i, result.state[i]);
    for (size_t k = 0; k < result.collected.size(); ++k) {
        if (plan.outputsBackwards[k] != 0)
            std::ranges::reverse(result.collected[k]);
        setStackedOutput(c, plan.states + k, std::move(result.collected[k]), plan.outputAxes[k]);
    }
}

void batchedScanKernel(KernelContext& c)
{
    const ScanPlan plan = planOf(c);
    Dim batch = c.has(0) ? c.input(0).size() : Dim();
    for (const Data& operand : c.allData(1))
        batch = mergeDims(batch, operand.tensor().dim(0));

    std::vector<std::vector<Tensor>> outputs(c.outputCount());
    for (int64_t item = 0; item < batch.number(); ++item) {
        std::vector<Data> operands;
        for (const Data& operand : c.allData(1))
            operands.emplace_back(unstack(operand.tensor(), 0, item));
        const int64_t longest = scannedLength(plan, operands);
        const int64_t length = c.has(0) ? c.input(0).intAt(item) : longest;
        if (length < 1 || length > longest)
            throw Invalid(tr("a sequence's length must lie between 1 and %1, but is %2", longest, length));

        Scanned result = scan(c, plan, operands, length);
        for (size_t i = 0; i < plan.states; ++i)
            outputs[i].push_back(result.state[i].tensor());
        for (size_t k = 0; k < result.collected.size(); ++k) {
            std::vector<Tensor>& steps = result.collected[k];
            steps.resize(longest, Tensor::zeros(steps.front().dtype(), steps.front().shape()));
            outputs[plan.states + k].push_back(stack(std::move(steps), 0));
        }
    }
    for (size_t i = 0; i < outputs.size(); ++i)
        setStackedOutput(c, i, std::move(outputs[i]), 0);
}

} // namespace

void defineScan(OpTable& table)
{
    table.category(Category::Control);
    table.op("Scan", 8, 8).traits({Trait::Native}).rule(scanRule).kernel(batchedScanKernel);
    table.op("Scan", 9).roles({Role::Loop}).traits({Trait::Native}).rule(scanRule).kernel(scanKernel);
}

} // namespace opscope
