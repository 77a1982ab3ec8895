#include "core/dialects/onnx/passes/upgrade/upgrade_scan.h"

#include "core/rewrite/rewriter.h"

namespace opscope {
namespace {

/// What is known of one item of a batch.
Fact itemOf(const Fact& batch)
{
    Fact item = Fact::tensorOf(batch.dtype);
    if (batch.shape && batch.rank() > 0)
        item.shape = Dims(batch.dims().begin() + 1, batch.dims().end());
    return item;
}

/// The operands are a sequence and its length.
Term cutToLength(Expander& e)
{
    return e.op("Slice", {e.input(0), e.vector({0}), unsqueeze(e.input(1), {0}), e.vector({0})});
}

/// The operands are the results of the steps, and a sequence that has the full length.
Term filledUp(Expander& e)
{
    const Term steps = e.input(0);
    const Term shape = concat({sizeOf(e.input(1), 0) - sizeOf(steps, 0), slice(shapeOf(steps), 0, 1)}, 0);
    return concat({steps, e.op("Expand", {e.constant(Tensor::zeros(steps.dtype(), {})), shape})}, 0);
}

} // namespace

Rewrite upgradeBatchedScan(const PassContext& context, const Node& node)
{
    requireValid(context, node);
    const Model& model = context.model;
    Rewriter editor(context);
    Graph& each = editor.put(newSubgraph(editor, node, model.label(node) + "/item"));

    Node& outer = editor.change(node.id);
    outer.op.version = expansionOpset;
    std::erase(outer.inputs, ValueId::None);
    outer.attributes = {{"body", each.id}, {"num_scan_inputs", std::ssize(outer.inputs)}};
    Operands items;
    for (const ValueId input : outer.inputs) {
        const std::string name = model.value(input).name + "/item";
        items.emplace_back(editor.addValue(each.id, name), itemOf(context.facts.of(input)));
        each.inputs.push_back({name, items.back().first});
    }

    Node inner = nodeFrom(node, outer.op, each.name);
    inner.graph = each.id;
    inner.attributes = node.attributes;
    for (Attribute& attribute : inner.attributes)
        attribute.name = attribute.name == "directions" ? "scan_input_directions" : attribute.name;
    const bool hasLengths = node.inputs.front() != ValueId::None;
    const size_t states = node.inputs.size() - 1 - findAttribute(node.attributes, "num_scan_inputs")->toInt();
    for (size_t i = hasLengths ? 1 : 0; i < items.size(); ++i) {
        const bool isCut = hasLengths && i > states;
        inner.inputs.push_back(isCut ? editor.addFormula(node, each.id, {items[i], items[0]}, cutToLength)
                                     : items[i].first);
    }
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        ValueId result = editor.addOutput(inner, inner.name);
        if (hasLengths && i >= states && node.outputs[i] != ValueId::None) {
            const Fact steps = Fact::tensorOf(context.facts.of(node.outputs[i]).type());
            result = editor.addFormula(node, each.id, {{result, steps}, items.back()}, filledUp);
        }
        addResult(editor, each, result);
    }

    editor.change(node.subgraphs().front()).owner = inner.id;
    editor.put(std::move(inner));
    return editor.finish("upgrade-scan",
                         tr("The Scan of a batch becomes a Scan of each item, inside one over the batch"));
}

} // namespace opscope
