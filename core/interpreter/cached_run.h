#pragma once

#include "core/interpreter/value_cache.h"

#include <unordered_set>

namespace opscope {

/// One run's use of a cache, which may be null: what the run relies on finding there, and what it may leave there.
class CachedRun {
public:
    CachedRun(const Model& model, const Feeds& feeds, ValueCache* cache);

    /// Whether the node's result is at hand. If so, it stays so until take(), whatever the cache drops meanwhile.
    bool reserve(NodeId node);
    /// Null unless the result was reserved.
    std::shared_ptr<const ValueCache::Result> take(NodeId node);

    /// Keeps the result of a main-graph node if it and all its ancestors are repeatable.
    void offer(const Node& node, const ValueCache::Result& result, bool isRepeatable);

private:
    const Model& m_model;
    ValueCache* m_cache;
    std::unordered_map<NodeId, std::shared_ptr<const ValueCache::Result>> m_reserved;
    std::unordered_set<NodeId> m_unrepeatable;
};

} // namespace opscope
