#include "importers/tensorflow/graph_def_reader.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/ops/registry.h"
#include "core/ops/signature_catalog.h"
#include "importers/tensorflow/graph_def_values.h"
#include "importers/tensorflow/graph_outputs.h"

#include <graph_def.pb.h>

#include <algorithm>
#include <charconv>

namespace opscope {
namespace {

/// More outputs than this on one node are taken for damage.
constexpr size_t mostOutputs = 1 << 16;
/// Up to this producer version, a Placeholder's empty shape means any shape.
constexpr int lastVersionWithoutScalarPlaceholders = 21;

using NodeProtos = google::protobuf::RepeatedPtrField<graphdef::Node>;

/// An input as it is written: "node", "node:1", or in a function "node:port:1".
struct Endpoint {
    std::string node;
    std::string port{};
    size_t index = 0;
};

Endpoint parseEndpoint(const std::string& text, bool isInFunction)
{
    Endpoint endpoint{text};
    const char* end = text.data() + text.size();
    if (const size_t colon = text.rfind(':'); colon != std::string::npos) {
        const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, endpoint.index);
        if (error == std::errc() && stop == end)
            endpoint.node.resize(colon);
    }
    if (const size_t colon = endpoint.node.find(':'); isInFunction && colon != std::string::npos) {
        endpoint.port = endpoint.node.substr(colon + 1);
        endpoint.node.resize(colon);
    }
    return endpoint;
}

/// The names of a node's output ports, each with its number of values.
using OutputPorts = std::vector<std::pair<std::string, size_t>>;

struct PendingNode {
    Node node;
    OutputPorts ports{};
    /// The op is unknown, so that its outputs are those that something refers to.
    bool isOpen = false;
    std::vector<Fact> shapes{};
};

/// What all graphs of a file share.
struct GraphDefFile {
    const StoredTensors& stored;
    int version;
    std::unordered_map<std::string, const graphdef::Signature*> functions{};
    Model model{};
};

class GraphReader {
public:
    GraphReader(GraphDefFile& file, GraphKind kind) : m_file(file), m_graph{.id = newGraphId(), .kind = kind} {}

    void readMain(const NodeProtos& nodes)
    {
        declareNodes(nodes);
        connectNodes(nodes);
        m_file.model.put(std::move(m_graph));
    }

    void readFunction(const graphdef::Function& proto, std::vector<std::string>& faults)
    {
        const graphdef::Signature& signature = proto.signature();
        m_graph.name = signature.name();
        m_graph.function = {tfDomain, signature.name()};
        for (const auto& parameter : signature.attr()) {
            m_graph.attributeNames.push_back(parameter.name());
            if (parameter.has_default_value())
                addAttribute(parameter.name(), parameter.default_value(), m_graph.attributeDefaults, faults);
        }
        for (const auto& argument : signature.input_arg()) {
            const DType dtype = dtypeFromTensorFlow(argument.type());
            // A variant is a list or an optional here, not a tensor.
            const bool isTensor = dtype != DType::Variant && dtype != DType::Unknown;
            const ValueId value = addValue(argument.name(), isTensor ? Fact::tensorOf(dtype) : Fact());
            m_graph.inputs.push_back({argument.name(), m_sources[argument.name()] = value});
        }

        declareNodes(proto.node_def());
        std::map<std::string, std::string> results;
        for (const auto& result : proto.ret())
            noteUse(results[result.key()] = result.value());
        connectNodes(proto.node_def());
        for (const auto& argument : signature.output_arg()) {
            const auto result = results.find(argument.name());
            m_graph.outputs.push_back(
                {argument.name(), result == results.end() ? addValue(argument.name()) : resolve(result->second)});
        }
        for (const auto& result : proto.control_ret()) {
            if (const PendingNode* pending = find(result.value()))
                m_graph.controlOutputs.push_back(pending->node.id);
            else
                faults.push_back(tr("the function “%1” must run “%2”, which it lacks", m_graph.name, result.value()));
        }
        std::ranges::sort(m_graph.controlOutputs);
        m_file.model.put(std::move(m_graph));
    }

private:
    bool isFunction() const { return m_graph.kind == GraphKind::Function; }

    PendingNode* find(const std::string& name)
    {
        const auto found = m_byName.find(name);
        return found == m_byName.end() ? nullptr : &m_nodes[found->second];
    }

