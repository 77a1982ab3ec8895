#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/state/freezing.h"
#include "core/ir/walk.h"
#include "core/run/interpreter.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

bool isDone(const PassContext& context)
{
    return std::ranges::all_of(context.model.mainGraph().setup, [&](NodeId id) {
        const Node& node = context.model.node(id);
        return fillsTable(node) && node.controlInputs.empty() && context.facts.of(node.inputs[1]).value &&
               context.facts.of(node.inputs[2]).value;
    });
}

void requireRepeatable(const PassContext& context)
{
    const Model& model = context.model;
    for (const NodeId id : ancestors(model, model.mainGraph().setup).nodes) {
        const Node& node = model.node(id);
        if (node.op.name.starts_with("Placeholder") || context.registry.resolve(model, node.op).has(Trait::Random))
            throw Unsupported(tr("it depends on “%1”, which may differ from run to run", model.label(node)));
    }
}

/// A copy of the model, in which the state that the setup leaves is looked at.
class Inspection {
public:
    explicit Inspection(const PassContext& context) : m_model(context.model), m_registry(context.registry) {}

    /// Adds a node that takes the owner's handle.
    void ask(const Node& owner, const char* op, Attributes attributes, size_t outputCount = 1)
    {
        Node node = nodeFrom(owner, {tfDomain, op}, owner.name);
        node.inputs = owner.outputs;
        node.attributes = std::move(attributes);
        while (node.outputs.size() < outputCount) {
            node.outputs.push_back(newValueId());
            m_model.put(Value{node.outputs.back(), node.graph});
            m_request.fetches.push_back(node.outputs.back());
        }
        m_model.put(std::move(node));
    }

    /// The outputs of the nodes that were added since the last answer.
    std::vector<Data> answer() { return run(m_model, m_registry, {}, std::exchange(m_request, {})); }

private:
    Model m_model;
    const Registry& m_registry;
    RunRequest m_request;
};

bool isResource(const PassContext& context, const Node& owner)
{
    return context.facts.of(owner.outputs.front()).dtype == DType::Resource;
}

ValueId addWeight(Editor& editor, const Node& owner, const char* ending, const Data& data)
{
    const Value weight{
        .id = newValueId(), .graph = owner.graph, .name = owner.name + ending, .initializer = data.tensor()};
    editor.put(weight);
    return weight.id;
}

void storeVariables(const PassContext& context, Inspection& inspection, const std::vector<NodeId>& variables,
                    Editor& editor)
{
    for (const NodeId id : variables) {
        const Node& variable = context.model.node(id);
        inspection.ask(variable, isResource(context, variable) ? "VarIsInitializedOp" : "IsVariableInitialized", {});
    }
    const std::vector<Data> areSet = inspection.answer();
    std::vector<Node> set;
    for (size_t i = 0; i < variables.size(); ++i) {
        if (areSet[i].tensor().toInt() == 0)
            continue;
        const Node& variable = set.emplace_back(context.model.node(variables[i]));
        if (isResource(context, variable))
            inspection.ask(variable, "ReadVariableOp", {{"dtype", *findAttribute(variable.attributes, "dtype")}});
        else
            inspection.ask(variable, "Identity", {});
    }
    const std::vector<Data> values = inspection.answer();
    for (size_t i = 0; i < set.size(); ++i) {
        const Tensor stored = set[i].inputs.empty() ? Tensor() : context.model.value(set[i].inputs[0]).initializer;
        if (values[i].tensor().sharesElementsWith(stored))
            continue;
        set[i].inputs = {addWeight(editor, set[i], "/initial", values[i])};
        editor.put(set[i]);
    }
}

/// Returns the nodes that fill the tables.
std::vector<NodeId> storeTables(const PassContext& context, Inspection& inspection, const std::vector<NodeId>& tables,
                                Editor& editor)
{
    for (const NodeId id : tables) {
        const Node& table = context.model.node(id);
        inspection.ask(table, isResource(context, table) ? "LookupTableExportV2" : "LookupTableExport",
                       {{"Tkeys", *findAttribute(table.attributes, "key_dtype")},
                        {"Tvalues", *findAttribute(table.attributes, "value_dtype")}},
                       2);
    }
    const std::vector<Data> contents = inspection.answer();
    std::vector<NodeId> fillers;
    for (size_t i = 0; i < tables.size(); ++i) {
        const Node& table = context.model.node(tables[i]);
        const char* op = isResource(context, table) ? "LookupTableImportV2" : "LookupTableImport";
        Node filler = nodeFrom(table, {tfDomain, op}, table.name + "/fill");
        filler.inputs = {table.outputs.front(), addWeight(editor, table, "/keys", contents[2 * i]),
                         addWeight(editor, table, "/values", contents[2 * i + 1])};
        filler.attributes = {{"Tin", contents[2 * i].dtype()}, {"Tout", contents[2 * i + 1].dtype()}};
        fillers.push_back(filler.id);
        editor.put(std::move(filler));
    }
    return fillers;
}

} // namespace

bool fillsTable(const Node& node)
{
    const auto is = [&](const char* op) { return node.op.is(tfDomain, op); };
    return node.inputs.size() == 3 &&
           (is("LookupTableImport") || is("LookupTableImportV2") || is("InitializeTable") || is("InitializeTableV2"));
}

std::optional<Rewrite> runSetup(const PassContext& context, const Node& visited)
{
    if (isDone(context))
        return std::nullopt;
    requireRepeatable(context);
    const Model& model = context.model;
    Graph main = model.mainGraph();
    std::vector<NodeId> variables;
    std::vector<NodeId> tables;
    for (const NodeId id : liveNodes(model)) {
        const Node& node = model.node(id);
        if (!isVariableNode(node) && !isTableNode(node))
            continue;
        requireValid(context, node);
        if (node.graph != main.id)
            throw Unsupported(tr("“%1” is inside a function", model.label(node)));
        (isVariableNode(node) ? variables : tables).push_back(id);
    }
    std::ranges::sort(variables);
    std::ranges::sort(tables);

    Editor editor(model);
    editor.put(visited);
    Inspection inspection(context);
    storeVariables(context, inspection, variables, editor);
    main.setup = storeTables(context, inspection, tables, editor);
    editor.put(std::move(main));
    return Rewrite{"run-setup",
                   tr("The initialisers are run, and what they put in variables and tables becomes weights"),
                   editor.finish()};
}

} // namespace opscope
