#include "importers/tensorflow/graph_def_writer.h"

#include "core/base/job.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/rewriting.h"
#include "core/run/node_error.h"
#include "importers/files.h"
#include "importers/onnx/unique_names.h"
#include "importers/tensorflow/graph_def_values.h"

#include <graph_def.pb.h>

#include <algorithm>

namespace opscope {
namespace {

/// Before this producer version, a Placeholder's empty shape means any shape.
constexpr int64_t oldestWrittenVersion = 22;

/// A node as TensorFlow has it, with the constants that follow its inputs.
struct NativeNode {
    Node node;
    std::vector<Tensor> constants{};
};

/// Edits and the freezing of writes bring a few ONNX ops into a model of TensorFlow.
NativeNode nativeForm(const Facts& facts, const Node& node)
{
    if (node.op.domain == tfDomain)
        return {node};
    static const std::map<std::string, std::string> namesakes{
        {"Abs", "Abs"},        {"Add", "AddV2"},       {"Cast", "Cast"},
        {"Constant", "Const"}, {"Exp", "Exp"},         {"Identity", "Identity"},
        {"Log", "Log"},        {"Mul", "Mul"},         {"Neg", "Neg"},
        {"Relu", "Relu"},      {"Sigmoid", "Sigmoid"}, {"Sqrt", "Sqrt"},
        {"Sub", "Sub"},        {"Tanh", "Tanh"},       {"Transpose", "Transpose"}};
    const auto found = namesakes.find(node.op.name);
    const AttributeValue* order = findAttribute(node.attributes, "perm");
    if (!isStandard(node.op) || found == namesakes.end() || (node.op.name == "Transpose" && !order))
        throw Unsupported(tr("it is not an op of TensorFlow"));
    NativeNode native{node};
    native.node.op = {tfDomain, found->second};
    native.node.attributes.clear();
    if (hasRole(node, Role::Constant))
        native.node.attributes = {{"value", facts.of(node.outputs.front()).tensor()}};
    if (order)
        native.constants.push_back(Tensor::fromInts(DType::Int32, {std::ssize(order->toInts())}, order->toInts()));
    return native;
}

DType storedType(const Fact& fact)
{
    return fact.kind > DataKind::Tensor ? DType::Variant : fact.dtype;
}

/// Adds the attributes that repeat the types and the numbers of its values, which rewrites leave out.
void stateTypes(Node& node, const std::vector<PortSpec>& ports, const Signature& signature,
                const std::vector<DType>& types)
{
    const std::vector<PortSlot> slots = assignPorts(ports, node.attributes, types.size());
    for (const PortSpec& port : ports) {
        std::vector<DType> own;
        for (size_t i = 0; i < slots.size(); ++i)
            own.insert(own.end(), slots[i].spec == &port ? 1 : 0, types[i]);
        const AttributeSpec* type = signature.attribute(port.type);
        const AttributeValue* stated = findAttribute(node.attributes, port.type);
        if (type && (!stated || stated->kind() != AttributeKind::Type) && !own.empty() &&
            std::ranges::count(own, DType::Unknown) == 0)
            setAttribute(node.attributes, port.type, type->isList ? AttributeValue(own) : AttributeValue(own.front()));
        if (signature.attribute(port.countAttribute) && !findAttribute(node.attributes, port.countAttribute))
            setAttribute(node.attributes, port.countAttribute, own.size());
    }
}

NativeNode completed(const Facts& facts, const Node& written)
{
    NativeNode native = nativeForm(facts, written);
    Node& node = native.node;
    // Of TensorFlow's own notes, these name other nodes or no longer hold.
    std::erase_if(node.attributes, [](const Attribute& attribute) { return attribute.name.starts_with('_'); });
    const Signature* signature = standardSignature(node.op);
    if (!signature)
        return native;
    const auto typesOf = [&](const std::vector<ValueId>& values) {
        std::vector<DType> types;
        std::ranges::transform(values, std::back_inserter(types), [&](ValueId id) { return storedType(facts.of(id)); });
        return types;
    };
    std::vector<DType> inputs = typesOf(node.inputs);
    std::ranges::transform(native.constants, std::back_inserter(inputs), &Tensor::dtype);
    stateTypes(node, signature->inputs, *signature, inputs);
    stateTypes(node, signature->outputs, *signature, typesOf(node.outputs));
    for (const AttributeSpec& spec : signature->attributes) {
        if (spec.required && !findAttribute(node.attributes, spec.name))
            throw Invalid(tr("the required attribute “%1” is missing", spec.name));
    }
    for (const auto& [name, types] : signature->types) {
        if (!types.takesAnything && types.tensors == 0)
            throw Unsupported(tr("it computes on quantised types, which are not written"));
    }
    return native;
}

std::string validName(std::string name)
{
    if (name.ends_with(":0"))
        name.resize(name.size() - 2);
    const auto isPlain = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '.'; };
    std::ranges::replace_if(
        name, [&](char c) { return !isPlain(c) && std::string_view("_/>-").find(c) == std::string_view::npos; }, '_');
    return name.empty() || isPlain(name.front()) ? name : 'n' + name;
}

/// Writes the main graph or one function.
class NodeWriter {
public:
    NodeWriter(const Model& model, const Facts& facts, const Graph& graph,
               google::protobuf::RepeatedPtrField<graphdef::Node>& protos)
        : m_model(model), m_facts(facts), m_graph(graph), m_protos(protos)
    {
    }