    ValueId addValue(const std::string& name, const Fact& declared = {})
    {
        const ValueId id = newValueId();
        m_file.model.put(Value{.id = id, .graph = m_graph.id, .name = name, .declared = declared});
        return id;
    }

    void addAttribute(const std::string& name, const graphdef::Attribute& proto, Attributes& attributes,
                      std::vector<std::string>& faults) const
    {
        try {
            setAttribute(attributes, name, readAttribute(proto, m_file.stored));
        } catch (const Error& error) {
            // Names with an underscore are notes of TensorFlow's to itself.
            if (!name.starts_with('_'))
                faults.push_back(tr("the attribute “%1” cannot be read: %2", name, error.what()));
        }
    }

    void declareNodes(const NodeProtos& protos)
    {
        m_nodes.reserve(protos.size());
        for (const graphdef::Node& proto : protos) {
            reportProgress(std::ssize(m_nodes), protos.size());
            m_nodes.push_back(declare(proto));
            if (!m_byName.insert_or_assign(proto.name(), m_nodes.size() - 1).second)
                m_nodes.back().node.faults.push_back(tr("another node has the same name"));
        }
        for (const graphdef::Node& proto : protos) {
            for (const std::string& input : proto.input())
                noteUse(input);
        }
    }

    PendingNode declare(const graphdef::Node& proto) const
    {
        PendingNode pending{
            {.id = newNodeId(), .graph = m_graph.id, .op = {tfDomain, proto.op()}, .name = proto.name()}};
        Node& node = pending.node;
        if (!proto.device().empty())
            node.metadata.emplace_back("device", proto.device());
        for (const auto& attribute : proto.attr())
            addAttribute(attribute.key(), attribute.value(), node.attributes, node.faults);
        std::ranges::sort(node.attributes, {}, &Attribute::name);
        if (const auto* shapes = findAttribute(node.attributes, "_output_shapes")) {
            if (shapes->kind() == AttributeKind::Fact)
                pending.shapes = shapes->toFacts();
            removeAttribute(node.attributes, "_output_shapes");
        }
        const std::optional<OutputPorts> ports = outputPorts(node);
        pending.isOpen = !ports;
        pending.ports = ports.value_or(OutputPorts());
        return pending;
    }

    /// Nothing if the op is unknown, or its attributes do not say how many outputs it has.
    std::optional<OutputPorts> outputPorts(const Node& node) const
    {
        OutputPorts ports;
        if (const auto function = m_file.functions.find(node.op.name); function != m_file.functions.end()) {
            for (const auto& argument : function->second->output_arg())
                ports.emplace_back(argument.name(), 1);
            return ports;
        }
        const Signature* signature = standardSignature(node.op);
        if (!signature)
            return std::nullopt;
        for (const PortSpec& port : signature->outputs) {
            std::optional<size_t> count = port.arity == Arity::Counted ? countOf(port, node.attributes) : 1;
            if (const AttributeSpec* spec = signature->attribute(port.countAttribute);
                spec && spec->defaultValue && !count)
                count = countOf(port, {{spec->name, *spec->defaultValue}});
            if (!count || *count > mostOutputs)
                return std::nullopt;
            ports.emplace_back(port.name, *count);
        }
        return ports;
    }

    void noteUse(const std::string& input)
    {
        const Endpoint endpoint = parseEndpoint(input, isFunction());
        PendingNode* pending = find(endpoint.node);
        if (!pending || !pending->isOpen || endpoint.index >= mostOutputs)
            return;
        auto port = std::ranges::find(pending->ports, endpoint.port, &OutputPorts::value_type::first);
        if (port == pending->ports.end()) {
            if (pending->ports.size() == 1)
                pending->node.faults.push_back(tr("the order of its outputs is not known"));
            port = pending->ports.emplace(port, endpoint.port, 0);
        }
        port->second = std::max(port->second, endpoint.index + 1);
    }

    void connectNodes(const NodeProtos& protos)
    {
        for (PendingNode& pending : m_nodes)
            addOutputs(pending);
        for (int i = 0; i < protos.size(); ++i) {
            checkCancelled();
            Node node = m_nodes[i].node;
            node.closesLoop = hasRole(node, Role::NextIteration);
            for (const std::string& input : protos[i].input()) {
                if (!input.starts_with('^'))
                    node.inputs.push_back(resolve(input));
                else if (const PendingNode* before = find(input.substr(1)))
                    node.controlInputs.push_back(before->node.id);
                else if (std::ranges::count(m_graph.inputs, input.substr(1), &Port::name) == 0)
                    node.faults.push_back(tr("it waits for “%1”, which is not in the graph", input.substr(1)));
            }
            m_file.model.put(std::move(node));
        }
    }

