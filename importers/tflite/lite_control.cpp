#include "importers/tflite/lite_control.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tflite/builtins.h"
#include "core/ops/default_attributes.h"
#include "core/ops/registry.h"

#include <algorithm>

namespace opscope::lite {
namespace {

class Adoption {
public:
    explicit Adoption(Model& model) : m_model(model)
    {
        for (const NodeId id : model.nodes()) {
            const Node& node = model.node(id);
            const Node* handle = node.inputs.empty() ? nullptr : model.producer(node.inputs[0]);
            const bool isAccess = node.op.is(domain, "READ_VARIABLE") || node.op.is(domain, "ASSIGN_VARIABLE");
            if (handle && isAccess && handle->op.is(domain, "VAR_HANDLE"))
                m_variableTypes[variableOf(*handle)] =
                    typeOf(node.outputs.empty() ? node.inputs.back() : node.outputs[0]);
        }
    }

    void adopt(Node node)
    {
        const Attributes options = attributesWithDefaults(node);
        const auto option = [&](const char* name) { return *findAttribute(options, name); };
        const auto function = [&](const char* name) {
            return AttributeValue::function(functionName(option(name).toInt()));
        };
        const auto become = [&](const char* op, Attributes attributes = {}) {
            node.metadata.emplace_back("builtin", node.op.name);
            node.op = {tfDomain, op};
            node.attributes = std::move(attributes);
            m_model.put(node);
        };
        const std::string name = node.op.name;
        const Attribute results = {"Tout", typesOf(node.outputs)};
        if (name == "IF" && !node.inputs.empty()) {
            node.inputs[0] = asScalar(node.inputs[0], node.graph);
            become("If", {{"Tin", typesOf(node.inputs, 1)},
                          results,
                          {"then_branch", function("then_subgraph_index")},
                          {"else_branch", function("else_subgraph_index")}});
        } else if (name == "STABLEHLO_CASE" && !node.inputs.empty()) {
            std::vector<std::string> branches;
            std::ranges::transform(Ints(option("branch_subgraph_indices").toInts()), std::back_inserter(branches),
                                   functionName);
            node.inputs[0] = asScalar(node.inputs[0], node.graph);
            become("Case",
                   {{"Tin", typesOf(node.inputs, 1)}, results, {"branches", AttributeValue::functions(branches)}});
        } else if (name == "WHILE") {
            if (const Graph* found = m_model.function({tfDomain, function("cond_subgraph_index").toText()});
                found && found->outputs.size() == 1) {
                Graph condition = *found;
                condition.outputs[0].value = asScalar(condition.outputs[0].value, condition.id);
                m_model.put(condition);
            }
            become("While", {{"T", typesOf(node.inputs)},
                             {"cond", function("cond_subgraph_index")},
                             {"body", function("body_subgraph_index")}});
        } else if (name == "CALL_ONCE" || name == "STABLEHLO_COMPOSITE") {
            const char* callee = name == "CALL_ONCE" ? "init_subgraph_index" : "decomposition_subgraph_index";
            become("StatefulPartitionedCall", {{"Tin", typesOf(node.inputs)}, results, {"f", function(callee)}});
            if (name == "CALL_ONCE")
                addToSetup(node);
        } else if (name == "VAR_HANDLE") {
            become("VarHandleOp", {{"container", option("container")},
                                   {"shared_name", option("shared_name")},
                                   {"dtype", m_variableTypes[variableOf(node)]},
                                   {"shape", Fact()}});
        } else if (name == "READ_VARIABLE" && !node.outputs.empty()) {
            become("ReadVariableOp", {{"dtype", typeOf(node.outputs[0])}});
        } else if (name == "ASSIGN_VARIABLE" && !node.inputs.empty()) {
            become("AssignVariableOp", {{"dtype", typeOf(node.inputs.back())}});
        } else if (name == "HASHTABLE") {
            become("HashTableV2", {{"shared_name", "table_" + toString(option("table_id"))},
                                   {"key_dtype", option("key_dtype")},
                                   {"value_dtype", option("value_dtype")}});
        } else if (name == "HASHTABLE_FIND" && node.inputs.size() == 3) {
            node.inputs[2] = asScalar(node.inputs[2], node.graph);
            become("LookupTableFindV2");
        } else if (name == "HASHTABLE_IMPORT") {
            become("LookupTableImportV2");
        } else if (name == "HASHTABLE_SIZE" && node.outputs.size() == 1) {
            const Value size{.id = newValueId(), .graph = node.graph, .name = node.name + "/scalar"};
            const std::vector<ValueId> vector = std::exchange(node.outputs, {size.id});
            m_model.put(size);
            become("LookupTableSizeV2");
            m_model.put(Node{.id = newNodeId(),
                             .graph = node.graph,
                             .op = {domain, "RESHAPE"},
                             .name = node.name + "/vector",
                             .inputs = {size.id},
                             .outputs = vector,
                             .attributes = {{"new_shape", Ints{1}}}});
        }
    }

private:
    static std::string variableOf(const Node& handle)
    {
        const Attributes options = attributesWithDefaults(handle);
        return findAttribute(options, "container")->toText() + "/" + findAttribute(options, "shared_name")->toText();
    }

