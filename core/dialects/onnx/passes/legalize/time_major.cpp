#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

void onTimeMajor(Expander& e)
{
    constexpr size_t firstState = 5;
    const Ints swap{1, 0, 2};
    Terms inputs = e.inputs();
    for (const size_t i : {size_t{0}, firstState, firstState + 1}) {
        if (e.has(i))
            inputs[i] = transpose(inputs[i], swap);
    }
    Attributes attributes = e.node().attributes;
    std::erase_if(attributes, [](const Attribute& attribute) { return attribute.name == "layout"; });
    const Terms results = e.apply(e.node().op, inputs, std::move(attributes), e.outputCount());
    for (size_t i = 0; i < results.size(); ++i)
        e.setOutput(i, transpose(results[i], i == 0 ? Ints{2, 0, 1, 3} : swap));
}

} // namespace

std::optional<Rewrite> putTimeFirst(const PassContext& context, const Node& node)
{
    if (!isAnyOf(node, {"RNN", "GRU", "LSTM"}) || intAttribute(node, "layout", 0) == 0)
        return std::nullopt;
    return expandNode(context, node, onTimeMajor, "put-time-first");
}

} // namespace opscope
