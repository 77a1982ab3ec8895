#include "core/dialects/onnx/passes/flow/loop_parts.h"

#include "core/rewrite/rewriter.h"

namespace opscope {

std::optional<LoopParts> LoopParts::of(const Model& model, const Node& node)
{
    if (!node.op.is(onnxDomain, "Loop") || node.subgraphs().size() != 1)
        return std::nullopt;
    LoopParts loop{node, model.graph(node.subgraphs().front())};
    loop.node.inputs.resize(std::max<size_t>(node.inputs.size(), 2));
    if (loop.body.inputs.size() != loop.node.inputs.size() || loop.body.outputs.size() != node.outputs.size() + 1 ||
        node.outputs.size() < loop.carriedCount())
        return std::nullopt;
    return loop;
}

LoopParts LoopParts::create(Editor& editor, Node node)
{
    Graph body = newSubgraph(editor, node, "body");
    for (const auto& [suffix, dtype] : {std::pair("/iteration", DType::Int64), std::pair("/condition", DType::Bool)}) {
        const Value input{newValueId(), body.id, node.name + suffix, Fact::tensorOf(dtype, Dims())};
        body.inputs.push_back({input.name, input.id});
        editor.put(input);
    }
    body.outputs.push_back({node.name + "/continues", ValueId::None});
    node.inputs.resize(2);
    node.attributes = {{"body", body.id}};
    return {std::move(node), std::move(body)};
}

void LoopParts::erase(size_t slot)
{
    const auto place = static_cast<ptrdiff_t>(slot);
    if (slot < carriedCount()) {
        node.inputs.erase(node.inputs.begin() + place + 2);
        body.inputs.erase(body.inputs.begin() + place + 2);
    }
    node.outputs.erase(node.outputs.begin() + place);
    body.outputs.erase(body.outputs.begin() + place + 1);
}

void LoopParts::put(Editor& editor) const
{
    editor.put(node);
    editor.put(body);
}

} // namespace opscope
