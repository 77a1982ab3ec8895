#include "core/dialects/onnx/ops/dequantize.h"

#include "core/ops/apply.h"

#include <algorithm>

namespace opscope {
namespace {

/// ONNX and ONNX Runtime name the ports that go with a quantised port "x" "x_scale" and "x_zero_point".
std::map<std::string, ValueId> portsByName(const Node& node)
{
    std::map<std::string, ValueId> ports;
    if (const Signature* signature = Registry::builtIn(node.op).signature) {
        for (size_t i = 0; i < std::min(node.inputs.size(), signature->inputs.size()); ++i)
            ports[signature->inputs[i].name] = node.inputs[i];
        for (size_t i = 0; i < std::min(node.outputs.size(), signature->outputs.size()); ++i)
            ports[signature->outputs[i].name] = node.outputs[i];
    }
    std::erase_if(ports, [](const auto& port) { return port.second == ValueId::None; });
    return ports;
}

/// The DequantizeLinear that reads a port as `node` does.
Node dequantizerFor(const Node& node, const std::string& port)
{
    constexpr int opset = 23;
    Node dequantizer{.op = {onnxDomain, "DequantizeLinear", opset}, .outputs = {newValueId()}};
    if (node.op.name.ends_with("uantizeLinear")) {
        for (const char* name : {"axis", "block_size"}) {
            if (const AttributeValue* given = findAttribute(node.attributes, name))
                setAttribute(dequantizer.attributes, name, *given);
        }
    } else {
        // A filter has a scale for each output channel, a right factor for each column, and a left one for each row.
        setAttribute(dequantizer.attributes, "axis", port == "w" ? 0 : port == "b" ? -1 : -2);
    }
    return dequantizer;
}

} // namespace

Tensor dequantized(const Model& model, const Facts& facts, ValueId value, const Tensor& tensor,
                   const std::map<ValueId, Data>& known)
{
    if (bitWidth(tensor.dtype()) > (isInteger(tensor.dtype()) ? 32 : 8))
        return {};
    std::vector<NodeId> neighbours = model.users(value);
    if (const Node* producer = model.producer(value))
        neighbours.push_back(producer->id);
    for (const NodeId id : neighbours) {
        const std::map<std::string, ValueId> ports = portsByName(model.node(id));
        for (const auto& [name, held] : ports) {
            if (held != value || !ports.contains(name + "_scale"))
                continue;
            Node node = dequantizerFor(model.node(id), name);
            node.inputs = {value};
            std::vector<Fact> inputs{Fact::of(tensor)};
            for (const char* ending : {"_scale", "_zero_point"}) {
                if (const auto port = ports.find(name + ending); port != ports.end()) {
                    node.inputs.push_back(port->second);
                    inputs.push_back(known.contains(port->second) ? Fact::of(known.at(port->second))
                                                                  : facts.of(port->second));
                }
            }
            if (!std::ranges::all_of(inputs, [](const Fact& input) { return input.value.isTensor(); }))
                continue;
            try {
                const Registry registry;
                const Environment environment{model, registry};
                return evaluateOp({environment, node, Registry::builtIn(node.op), inputs}).front().tensor();
            } catch (const Error&) {
                // A scale that does not fit is the fault of that node, and shows when it runs.
            }
        }
    }
    return {};
}

} // namespace opscope
