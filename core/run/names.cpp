#include "core/run/names.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/ops/dialect.h"

#include <algorithm>

namespace opscope {
namespace {

std::string plainName(const Model& model, const std::string& name)
{
    const std::string_view suffix = dialectOf(model).firstOutputSuffix;
    return name.ends_with(suffix) ? name.substr(0, name.size() - suffix.size()) : name;
}

[[noreturn]] void refuseName(const Model& model, const std::string& name, const std::vector<Port>& ports, Use use)
{
    const GraphId main = model.mainGraph().id;
    for (const NodeId id : model.nodesOf(main)) {
        const Node& node = model.node(id);
        if (node.name != name)
            continue;
        if (node.outputs.empty() || node.outputs.front() == ValueId::None)
            throw Invalid(tr("“%1” is a node that yields no tensor", name));
        throw Invalid(
            tr("“%1” is a node; did you mean its output “%2”?", name, model.value(node.outputs.front()).name));
    }
    std::vector<std::string> names;
    std::ranges::transform(ports, std::back_inserter(names), &Port::name);
    constexpr size_t mostListed = 8;
    const std::string listed = names.size() <= mostListed ? join(names) : "";
    for (const GraphId graph : model.graphs()) {
        for (const ValueId id : model.valuesOf(graph)) {
            const std::string other = plainName(model, model.value(id).name);
            if (graph == main)
                names.push_back(other);
            else if (other == plainName(model, name))
                throw Invalid(tr("“%1” is inside the body “%2”, not in the main graph", name, model.graph(graph).name));
        }
    }
    if (const std::string closest = closestName(plainName(model, name), names); !closest.empty())
        throw Invalid(tr("there is no tensor named “%1”; did you mean “%2”?", name, closest));
    if (listed.empty())
        throw Invalid(tr("there is no tensor named “%1”", name));
    throw Invalid(use == Use::Fed ? tr("there is no tensor named “%1”; the inputs are: %2", name, listed)
                                  : tr("there is no tensor named “%1”; the outputs are: %2", name, listed));
}

} // namespace

ValueId findValue(const Model& model, const std::string& name, Use use)
{
    const Graph& graph = model.mainGraph();
    const std::string plain = plainName(model, name);
    const std::vector<Port>& likely = use == Use::Fed ? graph.inputs : graph.outputs;
    for (const auto* ports : {&likely, use == Use::Fed ? &graph.outputs : &graph.inputs}) {
        for (const Port& port : *ports) {
            if (plainName(model, port.name) == plain)
                return port.value;
        }
    }
    // Of values with one name, readers get the last.
    const std::vector<ValueId> values = model.valuesOf(graph.id);
    for (auto id = values.rbegin(); id != values.rend() && !name.empty(); ++id) {
        if (plainName(model, model.value(*id).name) == plain)
            return *id;
    }
    refuseName(model, name, likely, use);
}

std::string valueName(const Model& model, ValueId value)
{
    const std::vector<Port>& inputs = model.mainGraph().inputs;
    const auto port = std::ranges::find(inputs, value, &Port::value);
    return port == inputs.end() ? model.value(value).name : port->name;
}

std::vector<ValueId> requiredInputs(const Model& model)
{
    std::vector<ValueId> inputs;
    for (const Port& port : model.mainGraph().inputs) {
        if (!model.value(port.value).initializer)
            inputs.push_back(port.value);
    }
    return inputs;
}

} // namespace opscope