    DType typeOf(ValueId id) const { return m_model.find(id) ? m_model.value(id).declared.dtype : DType::Unknown; }

    std::vector<DType> typesOf(const std::vector<ValueId>& values, size_t first = 0) const
    {
        std::vector<DType> types;
        for (size_t i = first; i < values.size(); ++i)
            types.push_back(typeOf(values[i]));
        return types;
    }

    /// TensorFlow takes any vector that is not empty for true.
    ValueId asScalar(ValueId id, GraphId graph)
    {
        const std::shared_ptr<const Value> value = m_model.find(id);
        if (!value || (value->declared.shape && value->declared.shape->empty()))
            return id;
        const Value scalar{.id = newValueId(),
                           .graph = graph,
                           .name = value->name + "/scalar",
                           .declared = Fact::tensorOf(typeOf(id), Dims())};
        m_model.put(scalar);
        m_model.put(Node{.id = newNodeId(),
                         .graph = graph,
                         .op = {domain, "RESHAPE"},
                         .name = scalar.name,
                         .inputs = {id},
                         .outputs = {scalar.id}});
        return scalar.id;
    }

    void addToSetup(Node node)
    {
        Graph main = m_model.mainGraph();
        node.graph = main.id;
        main.setup.push_back(node.id);
        m_model.put(node);
        m_model.put(main);
    }

    Model& m_model;
    std::map<std::string, DType> m_variableTypes;
};

void keepOrder(Model& model, Graph graph)
{
    NodeId last = NodeId::None;
    for (const NodeId id : model.nodesOf(graph.id)) {
        Node node = model.node(id);
        const bool touchesState = (Registry::builtIn(node.op).has(Trait::Stateful) && !node.inputs.empty()) ||
                                  hasRole(node, {Role::Call, Role::Branch, Role::Loop});
        if (!touchesState || std::ranges::count(graph.setup, id) > 0)
            continue;
        if (last != NodeId::None)
            node.controlInputs.push_back(last);
        model.put(node);
        last = id;
    }
    if (last != NodeId::None)
        graph.controlOutputs.push_back(last);
    model.put(graph);
}

} // namespace

std::string functionName(int64_t subgraph)
{
    return "subgraph_" + std::to_string(subgraph);
}

void adoptTensorFlowOps(Model& model)
{
    Adoption adoption(model);
    bool writes = false;
    for (const NodeId id : model.nodes()) {
        if (model.node(id).op.domain == domain)
            adoption.adopt(model.node(id));
        writes = writes || Registry::builtIn(model.node(id).op).has(Trait::Writes);
    }
    for (const GraphId graph : writes ? model.graphs() : std::vector<GraphId>())
        keepOrder(model, model.graph(graph));
}

} // namespace opscope::lite
