#pragma once

// From the names that a user gives to the nodes that are to be extracted.

#include "core/analysis/graph_path.h"
#include "core/extract/extract.h"

namespace opscope {

/// Nodes, or the tensors between which they lie. With no name at all, it is the whole model.
struct CutRequest {
    std::vector<std::string> nodes{};
    /// Empty for the graph's inputs, and for its outputs.
    std::vector<std::string> from{};
    std::vector<std::string> to{};
    /// Names are looked for in the graph at its end, then in the main graph, then in any one other.
    GraphPath path{};
};

/// Throws Invalid for a name that the model lacks, or if no node is left.
Cut cutOf(const Model& model, const CutRequest& request);

/// Of nodes of one graph, reached by `path` if that leads there. Throws Invalid if they are none, or of several graphs.
Cut cutOfNodes(const Model& model, std::vector<NodeId> nodes, const GraphPath& path);

} // namespace opscope
