#pragma once

#include "core/run/value_cache.h"

namespace opscope {

/// The values that reach one graph of a running model from around it.
class Surroundings {
public:
    /// `callers` lead from the main graph to `graph`. Throws Invalid if they do not.
    Surroundings(const Model& model, const Registry& registry, const Feeds& feeds, std::vector<NodeId> callers,
                 GraphId graph);

    /// What the value holds the first time that the graph runs. Throws Error if it cannot be computed or is dead.
    Data dataOf(ValueId value);
    /// Whether it holds the same whatever the inputs are, and whichever time the graph runs.
    bool isConstant(ValueId value) const;
    /// The main graph's value that a handle to a variable or table comes from. Throws Unsupported if there is none.
    ValueId originOfHandle(ValueId handle) const;

private:
    size_t depthOf(GraphId graph) const;
    /// What the caller gives for an argument of a graph on the path; None if that is not one of its inputs.
    ValueId givenFor(ValueId argument) const;
    NodeRun runOf(const Node& node, bool needsOutputs);

    const Model& m_model;
    const Registry& m_registry;
    const Feeds& m_feeds;
    std::vector<NodeId> m_callers;
    /// The graph that holds each caller, then the one that they lead to.
    std::vector<GraphId> m_graphs;
    ValueCache m_cache;
};

} // namespace opscope
