#include "core/interpreter/cached_run.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {

CachedRun::CachedRun(const Model& model, const Feeds& feeds, ValueCache* cache) : m_model(model), m_cache(cache)
{
    if (cache)
        cache->setFeeds(model, feeds);
}

bool CachedRun::reserve(NodeId node)
{
    auto result = m_cache ? m_cache->find(node) : nullptr;
    if (!result)
        return false;
    m_reserved[node] = std::move(result);
    return true;
}

std::shared_ptr<const ValueCache::Result> CachedRun::take(NodeId node)
{
    auto reserved = m_reserved.extract(node);
    return reserved ? std::move(reserved.mapped()) : nullptr;
}

void CachedRun::offer(const Node& node, const ValueCache::Result& result, bool isRepeatable)
{
    if (!m_cache)
        return;
    const auto isVariable = [](const Data& data) { return data.kind() == DataKind::Reference; };
    const auto isUnrepeatable = [&](NodeId id) { return m_unrepeatable.contains(id); };
    if (!isRepeatable || std::ranges::any_of(result.outputs, isVariable) ||
        (!m_unrepeatable.empty() && std::ranges::any_of(predecessors(m_model, node), isUnrepeatable)))
        m_unrepeatable.insert(node.id);
    else
        m_cache->insert(node.id, result);
}

} // namespace opscope
