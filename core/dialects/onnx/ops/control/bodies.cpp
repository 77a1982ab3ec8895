#include "core/dialects/onnx/ops/control/bodies.h"

#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {

std::vector<Fact> inferBranches(const ShapeContext& c, const std::vector<Body>& branches,
                                const std::vector<Fact>& arguments)
{
    std::vector<Fact> results = c.infer(branches.front(), arguments);
    for (size_t i = 1; i < branches.size(); ++i) {
        const std::vector<Fact> other = c.infer(branches[i], arguments);
        if (other.size() != results.size())
            throw Invalid(tr("one branch gives %1 results and another %2", results.size(), other.size()));
        for (size_t k = 0; k < results.size(); ++k) {
            if (contradicts(Fact{.dtype = results[k].dtype}, other[k]))
                throw Invalid(
                    tr("result %1 is %2 in one branch and %3 in another", k, results[k].dtype, other[k].dtype));
        }
        std::ranges::transform(results, other, results.begin(), unite);
    }
    return results;
}

std::vector<Fact> widenLoopState(std::vector<Fact>& state,
                                 const std::function<std::vector<Fact>(const std::vector<Fact>&)>& step)
{
    // This ends, since a fact that changes says less than before.
    for (;;) {
        std::vector<Fact> results = step(state);
        requireResults(results.size(), state.size());
        bool isStable = true;
        for (size_t i = 0; i < state.size(); ++i) {
            Fact wider = unite(state[i], results[i]);
            isStable = isStable && sameFact(wider, state[i]);
            state[i] = std::move(wider);
        }
        if (isStable)
            return results;
    }
}

void requireResults(size_t given, size_t needed)
{
    if (given < needed)
        throw Invalid(tr("its body gives %1 results, but must give %2", given, needed));
}

Fact stackedFact(const Fact& item, const Dim& count, int64_t axis)
{
    if (!item.shape)
        return Fact::tensorOf(item.dtype);
    Dims dims = *item.shape;
    dims.insert(dims.begin() + normalizeAxis(axis, item.rank() + 1), count);
    return Fact::tensorOf(item.dtype, std::move(dims));
}

Tensor stack(std::vector<Tensor> items, int64_t axis)
{
    const Tensor first = items.front();
    const Shape shape = toShape(stackedFact(Fact::of(first), 1, axis).dims());
    for (Tensor& item : items) {
        if (item.shape() != first.shape() || item.dtype() != first.dtype())
            throw Invalid(tr("tensors of %1 and %2 cannot be stacked", first, item));
        item = item.reshaped(shape);
    }
    return concatTensors(items, normalizeAxis(axis, first.rank() + 1));
}

Tensor unstack(const Tensor& whole, int64_t axis, int64_t index)
{
    Shape shape = whole.shape();
    const int64_t fromFront = normalizeAxis(axis, whole.rank());
    shape.erase(shape.begin() + fromFront);
    return sliceTensor(whole, fromFront, index, 1).reshaped(shape);
}

void setStackedOutput(KernelContext& c, size_t output, std::vector<Tensor> items, int64_t axis)
{
    if (!c.wants(output))
        return;
    if (!items.empty())
        return c.setOutput(output, stack(std::move(items), axis));
    const Fact fact = c.runtime().inferOutputs()[output];
    if (fact.dtype == DType::Unknown)
        throw Unsupported(tr("the body never ran, and the type of output %1 cannot be inferred", output));
    Shape shape;
    for (const Dim& dim : fact.shape.value_or(Dims{0}))
        shape.push_back(dim.isNumber() ? dim.number() : 0);
    c.setOutput(output, Tensor::zeros(fact.dtype, shape));
}

} // namespace opscope
