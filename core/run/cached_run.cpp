#include "core/run/cached_run.h"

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
    if (!result || (result->readsState && !m_trustsState))
        return false;
    if (result->readsState)
        m_stateReaders.insert(node);
    m_reserved[node] = std::move(result);
    return true;
}

std::shared_ptr<const ValueCache::Result> CachedRun::take(NodeId node)
{
    auto reserved = m_reserved.extract(node);
    return reserved ? std::move(reserved.mapped()) : nullptr;
}

void CachedRun::offer(const Node& node, ValueCache::Result result, HiddenInputs used, bool isInLoop)
{
    if (!m_cache)
        return;
    // A node that names a variable runs every time, since it gives the variable its stored value.
    const bool namesState = std::ranges::any_of(result.outputs, [](const Data& data) {
        return data.kind() == DataKind::Reference || data.dtype() == DType::Resource;
    });
    result.readsState = used.state || namesState;
    bool isRepeatable = !used.randomness;
    if (!m_unrepeatable.empty() || !m_stateReaders.empty()) {
        for (const NodeId id : predecessors(m_model, node)) {
            isRepeatable = isRepeatable && !m_unrepeatable.contains(id);
            result.readsState = result.readsState || m_stateReaders.contains(id);
        }
    }
    if (result.readsState)
        m_stateReaders.insert(node.id);
    if (!isRepeatable || (result.readsState && !m_trustsState))
        m_unrepeatable.insert(node.id);
    else if (!namesState && !isInLoop)
        m_cache->insert(node.id, std::move(result));
}

} // namespace opscope
