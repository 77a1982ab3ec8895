#include "views/common/port_names.h"

namespace opscope {
namespace {

std::vector<PortName> namesOf(const Stage& stage, const Node& node, size_t count,
                              std::vector<PortSpec> Signature::*ports, std::vector<Port> Graph::*functionPorts)
{
    const Signature* signature = stage.registry.resolve(stage.model, node.op).signature;
    const Graph* function = stage.model.function(node.op);
    std::vector<PortName> names;
    for (const PortSlot& slot :
         signature ? assignPorts(signature->*ports, node.attributes, count) : std::vector<PortSlot>(count)) {
        std::string name = std::to_string(names.size());
        if (slot.spec && (slot.spec->arity == Arity::One || slot.spec->arity == Arity::Optional))
            name = slot.spec->name;
        else if (slot.spec)
            name = slot.spec->name + '[' + std::to_string(slot.index) + ']';
        else if (function && names.size() < (function->*functionPorts).size())
            name = (function->*functionPorts)[names.size()].name;
        names.push_back({std::move(name), slot.spec});
    }
    return names;
}

} // namespace

std::vector<PortName> inputNames(const Stage& stage, const Node& node)
{
    return namesOf(stage, node, node.inputs.size(), &Signature::inputs, &Graph::inputs);
}

std::vector<PortName> outputNames(const Stage& stage, const Node& node)
{
    return namesOf(stage, node, node.outputs.size(), &Signature::outputs, &Graph::outputs);
}

} // namespace opscope
