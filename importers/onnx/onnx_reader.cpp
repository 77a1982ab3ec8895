#include "importers/onnx/onnx_reader.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/ir/limits.h"
#include "core/ir/walk.h"
#include "core/ops/dialect.h"
#include "importers/onnx/newer_fields.h"
#include "importers/onnx/onnx_attributes.h"
#include "importers/onnx/onnx_tensors.h"
#include "importers/onnx/onnx_types.h"
#include "importers/protobuf/repeated.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <deque>
#include <limits>

namespace opscope {
namespace {

using Opsets = std::map<std::string, int>;
template <class T>
using Repeated = google::protobuf::RepeatedPtrField<T>;

std::string domainNamed(const std::string& domain)
{
    return domain.empty() ? onnxDomain : domain;
}

Opsets readOpsets(const Repeated<onnx::OperatorSetIdProto>& imports, Opsets opsets = {})
{
    for (const auto& entry : imports)
        opsets[domainNamed(entry.domain())] = std::clamp<int64_t>(entry.version(), 0, std::numeric_limits<int>::max());
    return opsets;
}

/// A graph that is being read, and the names in it.
struct Scope {
    Graph graph;
    const Opsets& opsets;
    Scope* outer = nullptr;
    int depth = 0;
    std::deque<Value> values{};
    std::unordered_map<std::string, Value*> byName{};

    /// Takes the name over from any value that has it.
    Value& define(const std::string& name)
    {
        values.push_back({.id = newValueId(), .graph = graph.id, .name = name});
        return *(byName[name] = &values.back());
    }

    Value* own(const std::string& name) const
    {
        const auto found = byName.find(name);
        return found == byName.end() ? nullptr : found->second;
    }

    /// A name that nothing defines becomes a dangling value.
    ValueId resolve(const std::string& name)
    {
        for (const Scope* scope = this; scope; scope = scope->outer) {
            if (const Value* value = scope->own(name))
                return value->id;
        }
        return define(name).id;
    }
};

void describe(Value& value, const onnx::ValueInfoProto& info)
{
    value.declared = refine(readType(info.type()), value.declared);
    if (!info.doc_string().empty())
        value.doc = info.doc_string();
    if (Metadata metadata = readMetadata(info, NewerField::ValueInfoMetadata); !metadata.empty())
        value.metadata = std::move(metadata);
}

class OnnxReader {
public:
    explicit OnnxReader(OnnxTensorReader& tensors) : m_tensors(tensors) {}

    Model readModel(const onnx::ModelProto& proto, const std::string& path)
    {
        if (!proto.has_graph())
            throw Invalid(tr("it is truncated, or an ONNX model without a graph"));
        m_info = {.path = path,
                  .format = "ONNX",
                  .producer = proto.producer_name(),
                  .producerVersion = proto.producer_version(),
                  .domain = proto.domain(),
                  .modelVersion = proto.model_version(),
                  .irVersion = proto.ir_version(),
                  .opsets = readOpsets(proto.opset_import()),
                  .doc = proto.doc_string()};
        if (m_info.opsets.empty() && proto.has_ir_version() && proto.ir_version() < onnx::IR_VERSION_2017_11_3)
            m_info.opsets[onnxDomain] = 1;
        for (const auto& entry : proto.metadata_props())
            m_info.metadata.emplace_back(entry.key(), entry.value());

        Scope scope{{.id = newGraphId()}, m_info.opsets};
        readGraph(proto.graph(), scope);
        for (const auto& function : proto.functions())
            readFunction(function, GraphKind::Function);
        return finish();
    }

    Model readAsMain(const onnx::FunctionProto& proto)
    {
        m_info.opsets = readOpsets(proto.opset_import());
        readFunction(proto, GraphKind::Main);
        return finish();
    }

private:
    Model finish()
    {
        for (const auto& [cause, names] : m_unreadableWeights) {
            m_info.faults.push_back(names.size() == 1 ? tr("the weight “%1” cannot be read: %2", names.front(), cause)
                                                      : tr("%1 weights, such as “%2”, cannot be read: %3", names.size(),
                                                           names.front(), cause));
        }
        for (const auto& [location, file] : m_tensors.dataFiles())
            m_info.heldFiles.push_back(file);
        m_model.setInfo(std::move(m_info));
        return std::move(m_model);
    }

