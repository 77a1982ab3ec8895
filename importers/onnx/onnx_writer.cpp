#include "importers/onnx/onnx_writer.h"

#include "core/analysis/provenance.h"
#include "core/base/job.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"
#include "core/ops/signature_catalog.h"
#include "core/run/node_error.h"
#include "importers/files.h"
#include "importers/onnx/newer_fields.h"
#include "importers/onnx/onnx_attributes.h"
#include "importers/onnx/onnx_file.h"
#include "importers/onnx/onnx_tensors.h"
#include "importers/onnx/onnx_types.h"
#include "importers/onnx/unique_names.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <set>

namespace opscope {
namespace {

constexpr int irVersionOfFunctions = 8;
constexpr int irVersionOfAttributeDefaults = 9;
constexpr int irVersionOfOverloads = 10;

std::string writtenDomain(const std::string& domain)
{
    return domain == onnxDomain ? "" : domain;
}

bool isTypeKnown(const Fact& fact)
{
    return fact.item ? isTypeKnown(*fact.item) : fact.dtype != DType::Unknown;
}

/// A function that is to be written, with the attributes that its callers give.
struct Callee {
    const Graph* graph;
    Attributes given;
};

/// What the graphs of one file share.
struct Output {
    const Model& model;
    const Facts& facts;
    const Model* source;
    OnnxFile file{};
    std::vector<Callee> callees{};
};

/// Writes the main graph or one function, with its subgraphs: all that shares one set of names.
class GraphWriter {
public:
    GraphWriter(Output& output, const Graph& root, Attributes given = {})
        : m_output(output), m_model(output.model), m_given(std::move(given))
    {
        std::vector<GraphId> graphs{root.id};
        for (size_t i = 0; i < graphs.size(); ++i) {
            for (const ValueId value : m_model.valuesOf(graphs[i]))
                m_valueNames.reserve(m_model.value(value).name);
            for (const NodeId id : m_model.nodesOf(graphs[i])) {
                m_nodeNames.reserve(m_model.node(id).name);
                std::ranges::copy(m_model.node(id).subgraphs(), std::back_inserter(graphs));
            }
        }
        for (const Port& port : root.outputs)
            m_valueNames.reserve(port.name);
    }

    void write(const Graph& graph, onnx::GraphProto& proto)
    {
        proto.set_name(graph.name.empty() ? "graph" : graph.name);
        if (!graph.doc.empty())
            proto.set_doc_string(graph.doc);
        addMetadata(proto, NewerField::GraphMetadata, graph.metadata);
        for (const Port& port : graph.inputs) {
            const Value& value = m_model.value(port.value);
            m_names[value.id] = m_valueNames.take(port.name, "input");
            describePort(graph, value, m_names[value.id], refine(value.declared, factOf(value.id)), *proto.add_input());
        }
        const std::vector<std::string> outputNames = nameOutputs(graph);
        // Subgraphs choose their names later, so that those around them stay.
        for (const ValueId id : m_model.valuesOf(graph.id))
            addValue(m_model.value(id), graph, proto);
        const Ordering ordering = topologicalOrder(m_model, graph.id);
        if (!ordering.cycles.empty())
            throw NodeError(m_model, {}, m_model.node(ordering.cycles.front()), tr("it depends on its own result"));
        for (const NodeId id : ordering.nodes)
            addNode(m_model.node(id), *proto.add_node());

        for (size_t i = 0; i < graph.outputs.size(); ++i) {
            const Value& value = m_model.value(graph.outputs[i].value);
            if (nameOf(value.id) != outputNames[i])
                addHelper("Identity", outputNames[i], proto).add_input(nameOf(value.id));
            describePort(graph, value, outputNames[i], refine(factOf(value.id), value.declared), *proto.add_output());
        }
    }

private:
    Fact factOf(ValueId value) const { return m_output.facts.of(value).withoutContents(); }

    const std::string& nameOf(ValueId id) const
    {
        const auto found = m_names.find(id);
        if (found == m_names.end())
            throw Invalid(tr("“%1” is not made by any node", m_model.value(id).name));
        return found->second;
    }

    /// A node's output takes the name of the first port that returns it; any other port needs an Identity.
    std::vector<std::string> nameOutputs(const Graph& graph)
    {
        std::vector<std::string> names;
        for (const Port& port : graph.outputs) {
            names.push_back(m_valueNames.take(port.name, "output"));
            if (const Node* producer = m_model.producer(port.value); producer && producer->graph == graph.id)
                m_names.emplace(port.value, names.back());
        }
        return names;
    }

    void describe(const Value& value, const std::string& name, const Fact& fact, onnx::ValueInfoProto& proto)
    {
        proto.set_name(name);
        if (!value.doc.empty())
            proto.set_doc_string(value.doc);
        addMetadata(proto, NewerField::ValueInfoMetadata, value.metadata);
        if (isTypeKnown(fact))
            withContext(name, [&] { writeType(fact, *proto.mutable_type()); });
    }

