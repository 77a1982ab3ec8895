#include "core/ops/signature_check.h"

#include "core/base/error.h"
#include "core/ops/dialect.h"

#include <algorithm>

namespace opscope {
namespace {

/// Whether the attribute only repeats what the node's inputs show, as TensorFlow's T and N do. A node that came from
/// another framework through a mapping has no such attributes.
bool followsFromInputs(const Signature& signature, const AttributeSpec& attribute)
{
    return std::ranges::any_of(signature.inputs, [&](const PortSpec& port) {
        return port.type == attribute.name || port.countAttribute == attribute.name;
    });
}

void checkAttributes(const Signature& signature, const Node& node)
{
    const Attributes& attributes = node.attributes;
    for (const auto& [name, value] : attributes) {
        // Both frameworks keep their own notes in attributes that begin with an underscore.
        if (const AttributeSpec* spec = signature.attribute(name))
            checkAttribute(*spec, value);
        else if (!name.starts_with('_') && !dialectOf(node.op.domain).ignoresUnknownAttributes)
            throw Invalid(tr("the op has no attribute “%1”", name));
    }
    for (const AttributeSpec& spec : signature.attributes) {
        if (spec.required && !findAttribute(attributes, spec.name) && !followsFromInputs(signature, spec))
            throw Invalid(tr("the required attribute “%1” is missing", spec.name));
    }
}

void checkInputCount(const Signature& signature, const Node& node)
{
    const std::vector<PortSlot> assigned = assignPorts(signature.inputs, node.attributes, node.inputs.size());
    for (const PortSpec& port : signature.inputs) {
        size_t given = 0;
        for (size_t i = 0; i < assigned.size(); ++i)
            given += assigned[i].spec == &port && node.inputs[i] != ValueId::None ? 1 : 0;
        size_t least = port.arity == Arity::One || port.arity == Arity::OneOrMore ? 1 : 0;
        if (port.arity == Arity::Counted)
            least = countOf(port, node.attributes).value_or(0);
        if (given < least)
            throw Invalid(tr("the required input “%1” is missing", port.name));
    }
    if (const auto extra = std::ranges::count(assigned, nullptr, &PortSlot::spec); extra > 0)
        throw Invalid(tr("it has %1 inputs, but the op takes %2", assigned.size(), assigned.size() - extra));
}

/// The type that a TensorFlow attribute states for a port; Unknown if none does.
DType statedType(const Node& node, const PortSlot& slot)
{
    const AttributeValue* stated = findAttribute(node.attributes, slot.spec->type);
    if (!stated || stated->kind() != AttributeKind::Type)
        return DType::Unknown;
    const size_t index = stated->isList() ? slot.index : 0;
    return index < stated->size() ? stated->toTypes()[index] : DType::Unknown;
}

} // namespace

void checkAttribute(const AttributeSpec& spec, const AttributeValue& value)
{
    const bool isEmptyList = value.isList() && value.size() == 0 && spec.isList;
    const bool isTypeNumber = spec.kind == AttributeKind::Type && value.kind() == AttributeKind::Int && !spec.isList;
    if (value.kind() == AttributeKind::Reference || isEmptyList)
        return;
    if ((value.kind() != spec.kind && !isTypeNumber) || value.isList() != spec.isList) {
        throw Invalid(tr("the attribute “%1” must be of type %2, but is %3", spec.name,
                         kindText(spec.kind, spec.isList), kindText(value.kind(), value.isList())));
    }
    if (spec.choices.empty())
        return;
    for (size_t i = 0; i < value.size(); ++i) {
        const bool isNumber = spec.kind == AttributeKind::Int;
        const std::string text = isNumber ? std::to_string(value.toInts()[i]) : value.toTexts()[i];
        // Exporters write an empty `auto_pad` for none.
        if (std::ranges::count(spec.choices, text) == 0 && !(text.empty() && spec.name == "auto_pad"))
            throw Invalid(tr("the attribute “%1” is “%2”, but must be one of %3", spec.name, text, join(spec.choices)));
    }
}

void checkStructure(const Signature& signature, const Node& node)
{
    if (signature.open)
        return;
    checkInputCount(signature, node);
    const std::vector<PortSlot> outputs = assignPorts(signature.outputs, node.attributes, node.outputs.size());
    if (const auto extra = std::ranges::count(outputs, nullptr, &PortSlot::spec); extra > 0)
        throw Invalid(tr("it has %1 outputs, but the op gives %2", outputs.size(), outputs.size() - extra));
    checkAttributes(signature, node);
}

void checkInputTypes(const Signature& signature, const Node& node, std::span<const Fact> inputs)
{
    const std::vector<PortSlot> assigned = assignPorts(signature.inputs, node.attributes, inputs.size());
    std::vector<size_t> firstOfEachType;
    for (size_t i = 0; i < inputs.size(); ++i) {
        const PortSpec* port = assigned[i].spec;
        if (!port)
            continue;
        const TypeSet& allowed = signature.typesOf(*port);
        if (!allowed.allows(inputs[i]))
            throw Invalid(tr("the input “%1” is %2, but must be one of: %3", port->name, typeText(inputs[i]), allowed));
        if (inputs[i].kind != DataKind::Tensor || inputs[i].dtype == DType::Unknown)
            continue;
        if (const DType stated = statedType(node, assigned[i]); stated != DType::Unknown && stated != inputs[i].dtype) {
            throw Invalid(tr("the input “%1” is %2, but the attribute “%3” says %4", port->name, inputs[i].dtype,
                             port->type, stated));
        }
        if (port->mixed)
            continue;
        const auto first = std::ranges::find_if(firstOfEachType,
                                                [&](size_t other) { return assigned[other].spec->type == port->type; });
        if (first == firstOfEachType.end()) {
            firstOfEachType.push_back(i);
        } else if (inputs[*first].dtype != inputs[i].dtype) {
            throw Invalid(tr("the inputs “%1” and “%2” must have one type, but are %3 and %4",
                             assigned[*first].spec->name, port->name, inputs[*first].dtype, inputs[i].dtype));
        }
    }
}

std::vector<Fact> outputTypes(const Signature& signature, const Node& node, std::span<const Fact> inputs)
{
    const std::vector<PortSlot> inputSlots = assignPorts(signature.inputs, node.attributes, inputs.size());
    const auto typeOf = [&](const PortSlot& output) {
        const PortSpec& port = *output.spec;
        for (size_t i = 0; i < inputs.size() && !port.mixed; ++i) {
            if (inputSlots[i].spec && inputSlots[i].spec->type == port.type && inputs[i].kind == DataKind::Tensor &&
                inputs[i].dtype != DType::Unknown)
                return inputs[i].dtype;
        }
        if (findAttribute(node.attributes, port.type))
            return statedType(node, output);
        const AttributeSpec* spec = signature.attribute(port.type);
        if (spec && spec->defaultValue && spec->kind == AttributeKind::Type && !spec->isList &&
            !followsFromInputs(signature, *spec))
            return spec->defaultValue->toType();
        return signature.typesOf(port).onlyType();
    };

    std::vector<Fact> facts;
    facts.reserve(node.outputs.size());
    for (const PortSlot& output : assignPorts(signature.outputs, node.attributes, node.outputs.size())) {
        const DType dtype = output.spec ? typeOf(output) : DType::Unknown;
        facts.push_back(dtype == DType::Unknown || dtype == DType::Variant ? Fact() : Fact::tensorOf(dtype));
    }
    return facts;
}

} // namespace opscope