    void readGraph(const onnx::GraphProto& proto, Scope& scope)
    {
        Graph& graph = scope.graph;
        graph.name = proto.name();
        graph.doc = proto.doc_string();
        graph.metadata = readMetadata(proto, NewerField::GraphMetadata);
        for (const auto& input : proto.input())
            describe(addInput(input.name(), scope), input);
        for (const auto& weight : proto.initializer())
            addWeight(weight, weight, scope);
        for (const auto& weight : proto.sparse_initializer())
            addWeight(weight, weight.values(), scope);
        // Until IR version 4, every initializer had to be listed as an input.
        if (m_info.irVersion > 0 && m_info.irVersion < onnx::IR_VERSION_2019_1_22)
            std::erase_if(graph.inputs, [&](const Port& port) { return bool(scope.own(port.name)->initializer); });

        readNodes(proto.node(), scope);
        for (const auto& info : proto.value_info())
            describeUnlessInput(info, scope);
        for (const auto& output : proto.output()) {
            graph.outputs.push_back({output.name(), scope.resolve(output.name())});
            describeUnlessInput(output, scope);
        }
        commit(scope);
    }

    void readFunction(const onnx::FunctionProto& proto, GraphKind kind)
    {
        const Opsets opsets = readOpsets(proto.opset_import(), m_info.opsets);
        Scope scope{{.id = newGraphId(), .kind = kind, .name = proto.name()}, opsets};
        Graph& graph = scope.graph;
        graph.function = {domainNamed(proto.domain()), proto.name(), 1,
                          readTextField(proto, NewerField::FunctionOverload)};
        graph.doc = proto.doc_string();
        graph.metadata = readMetadata(proto, NewerField::FunctionMetadata);
        if (m_model.function(graph.function))
            m_info.faults.push_back(tr("the function %1 is defined twice", graph.function));

        graph.attributeNames = toVector(proto.attribute());
        for (const std::string& bytes : readField(proto, NewerField::FunctionAttributeDefaults)) {
            onnx::AttributeProto attribute;
            mergeMessage(bytes, attribute);
            graph.attributeNames.push_back(attribute.name());
            addAttribute(attribute, graph.attributeDefaults, m_info.faults, [](const onnx::GraphProto&) -> GraphId {
                throw Unsupported(tr("a graph is not supported as the default of a function's attribute"));
            });
        }
        for (const std::string& input : proto.input())
            addInput(input, scope);
        readNodes(proto.node(), scope);
        for (const std::string& output : proto.output())
            graph.outputs.push_back({output, scope.resolve(output)});
        for (const std::string& bytes : readField(proto, NewerField::FunctionValueInfo)) {
            onnx::ValueInfoProto info;
            mergeMessage(bytes, info);
            if (Value* value = scope.own(info.name()))
                describe(*value, info);
        }
        commit(scope);
    }

    static void describeUnlessInput(const onnx::ValueInfoProto& info, Scope& scope)
    {
        Value* value = scope.own(info.name());
        if (value && std::ranges::count(scope.graph.inputs, value->id, &Port::value) == 0)
            describe(*value, info);
    }

    void commit(Scope& scope)
    {
        for (Value& value : scope.values)
            m_model.put(std::move(value));
        m_model.put(std::move(scope.graph));
    }

    Value& addInput(const std::string& name, Scope& scope)
    {
        if (scope.own(name))
            m_info.faults.push_back(tr("the graph “%1” has two inputs named “%2”", scope.graph.name, name));
        Value& value = scope.define(name);
        scope.graph.inputs.push_back({name, value.id});
        return value;
    }

    template <class Weight>
    void addWeight(const Weight& weight, const onnx::TensorProto& header, Scope& scope)
    {
        Value* input = scope.own(header.name());
        Value& value = input ? *input : scope.define(header.name());
        if (value.initializer)
            m_info.faults.push_back(tr("the graph “%1” has two weights named “%2”", scope.graph.name, value.name));
        if (!input) {
            value.doc = header.doc_string();
            value.metadata = readMetadata(header, NewerField::TensorMetadata);
        }
        try {
            value.initializer = m_tensors.read(weight);
        } catch (const Error& error) {
            m_unreadableWeights[error.what()].push_back(value.name);
            value.initializer = unreadableWeight(header, toVector(weight.dims()), error.what());
        }
    }

