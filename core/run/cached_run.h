#pragma once

#include "core/run/value_cache.h"

#include <unordered_set>

namespace opscope {

/// What a node used besides its inputs.
struct HiddenInputs {
    bool state = false;
    bool randomness = false;
};

/// One run's use of a cache, which may be null: what the run relies on finding there, and what it may leave there.
class CachedRun {
public:
    CachedRun(const Model& model, const Feeds& feeds, ValueCache* cache);

    /// Says that the run sees all variables and tables as they are stored, so that what follows from them repeats.
    void trustState() { m_trustsState = true; }

    /// Whether the node's result is at hand. If so, it stays so until take(), whatever the cache drops meanwhile.
    bool reserve(NodeId node);
    /// Null unless the result was reserved.
    std::shared_ptr<const ValueCache::Result> take(NodeId node);

    /// Keeps the result of a main-graph node if it and all its ancestors are repeatable, and it is not that of one
    /// iteration of a loop.
    void offer(const Node& node, ValueCache::Result result, HiddenInputs used, bool isInLoop);

private:
    const Model& m_model;
    ValueCache* m_cache;
    std::unordered_map<NodeId, std::shared_ptr<const ValueCache::Result>> m_reserved;
    std::unordered_set<NodeId> m_unrepeatable;
    std::unordered_set<NodeId> m_stateReaders;
    bool m_trustsState = false;
};

} // namespace opscope
