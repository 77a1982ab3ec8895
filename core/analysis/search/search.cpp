#include "core/analysis/search/search.h"

#include "core/analysis/search/search_query.h"
#include "core/base/error.h"
#include "core/base/job.h"

namespace opscope {
namespace {

SearchResult searchQuery(const Query& query, std::string_view exactName, const Model& model)
{
    SearchResult result;
    const auto add = [&](MatchGroup& group, const Match& match, const std::string& name) {
        group.matches.push_back(match);
        if (!result.best && !name.empty() && name == exactName)
            result.best = match;
    };
    const auto addPorts = [&](MatchGroup::Kind kind, const std::vector<Port>& ports) {
        MatchGroup& group = result.groups.emplace_back(MatchGroup{kind});
        for (const Port& port : ports) {
            if (query.matches(port.name, port.value))
                add(group, {NodeId::None, port.value, &port}, port.name);
        }
    };
    addPorts(MatchGroup::Kind::Inputs, model.mainGraph().inputs);
    addPorts(MatchGroup::Kind::Outputs, model.mainGraph().outputs);

    MatchGroup weights{MatchGroup::Kind::Weights};
    for (const GraphId graph : model.graphs()) {
        MatchGroup& nodes = result.groups.emplace_back(MatchGroup{MatchGroup::Kind::Nodes, graph});
        for (const NodeId id : model.nodesOf(graph)) {
            checkCancelled();
            if (const Node& node = model.node(id); query.matches(node))
                add(nodes, {id}, node.name);
        }
        for (const ValueId id : model.valuesOf(graph)) {
            if (const Value& value = model.value(id); value.initializer && query.matches(value.name, id))
                add(weights, {NodeId::None, id}, value.name);
        }
    }
    result.groups.push_back(std::move(weights));
    std::erase_if(result.groups, [](const MatchGroup& group) { return group.matches.empty(); });
    return result;
}

} // namespace

size_t SearchResult::count() const
{
    size_t total = 0;
    for (const MatchGroup& group : groups)
        total += group.matches.size();
    return total;
}

SearchResult search(std::string_view text, const Model& model, const Registry& registry, const Facts& facts)
{
    SearchResult result;
    try {
        result = searchQuery(Query(text, model, registry, facts), trimmed(text, " \t\r\n\""), model);
    } catch (const Invalid& error) {
        result.note = error.what();
    }
    return result.groups.empty() ? searchMessage(text, model).value_or(result) : result;
}

} // namespace opscope