    /// Keeps type and shape where they make sense, so that the graph can still be followed.
    static Tensor unreadableWeight(const onnx::TensorProto& header, const Shape& shape, const std::string& cause)
    {
        const std::string message = tr("the weight “%1” cannot be read: %2", header.name(), cause);
        try {
            return Tensor::lazy(dtypeFromOnnx(header.data_type()), shape,
                                [message](Tensor&) { throw Invalid(message); });
        } catch (const Error&) {
            return {};
        }
    }

    /// All outputs are defined first, since a file need not list its nodes in order.
    void readNodes(const Repeated<onnx::NodeProto>& protos, Scope& scope)
    {
        std::vector<Node> nodes(protos.size());
        for (int i = 0; i < protos.size(); ++i) {
            for (const std::string& name : protos[i].output()) {
                if (!name.empty() && scope.own(name))
                    nodes[i].faults.push_back(tr("its output “%1” is defined a second time here", name));
                nodes[i].outputs.push_back(name.empty() ? ValueId::None : scope.define(name).id);
            }
        }
        for (int i = 0; i < protos.size(); ++i) {
            if (!scope.outer)
                reportProgress(i, protos.size());
            readNode(protos[i], nodes[i], scope);
            m_model.put(std::move(nodes[i]));
        }
    }

    void readNode(const onnx::NodeProto& proto, Node& node, Scope& scope)
    {
        node.id = newNodeId();
        node.graph = scope.graph.id;
        node.name = proto.name();
        node.doc = proto.doc_string();
        node.metadata = readMetadata(proto, NewerField::NodeMetadata);
        node.op = {domainNamed(proto.domain()), proto.op_type(), 1, readTextField(proto, NewerField::NodeOverload)};
        if (const auto opset = scope.opsets.find(node.op.domain); opset != scope.opsets.end()) {
            node.op.version = opset->second;
        } else if (isStandard(node.op)) {
            // Its ops have changed too much for a guess.
            node.faults.push_back(tr("the model imports no opset for the domain “%1”", node.op.domain));
        } else {
            const auto& newest = dialectOf(onnxDomain).newestVersions;
            node.op.version = newest.contains(node.op.domain) ? newest.at(node.op.domain) : 1;
            node.oddities.push_back(
                tr("the model imports no opset for the domain “%1”; as in ONNX Runtime, the newest counts",
                   node.op.domain));
        }
        for (const std::string& name : proto.input())
            node.inputs.push_back(name.empty() ? ValueId::None : scope.resolve(name));

        const auto readSubgraph = [&](const onnx::GraphProto& graph) {
            if (scope.depth >= deepestNesting)
                refuseNesting();
            const GraphId id = newGraphId();
            Scope inner{
                {.id = id, .kind = GraphKind::Subgraph, .owner = node.id}, scope.opsets, &scope, scope.depth + 1};
            readGraph(graph, inner);
            return id;
        };
        for (const auto& attribute : proto.attribute())
            addAttribute(attribute, node.attributes, node.faults, readSubgraph);
    }

    void addAttribute(const onnx::AttributeProto& proto, Attributes& attributes, std::vector<std::string>& faults,
                      const std::function<GraphId(const onnx::GraphProto&)>& readSubgraph)
    {
        if (findAttribute(attributes, proto.name()))
            return faults.push_back(tr("the attribute “%1” is given twice", proto.name()));
        try {
            attributes.push_back({proto.name(), readAttribute(proto, m_tensors, readSubgraph)});
        } catch (const Error& error) {
            // A subgraph notes its own faults. One that throws is half read, and so the whole file fails.
            if (proto.has_g() || proto.graphs_size() > 0)
                throw;
            faults.push_back(tr("the attribute “%1” cannot be read: %2", proto.name(), error.what()));
        }
    }

    OnnxTensorReader& m_tensors;
    Model m_model;
    ModelInfo m_info;
    /// By cause, since one missing data file may hold hundreds.
    std::map<std::string, std::vector<std::string>> m_unreadableWeights;
};

} // namespace

Model readOnnx(const FileSlice& file)
{
    onnx::ModelProto proto;
    OnnxTensorReader tensors(file.file->path(), parseSkeleton(file, onnxTensorMessage(), proto));
    return OnnxReader(tensors).readModel(proto, file.file->path());
}

Model readOnnx(const onnx::ModelProto& proto, const std::string& path)
{
    OnnxTensorReader tensors(path);
    return OnnxReader(tensors).readModel(proto, path);
}

Model readOnnxFunction(const onnx::FunctionProto& proto)
{
    OnnxTensorReader tensors;
    return OnnxReader(tensors).readAsMain(proto);
}

} // namespace opscope