    void writeMain()
    {
        for (const Port& port : m_graph.inputs) {
            const Node* maker = m_model.producer(port.value);
            const std::string name = m_names.take(validName(port.name), "input");
            m_tensors[port.value] = name;
            const Value& value = m_model.value(port.value);
            if (maker)
                m_nodes[maker->id] = name;
            const bool isNeeded = m_model.isUsed(value.id) || (maker && hasControlEdges(m_model, *maker)) ||
                                  !m_model.info().signature.empty();
            if (isNeeded && (!maker || hasRole(*maker, Role::Input)))
                addPlain(name, "Placeholder", {{"dtype", value.declared.type()}, {"shape", value.declared}});
        }
        const std::vector<Copy> planned = nameOutputs();
        writeNodes();
        for (const Copy& copy : planned)
            addCopy(copy);
    }

    void writeFunction(graphdef::Function& proto)
    {
        graphdef::Signature& signature = *proto.mutable_signature();
        signature.set_name(m_graph.function.name);
        signature.set_is_stateful(true);
        const auto describe = [&](const Port& port, graphdef::Signature::Argument& argument) {
            const DType declared = m_model.value(port.value).declared.dtype;
            const DType dtype = declared != DType::Unknown ? declared : storedType(m_facts.of(port.value));
            argument.set_type(
                static_cast<graphdef::Type>(dtypeToTensorFlow(dtype == DType::Unknown ? DType::Variant : dtype)));
        };
        for (const Port& port : m_graph.inputs) {
            describe(port, *signature.add_input_arg());
            m_tensors[port.value] = m_names.take("argument_" + std::to_string(signature.input_arg_size()), {});
            signature.mutable_input_arg()->rbegin()->set_name(m_tensors[port.value]);
        }
        writeNodes();
        for (const Port& port : m_graph.outputs) {
            auto& argument = *signature.add_output_arg();
            describe(port, argument);
            argument.set_name("result_" + std::to_string(signature.output_arg_size()));
            auto& result = *proto.add_ret();
            result.set_key(argument.name());
            result.set_value(m_tensors.at(port.value));
        }
        for (const NodeId id : m_graph.controlOutputs) {
            auto& result = *proto.add_control_ret();
            result.set_key(m_nodes.at(id));
            result.set_value(m_nodes.at(id));
            signature.add_control_output(m_nodes.at(id));
        }
    }

private:
    /// A node that gives values the names of outputs: "y" alone, or "y:0", "y:1" and so on.
    struct Copy {
        std::string name;
        std::map<size_t, ValueId> values;
    };