    void addOutputs(PendingNode& pending)
    {
        Node& node = pending.node;
        size_t count = pending.isOpen && pending.ports.empty() ? 1 : 0;
        for (const auto& port : pending.ports)
            count += port.second;
        const bool isInput =
            !isFunction() && (node.op.is(tfDomain, "Placeholder") || node.op.is(tfDomain, "PlaceholderV2"));
        for (size_t i = 0; i < count; ++i) {
            const Fact stated = i < pending.shapes.size() ? pending.shapes[i] : Fact();
            node.outputs.push_back(addValue(node.name + ':' + std::to_string(i),
                                            isInput ? refine(placeholderFact(node), stated) : stated));
        }
        if (isInput && count > 0)
            m_graph.inputs.push_back({node.name, node.outputs.front()});
    }

    Fact placeholderFact(const Node& node) const
    {
        const auto single = [&](std::string_view name, AttributeKind kind) {
            const AttributeValue* value = findAttribute(node.attributes, name);
            return value && value->kind() == kind && !value->isList() ? value : nullptr;
        };
        const AttributeValue* dtype = single("dtype", AttributeKind::Type);
        Fact fact = Fact::tensorOf(dtype ? dtype->toType() : DType::Unknown);
        if (const AttributeValue* shape = single("shape", AttributeKind::Fact))
            fact.shape = shape->toFact().shape;
        if (fact.shape && fact.shape->empty() && node.op.is(tfDomain, "Placeholder") &&
            m_file.version <= lastVersionWithoutScalarPlaceholders)
            fact.shape.reset();
        return fact;
    }

    /// What names no value becomes a dangling one.
    ValueId resolve(const std::string& input)
    {
        const Endpoint endpoint = parseEndpoint(input, isFunction());
        const bool isArgument = isFunction() && endpoint.port.empty() && m_sources.contains(endpoint.node);
        if (const PendingNode* pending = isArgument ? nullptr : find(endpoint.node)) {
            const std::vector<ValueId>& outputs = pending->node.outputs;
            if (endpoint.port.empty() && endpoint.index < outputs.size())
                return outputs[endpoint.index];
            size_t first = 0;
            for (const auto& [name, count] : pending->ports) {
                if (name == endpoint.port && endpoint.index < count)
                    return outputs[first + endpoint.index];
                first += count;
            }
        }
        ValueId& value = m_sources[endpoint.index == 0 && isArgument ? endpoint.node : input];
        if (value == ValueId::None)
            value = addValue(input);
        return value;
    }

    GraphDefFile& m_file;
    Graph m_graph;
    std::vector<PendingNode> m_nodes;
    std::unordered_map<std::string, size_t> m_byName;
    /// Values that no node makes: a function's arguments, and dangling ones.
    std::unordered_map<std::string, ValueId> m_sources;
};

} // namespace

Model readGraphDef(const FileSlice& file)
{
    graphdef::Graph proto;
    const StoredTensors stored = parseSkeleton(file, graphDefTensorMessage(), proto);
    return readGraphDef(proto, stored, {.path = file.file->path(), .format = "TensorFlow GraphDef"});
}

Model readGraphDef(const graphdef::Graph& proto, const StoredTensors& stored, ModelInfo info)
{
    GraphDefFile file{stored, proto.versions().producer()};
    info.dialect = tfDomain;
    info.producer = "TensorFlow";
    info.irVersion = file.version;
    for (const auto& function : proto.library().function()) {
        if (!file.functions.insert_or_assign(function.signature().name(), &function.signature()).second)
            info.faults.push_back(tr("the function %1 is defined twice", function.signature().name()));
    }
    GraphReader(file, GraphKind::Main).readMain(proto.node());
    for (const auto& function : proto.library().function())
        GraphReader(file, GraphKind::Function).readFunction(function, info.faults);
    file.model.setInfo(std::move(info));
    chooseOutputs(file.model);
    return std::move(file.model);
}

} // namespace opscope
