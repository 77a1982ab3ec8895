#include "core/dialects/tensorflow/passes/lower/complex_movement.h"

#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/rewrite/rewriting.h"

#include <limits>

namespace opscope {
namespace {

/// The parts lie along a new last axis, so an axis that counts from the back is one further away.
Term shiftedAxes(const Term& axes)
{
    return axes ? axes - cast(tf::binary("Less", axes, 0), axes.dtype()) : axes;
}

Attributes shiftedAttributes(const Expander& e)
{
    Attributes attributes = e.node().attributes;
    for (Attribute& attribute : attributes) {
        if (attribute.name == "axis" && attribute.value.toInt() < 0)
            attribute.value = attribute.value.toInt() - 1;
        if (attribute.name == "perm") {
            Ints permutation = attribute.value.toInts();
            permutation.push_back(std::ssize(permutation));
            attribute.value = permutation;
        }
    }
    return attributes;
}

void onParts(Expander& e)
{
    const std::string& op = e.node().op.name;
    Terms inputs = e.inputs();
    for (Term& input : inputs)
        input = input && isComplex(input.dtype()) ? tf::toParts(input) : input;
    if (op == "Shape") {
        const Term sizes = slice(shapeOf(inputs[0]), 0, 0, -1);
        return e.setOutput(
            0, slice(sizes, 0, e.integer("start", 0), e.integer("end", std::numeric_limits<int64_t>::max())));
    }
    if (op == "Slice" && inputs.size() > 3)
        inputs[3] = shiftedAxes(inputs[3]);
    if ((op == "Squeeze" || op == "Unsqueeze") && inputs.size() > 1)
        inputs[1] = shiftedAxes(inputs[1]);
    if (op == "Reshape" || op == "Expand" || op == "Tile")
        inputs[1] = concat({inputs[1], e.vector({op == "Tile" ? 1 : 2})}, 0);
    if (op == "Where")
        inputs[0] = unsqueeze(inputs[0], {-1});
    if (op == "Pad") {
        const int64_t rank = e.input(0).rank();
        const Term none = e.vector({0});
        inputs = {inputs[0], concat({slice(inputs[1], 0, 0, rank), none, slice(inputs[1], 0, rank), none}, 0)};
    }
    const Terms results = e.apply(e.node().op, inputs, shiftedAttributes(e), e.outputCount());
    for (size_t i = 0; i < results.size(); ++i)
        e.setOutput(i, tf::fromParts(results[i]));
}

} // namespace

std::optional<Rewrite> moveComplexParts(const PassContext& context, const Node& node)
{
    const bool moves = isAnyOf(node, {"Shape", "Slice", "Squeeze", "Unsqueeze", "Reshape", "Expand", "Tile", "Where",
                                      "Concat", "Split", "Gather"}) ||
                       (node.op.is(onnxDomain, "Transpose") && findAttribute(node.attributes, "perm")) ||
                       (node.op.is(onnxDomain, "Pad") && node.inputs.size() == 2);
    if (!moves || context.model.info().dialect != tfDomain ||
        !isComplex(context.facts.of(node.inputs.at(node.op.name == "Where" ? 1 : 0)).dtype))
        return std::nullopt;
    return expandNode(context, node, onParts, "move-complex-parts");
}

} // namespace opscope