    /// "y:1" is the second result of a node named y. That is the node that makes it if it can be, and else a copy.
    std::vector<Copy> nameOutputs()
    {
        constexpr size_t mostDigits = 4;
        std::map<std::string, std::map<size_t, ValueId>> byNode;
        for (const auto& [name, value] : m_graph.outputs) {
            const size_t colon = name.find_last_not_of("0123456789");
            const size_t digits = name.size() - colon - 1;
            const bool isNumbered =
                colon != std::string::npos && name[colon] == ':' && digits > 0 && digits <= mostDigits;
            byNode[validName(isNumbered ? name.substr(0, colon) : name)]
                  [isNumbered ? std::stoul(name.substr(colon + 1)) : 0] = value;
        }
        std::vector<Copy> copies;
        for (auto& [name, values] : byNode) {
            const Node* maker = m_model.producer(values.begin()->second);
            const bool isOwn =
                maker && std::ranges::all_of(values, [&](const auto& entry) {
                    return entry.first < maker->outputs.size() && maker->outputs[entry.first] == entry.second;
                });
            if (isOwn && !m_nodes.contains(maker->id))
                m_nodes[maker->id] = m_names.take(name, "output");
            else if (!isOwn || m_nodes.at(maker->id) != name)
                copies.push_back({m_names.take(name, "output"), std::move(values)});
        }
        return copies;
    }

    void addCopy(const Copy& copy)
    {
        std::vector<DType> types;
        std::vector<std::string> inputs;
        for (size_t i = 0; i <= copy.values.rbegin()->first; ++i) {
            const ValueId value = copy.values.lower_bound(i)->second;
            types.push_back(storedType(m_facts.of(value)));
            inputs.push_back(m_tensors.at(value));
        }
        const bool isSingle = types.size() == 1;
        Attributes attributes;
        setAttribute(attributes, "T", isSingle ? AttributeValue(types.front()) : AttributeValue(types));
        graphdef::Node& proto = addPlain(copy.name, isSingle ? "Identity" : "IdentityN", attributes);
        proto.mutable_input()->Add(inputs.begin(), inputs.end());
    }

    graphdef::Node& addPlain(const std::string& name, const std::string& op, const Attributes& attributes)
    {
        graphdef::Node& proto = *m_protos.Add();
        proto.set_name(name);
        proto.set_op(op);
        const Signature* signature = standardSignature({tfDomain, op});
        for (const auto& [key, value] : attributes) {
            const AttributeSpec* spec = signature ? signature->attribute(key) : nullptr;
            if (signature && !spec)
                continue;
            auto& entry = *proto.add_attr();
            entry.set_key(key);
            writeAttribute(value, spec && spec->isBool, *entry.mutable_value());
        }
        return proto;
    }

    std::string addConstant(const std::string& wanted, const Tensor& tensor)
    {
        const std::string name = m_names.take(validName(wanted), "Const");
        addPlain(name, "Const", {{"dtype", tensor.dtype()}, {"value", tensor}});
        return m_graph.kind == GraphKind::Main ? name : name + ":output:0";
    }

    void nameResults(const Node& node)
    {
        const std::string& name = m_nodes.at(node.id);
        const Signature* signature = standardSignature(node.op);
        const std::vector<PortSlot> slots = signature
                                                ? assignPorts(signature->outputs, node.attributes, node.outputs.size())
                                                : std::vector<PortSlot>(node.outputs.size());
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (m_graph.kind == GraphKind::Main)
                m_tensors[node.outputs[i]] = i == 0 ? name : name + ':' + std::to_string(i);
            else if (slots[i].spec)
                m_tensors[node.outputs[i]] = join({name, slots[i].spec->name, std::to_string(slots[i].index)}, ":");
            else if (m_model.function(node.op))
                m_tensors[node.outputs[i]] = name + ":result_" + std::to_string(i + 1) + ":0";
            else
                throw NodeError(m_model, {}, node, tr("the order of its outputs is not known"));
        }
    }

    /// A table is filled before anything else uses it, since nothing runs an initialiser.
    std::vector<NodeId> waitsOf(const Node& node) const
    {
        std::vector<NodeId> waits = node.controlInputs;
        for (const NodeId id : m_graph.setup) {
            const std::vector<ValueId>& used = m_model.node(id).inputs;
            if (std::ranges::count(m_graph.setup, node.id) == 0 && !used.empty() &&
                std::ranges::count(node.inputs, used.front()) > 0)
                waits.push_back(id);
        }
        return waits;
    }

