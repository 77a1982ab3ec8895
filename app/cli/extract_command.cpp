#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/compare/ports.h"
#include "core/interpreter/names.h"
#include "core/ir/walk.h"
#include "importers/files.h"
#include "importers/onnx/test_folder.h"
#include "views/navigation.h"

#include <algorithm>
#include <charconv>

namespace opscope::cli {
namespace {

/// Looks in the main graph, and then in the bodies and functions, of which only one may have the name.
template <class Id>
Id findNamed(const Model& model, const std::string& name, std::vector<Id> (Model::*list)(GraphId) const,
             const std::function<std::string(Id)>& nameOf)
{
    std::vector<Id> found;
    std::vector<std::string> names;
    for (const GraphId graph : model.graphs()) {
        for (const Id id : (model.*list)(graph)) {
            names.push_back(nameOf(id));
            if (pairing::plainName(names.back()) != pairing::plainName(name))
                continue;
            if (graph == model.mainGraph().id)
                return id;
            if (const GraphPath path = pathTo(model, graph); !path.empty() && path.front().caller != NodeId::None)
                found.push_back(id);
        }
    }
    if (found.size() == 1)
        return found.front();
    if (!found.empty())
        throw Invalid(tr("%1 bodies have something named “%2”; choose it in the window", found.size(), name));
    const std::string closest = closestName(name, names);
    throw Invalid(closest.empty() ? tr("nothing that runs is named “%1”", name)
                                  : tr("nothing that runs is named “%1”; did you mean “%2”?", name, closest));
}

ValueId findTensor(const Model& model, const std::string& name, const std::vector<Port>& ports)
{
    if (const auto port = std::ranges::find(ports, name, &Port::name); port != ports.end())
        return port->value;
    return findNamed<ValueId>(model, name, &Model::valuesOf, [&](ValueId id) { return model.value(id).name; });
}

/// The nodes between the tensors of --from and those of --fetch, which become the cut's outputs.
void addBetween(const Model& model, const Options& options, Cut& cut)
{
    std::vector<ValueId> from;
    for (const std::string& name : options.from)
        from.push_back(findTensor(model, name, model.mainGraph().inputs));
    for (const std::string& name : options.fetches)
        cut.outputs.push_back(findTensor(model, name, model.mainGraph().outputs));
    const GraphId graph = model.value(from.empty() ? cut.outputs.front() : from.front()).graph;
    if (options.fetches.empty())
        std::ranges::transform(model.graph(graph).outputs, std::back_inserter(cut.outputs), &Port::value);

    std::vector<NodeId> starts;
    std::vector<NodeId> ends;
    for (const ValueId value : from) {
        for (const NodeId user : model.users(value))
            starts.push_back(enclosingNode(model, user, graph));
    }
    std::erase(starts, NodeId::None);
    for (const ValueId value : cut.outputs) {
        if (const Node* producer = model.producer(value))
            ends.push_back(producer->id);
    }
    if (from.empty() || !starts.empty())
        cut.nodes = nodesBetween(model, starts, ends);
    const auto makes = [&](NodeId id, ValueId value) { return model.producer(value) == &model.node(id); };
    std::erase_if(cut.nodes, [&](NodeId id) { return std::ranges::any_of(from, std::bind_front(makes, id)); });
    std::erase_if(cut.outputs, [&](ValueId value) {
        const bool isMade = std::ranges::any_of(cut.nodes, [&](NodeId id) { return makes(id, value); });
        if (!isMade && !options.fetches.empty())
            throw Invalid(
                tr("“%1” is not computed from the tensors of --from, in their graph", model.value(value).name));
        return !isMade;
    });
}

Cut cutOf(const Model& model, const Options& options)
{
    Cut cut;
    for (const std::string& name : options.nodes)
        cut.nodes.push_back(
            findNamed<NodeId>(model, name, &Model::nodesOf, [&](NodeId id) { return model.label(model.node(id)); }));
    if (!options.from.empty() || !options.fetches.empty()) {
        addBetween(model, options, cut);
    } else if (cut.nodes.empty()) {
        cut.outputs = wholeModel(model).fetches;
        cut.nodes = nodesBetween(
            model, {}, resultNodes(model, {.id = model.mainGraph().id, .outputs = model.mainGraph().outputs}));
    }
    if (cut.nodes.empty())
        throw Invalid(tr("no node lies between those tensors"));
    const GraphId graph = model.node(cut.nodes.front()).graph;
    if (std::ranges::any_of(cut.nodes, [&](NodeId id) { return model.node(id).graph != graph; }))
        throw Invalid(tr("the nodes are in different graphs; with --step, take them from after inline-functions"));
    std::ranges::transform(pathTo(model, graph), std::back_inserter(cut.callers), &PathEntry::caller);
    return cut;
}

/// `step` is a number of steps, or the name of the pass to stop after.
Model modelAt(Model model, const Registry& registry, const std::string& step)
{
    if (step.empty())
        return model;
    const Conversion conversion = convert(model, registry);
    const auto pass = std::ranges::find(conversion.passes, step, &PassRun::name);
    size_t position = 0;
    const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), position);
    if (pass != conversion.passes.end())
        position = pass->endStep;
    else if (error != std::errc() || end != step.data() + step.size() || position > conversion.steps.size())
        throw Invalid(tr("“%1” is neither a pass nor a step from 0 to %2", step, conversion.steps.size()));
    conversion.seek(model, 0, position);
    return model;
}

std::vector<PortReport> reportsOf(const Extract& part, const std::vector<Port>& ports)
{
    std::vector<PortReport> reports;
    reports.reserve(ports.size());
    for (const Port& port : ports)
        reports.push_back(
            {port.name, port.value, refine(part.facts.of(port.value), part.model.value(port.value).declared)});
    return reports;
}

} // namespace

Status extractCommand(const Options& options)
{
    if (!options.force && isOccupied(options.output))
        throw Invalid(tr("%1: it exists and is not an empty folder; --force replaces a test in it", options.output));
    Model opened = openNamedModel(options.model, options);
    const Registry registry = loadRegistry(options);
    const Feeds feeds = gatherFeeds(opened, options);
    const Extract part = withContext(options.model, [&] {
        const Model model = modelAt(opened, registry, options.step);
        return extract(model, registry, feeds, cutOf(model, options));
    });
    writeTestFolder(part, options.output, options.model, options.force);
    if (!part.failure.empty())
        printNote(tr("the part fails, and so is written without outputs: %1", part.failure));

    const Graph& graph = part.model.mainGraph();
    const Inspection ports{reportsOf(part, graph.inputs), reportsOf(part, graph.outputs)};
    if (options.json) {
        printExtractJson(part, ports);
        return Status::Done;
    }
    std::vector<std::vector<std::string>> rows;
    for (const PortReport& port : ports.inputs)
        rows.push_back({tr("input"), port.name, toString(port.fact)});
    for (const PortReport& port : ports.outputs)
        rows.push_back({tr("output"), port.name, toString(port.fact)});
    printTable(rows);
    printLine(tr("Wrote %1 at opset %2. Nodes: %3.", options.output, part.opset, part.model.nodeCount()));
    return Status::Done;
}

} // namespace opscope::cli
