// Ops that give no value: Assert and NoOp.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/ops/context.h"

#include <algorithm>

namespace opscope::tf {
namespace {

std::string elementText(const Tensor& tensor, int64_t index)
{
    if (holdsStrings(tensor.dtype()))
        return tensor.values<std::string>()[index];
    return tensor.dtype() == DType::Bool ? std::to_string(tensor.intAt(index)) : tensor.textAt(index);
}

/// The first `limit` elements in the notation of TensorFlow's messages, as in "[[1 2][3...]...]".
std::string summarize(const Tensor& tensor, int64_t limit)
{
    const int64_t shown = limit < 0 ? tensor.size() : std::min(limit, tensor.size());
    Ints blocks = stridesOf(tensor.shape());
    blocks.resize(std::max<size_t>(blocks.size(), 1) - 1);
    const auto bordersAt = [&](int64_t index) {
        return static_cast<size_t>(std::ranges::count_if(blocks, [&](int64_t block) { return index % block == 0; }));
    };

    std::string text = "[";
    for (int64_t i = 0; i < shown; ++i) {
        const size_t borders = bordersAt(i);
        if (i > 0)
            text += borders == 0 ? " " : std::string(borders, ']');
        text += std::string(borders, '[') + elementText(tensor, i);
    }
    if (shown > 0 && !blocks.empty())
        text += (bordersAt(shown) == 0 ? "..." : "") + std::string(blocks.size(), ']');
    return text + (shown < tensor.size() ? "...]" : "]");
}

void assertRule(ShapeContext& c)
{
    if (c.input(0).rank() != 0)
        throw Invalid(tr("the condition must be a scalar, but is %1", c.input(0)));
}

void assertKernel(KernelContext& c)
{
    if (c.input(0).toInt() != 0)
        return;
    std::vector<std::string> parts;
    for (const Data& data : c.allData(1))
        parts.push_back(summarize(data.tensor(), c.integer("summarize")));
    throw AssertionFailed(tr("assertion failed: %1", join(parts, " ")));
}

} // namespace

void defineAssertions(OpTable& table)
{
    table.category(Category::Control);
    table.op("Assert")
        .roles({Role::Assert})
        .summary(tr("Stops the run and shows its data if the condition is false."))
        .traits({Trait::Native})
        .rule(assertRule)
        .kernel(assertKernel);
    table.op("NoOp")
        .roles({Role::NoOp})
        .summary(tr("Does nothing; it gathers control edges, so that others can wait for them all."))
        .traits({Trait::Native})
        .rule([](ShapeContext&) {});
}

} // namespace opscope::tf