    void writeNodes()
    {
        std::vector<NativeNode> natives;
        for (const NodeId id : topologicalOrder(m_model, m_graph.id).nodes) {
            const Node& node = m_model.node(id);
            if (!m_nodes.contains(id))
                m_nodes[id] = m_names.take(validName(node.name), node.op.name);
            nameResults(natives.emplace_back(completed(m_facts, node)).node);
        }
        for (const ValueId id : m_model.valuesOf(m_graph.id)) {
            if (const Value& value = m_model.value(id);
                value.initializer && !m_tensors.contains(id) && m_model.isUsed(id))
                m_tensors[id] = addConstant(value.name, value.initializer);
        }
        for (const auto& [node, constants] : natives) {
            checkCancelled();
            if (hasRole(node, Role::Input) && m_model.isInput(node.outputs.front()))
                continue;
            std::vector<std::string> inputs;
            inputs.reserve(node.inputs.size());
            for (const ValueId input : node.inputs)
                inputs.push_back(m_tensors.at(input));
            for (const Tensor& constant : constants)
                inputs.push_back(addConstant(m_nodes.at(node.id) + "/operand", constant));
            for (const NodeId earlier : waitsOf(node))
                inputs.push_back('^' + m_nodes.at(earlier));
            addPlain(m_nodes.at(node.id), node.op.name, node.attributes)
                .mutable_input()
                ->Add(inputs.begin(), inputs.end());
        }
    }

    const Model& m_model;
    const Facts& m_facts;
    const Graph& m_graph;
    google::protobuf::RepeatedPtrField<graphdef::Node>& m_protos;
    UniqueNames m_names;
    std::map<NodeId, std::string> m_nodes;
    std::unordered_map<ValueId, std::string> m_tensors;
};

std::vector<Finding> graphDefObstacles(const Conversion& conversion, const Registry& /*registry*/)
{
    const Model& model = conversion.result;
    const std::unordered_map<NodeId, std::string> reasons = conversion.firstDeclines();
    std::vector<Finding> obstacles;
    for (const NodeId id : writtenNodes(model)) {
        const Node& node = model.node(id);
        try {
            if (!node.faults.empty())
                throw Invalid(node.faults.front());
            if (hasRole(node, Role::Variable))
                throw Unsupported(reasons.contains(id) ? reasons.at(id) : tr("it is a variable that is not frozen"));
            if (hasReferences(node.attributes))
                throw Unsupported(tr("it takes an attribute from the call of its function"));
            for (const ValueId input : node.inputs) {
                if (input == ValueId::None || model.isDangling(input))
                    throw Invalid(tr("its input “%1” is not made by any node",
                                     input == ValueId::None ? "" : model.value(input).name));
            }
            completed(conversion.facts, node);
        } catch (const Error& error) {
            obstacles.push_back({FindingKind::Unconverted, id, error.what()});
        }
    }
    return obstacles;
}

std::vector<std::string> writeGraphDef(const Model& model, const Facts& facts, int /*opset*/, const std::string& path,
                                       const Model& /*source*/)
{
    graphdef::Graph proto;
    proto.mutable_versions()->set_producer(static_cast<int>(std::max(model.info().irVersion, oldestWrittenVersion)));
    NodeWriter(model, facts, model.mainGraph(), *proto.mutable_node()).writeMain();
    for (const GraphId id : graphsRunBy(model, model.nodesOf(model.mainGraph().id))) {
        graphdef::Function& function = *proto.mutable_library()->add_function();
        NodeWriter(model, facts, model.graph(id), *function.mutable_node_def()).writeFunction(function);
    }
    if (proto.ByteSizeLong() > INT32_MAX)
        throw LimitExceeded(tr("a GraphDef cannot hold more than 2 GB"));
    writeFileAtomically(path, proto.SerializeAsString());
    return {path};
}

} // namespace

Target graphDefTarget()
{
    return {"TensorFlow GraphDef", tfDomain, ".pb", graphDefObstacles, [](const PassContext&) { return 0; },
            writeGraphDef};
}

} // namespace opscope