    void describePort(const Graph& graph, const Value& value, const std::string& name, const Fact& fact,
                      onnx::ValueInfoProto& proto)
    {
        if (graph.kind == GraphKind::Main && !isTypeKnown(fact))
            throw Unsupported(tr("the type of “%1” is not known, and ONNX needs that of every input and output", name));
        if (graph.kind == GraphKind::Main && !fact.item && !fact.shape) {
            throw Unsupported(tr("the rank of “%1” is not known, and ONNX needs that of every input and output; giving "
                                 "the inputs' shapes may settle it",
                                 name));
        }
        describe(value, name, fact, proto);
    }

    void addValue(const Value& value, const Graph& graph, onnx::GraphProto& proto)
    {
        const Node* producer = m_model.producer(value.id);
        const bool isPort = m_names.contains(value.id);
        if (!isPort && !producer && !(value.initializer && m_model.isUsed(value.id)))
            return;
        if (!isPort)
            m_names[value.id] = m_valueNames.take(value.name, producer ? producer->op.name : "constant");
        const std::string& name = m_names[value.id];
        m_output.file.noteType(factOf(value.id));

        if (value.initializer && graph.kind == GraphKind::Function) {
            auto& attribute = *addHelper("Constant", name, proto).add_attribute();
            attribute.set_name("value");
            attribute.set_type(onnx::AttributeProto::TENSOR);
            m_output.file.addTensor(value.initializer, *attribute.mutable_t());
        } else if (value.initializer) {
            auto& weight = *proto.add_initializer();
            weight.set_name(name);
            if (!value.doc.empty())
                weight.set_doc_string(value.doc);
            addMetadata(weight, NewerField::TensorMetadata, value.metadata);
            m_output.file.addTensor(value.initializer, weight);
        } else if (!isPort && (!value.doc.empty() || !value.metadata.empty() || producer->op.domain != onnxDomain)) {
            // Other tools can infer the rest.
            describe(value, name, factOf(value.id), *proto.add_value_info());
        }
    }

    onnx::NodeProto& addHelper(const std::string& op, const std::string& output, onnx::GraphProto& graph)
    {
        auto& proto = *graph.add_node();
        proto.set_op_type(op);
        proto.set_name(m_nodeNames.take("", op));
        proto.add_output(output);
        return proto;
    }

    void addNode(const Node& node, onnx::NodeProto& proto)
    {
        checkCancelled();
        try {
            if (node.op.domain == tfDomain)
                throw Unsupported(tr("a TensorFlow op cannot be written as ONNX"));
            if (!node.controlInputs.empty())
                throw Unsupported(tr("it has control edges, which ONNX lacks"));
            if (!node.faults.empty())
                throw Invalid(node.faults.front());
            writeNode(node, proto);
        } catch (const NodeError&) {
            throw;
        } catch (const Error& error) {
            throw NodeError(m_model, {}, node, error.what());
        }
    }

    void writeNode(const Node& node, onnx::NodeProto& proto)
    {
        proto.set_name(m_nodeNames.take(node.name, node.op.name));
        proto.set_op_type(node.op.name);
        if (node.op.domain != onnxDomain) {
            proto.set_domain(node.op.domain);
            m_output.file.noteOpset(node.op.domain, node.op.version);
        }
        if (!node.op.overload.empty())
            addField(proto, NewerField::NodeOverload, node.op.overload);
        if (!node.doc.empty())
            proto.set_doc_string(node.doc);
        addMetadata(proto, NewerField::NodeMetadata,
                    m_output.source ? withProvenance(*m_output.source, m_model, node) : node.metadata);

        for (const ValueId input : node.inputs)
            proto.add_input(input == ValueId::None ? "" : nameOf(input));
        const Signature* signature = standardSignature(node.op);
        const auto slots = signature ? assignPorts(signature->outputs, node.attributes, node.outputs.size())
                                     : std::vector<PortSlot>(node.outputs.size());
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (node.outputs[i] != ValueId::None)
                proto.add_output(nameOf(node.outputs[i]));
            else
                proto.add_output(
                    slots[i].spec && slots[i].spec->arity != Arity::Optional ? m_valueNames.take("", "unused") : "");
        }
        for (const Attribute& attribute : node.attributes)
            addAttribute(node, attribute, signature ? signature->attribute(attribute.name) : nullptr,
                         *proto.add_attribute());
        if (const Graph* function = m_model.function(node.op))
            noteCall(*function, bindReferences(node.attributes, m_given));
    }

