#pragma once

#include "core/run/interpreter.h"

#include <list>
#include <unordered_map>

namespace opscope {

/// The results of main-graph nodes, kept between runs of one model with one registry; clear() it when either changes.
/// Past the budget, those used longest ago are dropped, and computed again when they are needed. Nothing that follows
/// from a random draw is kept, nor a failure; what follows from a variable or table only passes between runs that write
/// to none. For one run at a time.
class ValueCache {
public:
    struct Result {
        std::vector<Data> outputs;
        /// The node is on a branch that was not taken.
        bool isDead = false;
        /// It follows from a variable or table as it is stored.
        bool readsState = false;
    };

    explicit ValueCache(size_t budgetBytes) : m_budget(budgetBytes) {}

    /// Drops what depends, through data or control edges, on a feed that differs from those of the last run.
    void setFeeds(const Model& model, const Feeds& feeds);

    /// Null if the node's result is not here. Counts as a use.
    std::shared_ptr<const Result> find(NodeId node);
    void insert(NodeId node, Result result);
    void clear();

    /// Elements that several results share are counted for each, so that the budget is never passed.
    size_t byteSize() const { return m_bytes; }

private:
    struct Entry {
        NodeId node;
        std::shared_ptr<const Result> result;
        size_t bytes;
    };

    void erase(NodeId node);

    size_t m_budget;
    size_t m_bytes = 0;
    Feeds m_feeds;
    /// The most recently used come first.
    std::list<Entry> m_entries;
    std::unordered_map<NodeId, std::list<Entry>::iterator> m_places;
};

} // namespace opscope
