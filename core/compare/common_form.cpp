#include "core/compare/common_form.h"

#include "core/extract/extract.h"
#include "core/ir/walk.h"
#include "core/ops/default_attributes.h"
#include "core/ops/registry.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/conversion.h"

#include <algorithm>

namespace opscope::pairing {
namespace {

/// States the strides, dilations and pads of a convolution or a pooling, however the node implies them.
void spellOutWindow(const Node& node, const Facts& facts, Attributes& attributes)
{
    const Fact& image = facts.of(node.inputs.front());
    const Fact& result = facts.of(node.outputs.front());
    const Fact filter = node.inputs.size() > 1 ? facts.of(node.inputs[1]) : Fact();
    if (!image.hasNumericShape() || !result.hasNumericShape() || image.rank() < 3)
        return;
    const size_t axes = image.dims().size() - 2;
    const auto stated = [&](const char* name, const Ints& otherwise) {
        const AttributeValue* given = findAttribute(attributes, name);
        Ints numbers = given && given->size() == otherwise.size() ? given->toInts() : otherwise;
        setAttribute(attributes, name, numbers);
        return numbers;
    };
    const Shape filterShape = filter.hasNumericShape() ? toShape(filter.dims()) : Shape(axes + 2, 1);
    const Ints kernel = stated("kernel_shape", {filterShape.begin() + 2, filterShape.end()});
    const Ints strides = stated("strides", Ints(axes, 1));
    const Ints dilations = stated("dilations", Ints(axes, 1));
    Ints pads = stated("pads", Ints(2 * axes, 0));

    const std::string mode = findAttribute(attributes, "auto_pad")->toText();
    if (!mode.starts_with("SAME") && !findAttribute(attributes, "output_shape"))
        return;
    const bool isTransposed = standardSignature(node.op)->attribute("output_padding") != nullptr;
    const Ints extra = isTransposed ? stated("output_padding", Ints(axes, 0)) : Ints(axes, 0);
    for (size_t axis = 0; axis < axes; ++axis) {
        const int64_t windows = (isTransposed ? image : result).dims()[axis + 2].number();
        const int64_t length = (isTransposed ? result : image).dims()[axis + 2].number();
        const int64_t total = std::max<int64_t>(
            (windows - 1) * strides[axis] + (kernel[axis] - 1) * dilations[axis] + 1 + extra[axis] - length, 0);
        pads[axis] = mode == "SAME_UPPER" ? total / 2 : total - total / 2;
        pads[axes + axis] = total - pads[axis];
    }
    setAttribute(attributes, "pads", pads);
}

CommonStep stepOf(const Conversion& conversion, const Node& node)
{
    CommonStep step{node.op.name, attributesWithDefaults(node), {}};
    if (findAttribute(step.attributes, "auto_pad"))
        spellOutWindow(node, conversion.facts, step.attributes);
    std::erase_if(step.attributes, [](const Attribute& attribute) {
        const std::string& name = attribute.name;
        return name == "auto_pad" || name == "axis" || name == "axes" || name == "keepdims" || name == "momentum" ||
               attribute.value.kind() == AttributeKind::Graph;
    });
    for (const ValueId input : node.inputs) {
        const Tensor weight = input == ValueId::None ? Tensor() : conversion.result.value(input).initializer;
        if (weight && isFloat(weight.dtype()))
            step.weights.push_back(weight);
    }
    return step;
}

} // namespace

std::vector<CommonStep> commonFormOf(const ComparedSide& side, const PairEnd& end, const Registry& registry)
{
    try {
        const Extract part = extract(*side.model, registry, side.feeds,
                                     {.nodes = end.nodes, .outputs = {end.value}, .fixesSizes = true});
        if (!part.failure.empty())
            return {};
        const Conversion conversion = convert(part.model, registry);
        std::vector<CommonStep> steps;
        for (const NodeId id : topologicalOrder(conversion.result, conversion.result.mainGraph().id).nodes) {
            if (const Node& node = conversion.result.node(id); !hasRole(node, {Role::Identity, Role::Rearranges}))
                steps.push_back(stepOf(conversion, node));
        }
        return steps;
    } catch (const Error&) {
        return {};
    }
}

} // namespace opscope::pairing