    void addAttribute(const Node& node, const Attribute& attribute, const AttributeSpec* spec,
                      onnx::AttributeProto& proto)
    {
        const AttributeValue& value = attribute.value;
        // Sparse tensors were made dense when they were read.
        proto.set_name(node.op.is(onnxDomain, "Constant") && attribute.name == "sparse_value" ? "value"
                                                                                              : attribute.name);
        const bool isReference = value.kind() == AttributeKind::Reference;
        if (isReference) {
            proto.set_ref_attr_name(value.toText());
            const AttributeValue* given = findAttribute(m_given, value.toText());
            setAttributeType(given ? given->kind() : AttributeKind::Int, given && given->isList(), proto);
        } else {
            writeAttribute(
                value, proto, [&](const Tensor& tensor, onnx::TensorProto& to) { m_output.file.addTensor(tensor, to); },
                [&](GraphId graph, onnx::GraphProto& to) { write(m_model.graph(graph), to); });
        }
        if (spec && (isReference || (value.isList() && value.size() == 0)))
            setAttributeType(spec->kind, spec->isList, proto);
    }

    void noteCall(const Graph& function, const Attributes& given)
    {
        auto callee = std::ranges::find(m_output.callees, &function, &Callee::graph);
        if (callee == m_output.callees.end())
            callee = m_output.callees.insert(callee, {&function, function.attributeDefaults});
        for (const Attribute& attribute : given)
            setAttribute(callee->given, attribute.name, attribute.value);
    }

    Output& m_output;
    const Model& m_model;
    /// In a function, an example of each attribute: a reference to one must state its type.
    Attributes m_given;
    UniqueNames m_valueNames;
    UniqueNames m_nodeNames;
    std::unordered_map<ValueId, std::string> m_names;
};

void writeFunction(Output& output, const Graph& graph, const Attributes& given, onnx::FunctionProto& proto)
{
    output.file.needIrVersion(graph.function.overload.empty() ? irVersionOfFunctions : irVersionOfOverloads);
    proto.set_name(graph.function.name);
    proto.set_domain(writtenDomain(graph.function.domain));
    if (!graph.function.overload.empty())
        addField(proto, NewerField::FunctionOverload, graph.function.overload);
    if (!graph.doc.empty())
        proto.set_doc_string(graph.doc);
    addMetadata(proto, NewerField::FunctionMetadata, graph.metadata);
    for (const std::string& name : graph.attributeNames) {
        if (!findAttribute(graph.attributeDefaults, name))
            proto.add_attribute(name);
    }
    for (const auto& [name, value] : graph.attributeDefaults) {
        output.file.needIrVersion(irVersionOfAttributeDefaults);
        onnx::AttributeProto attribute;
        attribute.set_name(name);
        writeAttribute(value, attribute, writeTensor, {});
        addField(proto, NewerField::FunctionAttributeDefaults, attribute.SerializeAsString());
    }

    onnx::GraphProto body;
    GraphWriter(output, graph, given).write(graph, body);
    // A swap leaves the nodes where they are in memory, and the file's pointers to their tensors with them.
    proto.mutable_node()->Swap(body.mutable_node());
    for (const auto& input : body.input())
        proto.add_input(input.name());
    for (const auto& result : body.output())
        proto.add_output(result.name());
}

template <class Proto>
void importOpsets(const OnnxFile& file, Proto& proto)
{
    for (const auto& [domain, version] : file.opsets()) {
        auto& entry = *proto.add_opset_import();
        entry.set_domain(writtenDomain(domain));
        entry.set_version(version);
    }
}

} // namespace

std::vector<std::string> writeOnnx(const Model& model, const Facts& facts, int opset, const std::string& path,
                                   size_t mostBytes, const Model* source)
{
    const ModelInfo& info = model.info();
    onnx::ModelProto proto;
    proto.set_producer_name("opscope");
    proto.set_domain(info.domain);
    proto.set_model_version(info.modelVersion);
    proto.set_doc_string(info.doc);
    // ONNX allows a key once.
    std::set<std::string_view> keys;
    for (const auto& [key, value] : info.metadata) {
        if (!keys.insert(key).second)
            continue;
        auto& entry = *proto.add_metadata_props();
        entry.set_key(key);
        entry.set_value(value);
    }

    Output output{model, facts, source};
    output.file.noteOpset(onnxDomain, opset);
    GraphWriter(output, model.mainGraph()).write(model.mainGraph(), *proto.mutable_graph());
    for (size_t i = 0; i < output.callees.size(); ++i) {
        const Callee callee = output.callees[i];
        writeFunction(output, *callee.graph, callee.given, *proto.add_functions());
    }
    importOpsets(output.file, proto);
    for (auto& function : *proto.mutable_functions())
        importOpsets(output.file, function);
    return output.file.save(proto, path, mostBytes);
}

} // namespace opscope
