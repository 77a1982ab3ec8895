#include "core/run/value_cache.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

/// Adds the nodes of the main graph that make or read a value.
void addNodesAround(const Model& model, ValueId value, std::vector<NodeId>& nodes)
{
    const GraphId main = model.mainGraph().id;
    // Any node with a body may reach a value that is in one.
    if (model.find(value) && model.value(value).graph != main) {
        const std::vector<NodeId> all = model.nodesOf(main);
        std::ranges::copy_if(all, std::back_inserter(nodes),
                             [&](NodeId id) { return !bodiesOf(model, model.node(id)).empty(); });
        return;
    }
    if (const Node* producer = model.producer(value))
        nodes.push_back(producer->id);
    for (const NodeId user : model.users(value))
        nodes.push_back(enclosingNode(model, user, main));
    for (const GraphId graph : model.graphsReturning(value))
        nodes.push_back(enclosingNode(model, model.graph(graph).owner, main));
}

} // namespace

void ValueCache::setFeeds(const Model& model, const Feeds& feeds)
{
    std::vector<NodeId> touched;
    for (const auto& [value, data] : feeds) {
        if (const auto old = m_feeds.find(value); old == m_feeds.end() || !identical(old->second, data))
            addNodesAround(model, value, touched);
    }
    for (const auto& [value, data] : m_feeds) {
        if (!feeds.contains(value))
            addNodesAround(model, value, touched);
    }
    std::erase(touched, NodeId::None);
    if (!m_entries.empty()) {
        for (const NodeId node :
             orderFrom(model, touched, [&](const Node& from) { return successors(model, from); }).nodes)
            erase(node);
    }
    m_feeds = feeds;
}

std::shared_ptr<const ValueCache::Result> ValueCache::find(NodeId node)
{
    const auto place = m_places.find(node);
    if (place == m_places.end())
        return nullptr;
    m_entries.splice(m_entries.begin(), m_entries, place->second);
    return place->second->result;
}

void ValueCache::insert(NodeId node, Result result)
{
    constexpr size_t bookkeeping = 256;
    size_t bytes = bookkeeping;
    for (const Data& data : result.outputs)
        bytes += data.byteSize();
    erase(node);
    if (bytes > m_budget)
        return;
    while (m_bytes + bytes > m_budget)
        erase(m_entries.back().node);
    m_entries.push_front({node, std::make_shared<const Result>(std::move(result)), bytes});
    m_places[node] = m_entries.begin();
    m_bytes += bytes;
}

void ValueCache::clear()
{
    *this = ValueCache(m_budget);
}

void ValueCache::erase(NodeId node)
{
    if (const auto place = m_places.find(node); place != m_places.end()) {
        m_bytes -= place->second->bytes;
        m_entries.erase(place->second);
        m_places.erase(place);
    }
}

} // namespace opscope
