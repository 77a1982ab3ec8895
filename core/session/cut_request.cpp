#include "core/session/cut_request.h"

#include "core/base/spelling.h"
#include "core/compare/ports.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <map>

namespace opscope {
namespace {

bool runs(const Model& model, GraphId graph)
{
    const GraphPath path = pathTo(model, graph);
    return graph == model.mainGraph().id || (!path.empty() && path.front().caller != NodeId::None);
}

template <class Id>
Id findNamed(const Model& model, const std::string& name, GraphId preferred,
             std::vector<Id> (Model::*list)(GraphId) const, const std::function<std::string(Id)>& nameOf)
{
    std::map<GraphId, Id> found;
    std::vector<std::string> names;
    for (const GraphId graph : model.graphs()) {
        for (const Id id : (model.*list)(graph)) {
            names.push_back(nameOf(id));
            if (pairing::plainName(names.back()) == pairing::plainName(name) && runs(model, graph))
                found.emplace(graph, id);
        }
    }
    for (const GraphId graph : {preferred, model.mainGraph().id}) {
        if (found.contains(graph))
            return found.at(graph);
    }
    if (found.size() == 1)
        return found.begin()->second;
    if (!found.empty())
        throw Invalid(
            tr("%1 bodies have something named “%2”; open one in the window, and extract there", found.size(), name));
    const std::string closest = closestName(name, names);
    throw Invalid(closest.empty() ? tr("nothing that runs is named “%1”", name)
                                  : tr("nothing that runs is named “%1”; did you mean “%2”?", name, closest));
}

std::vector<ValueId> findTensors(const Model& model, const std::vector<std::string>& names, GraphId preferred,
                                 std::vector<Port> Graph::*side)
{
    const std::vector<Port>& ports = model.graph(preferred).*side;
    const auto nameOf = [&](ValueId id) { return model.value(id).name; };
    std::vector<ValueId> values;
    for (const std::string& name : names) {
        const auto port = std::ranges::find(ports, name, &Port::name);
        const ValueId value =
            port == ports.end() ? findNamed<ValueId>(model, name, preferred, &Model::valuesOf, nameOf) : port->value;
        if (std::ranges::count(values, value) == 0)
            values.push_back(value);
    }
    return values;
}

Cut cutBetween(const Model& model, const CutRequest& request)
{
    GraphId graph = graphAt(model, request.path);
    const std::vector<ValueId> from = findTensors(model, request.from, graph, &Graph::inputs);
    std::vector<ValueId> outputs = findTensors(model, request.to, graph, &Graph::outputs);
    if (!from.empty() || !outputs.empty())
        graph = model.value(from.empty() ? outputs.front() : from.front()).graph;
    if (outputs.empty())
        std::ranges::transform(model.graph(graph).outputs, std::back_inserter(outputs), &Port::value);

    std::vector<NodeId> starts;
    std::vector<NodeId> ends;
    for (const ValueId value : from) {
        for (const NodeId user : model.users(value))
            starts.push_back(enclosingNode(model, user, graph));
    }
    std::erase(starts, NodeId::None);
    for (const ValueId value : outputs) {
        if (const Node* producer = model.producer(value))
            ends.push_back(producer->id);
    }
    std::vector<NodeId> nodes = from.empty() || !starts.empty() ? nodesBetween(model, starts, ends) : starts;
    const auto makes = [&](NodeId id, ValueId value) { return model.producer(value) == &model.node(id); };
    std::erase_if(nodes, [&](NodeId id) { return std::ranges::any_of(from, std::bind_front(makes, id)); });
    std::erase_if(outputs, [&](ValueId value) {
        const bool isMade = std::ranges::any_of(nodes, [&](NodeId id) { return makes(id, value); });
        if (!isMade && !request.to.empty()) {
            throw Invalid(tr("“%1” is not computed from the tensors at which the part begins, in their graph",
                             model.value(value).name));
        }
        return !isMade;
    });
    if (nodes.empty())
        throw Invalid(tr("no node lies between those tensors"));
    Cut cut = cutOfNodes(model, std::move(nodes), request.path);
    cut.outputs = std::move(outputs);
    return cut;
}

} // namespace

Cut cutOf(const Model& model, const CutRequest& request)
{
    if (request.nodes.empty())
        return cutBetween(model, request);
    std::vector<NodeId> nodes;
    nodes.reserve(request.nodes.size());
    for (const std::string& name : request.nodes) {
        nodes.push_back(findNamed<NodeId>(model, name, graphAt(model, request.path), &Model::nodesOf,
                                          [&](NodeId id) { return model.label(model.node(id)); }));
    }
    return cutOfNodes(model, std::move(nodes), request.path);
}

Cut cutOfNodes(const Model& model, std::vector<NodeId> nodes, const GraphPath& path)
{
    if (nodes.empty())
        throw Invalid(tr("no node is chosen"));
    const GraphId graph = model.node(nodes.front()).graph;
    if (std::ranges::any_of(nodes, [&](NodeId id) { return model.node(id).graph != graph; }))
        throw Invalid(tr("the nodes are in different graphs; take them from the step after inline-functions"));
    if (!runs(model, graph))
        throw Invalid(tr("nothing calls this function, so there is no data to go with its nodes"));
    Cut cut{std::move(nodes)};
    std::ranges::transform(graphAt(model, path) == graph ? path : pathTo(model, graph), std::back_inserter(cut.callers),
                           &PathEntry::caller);
    return cut;
}

} // namespace opscope
