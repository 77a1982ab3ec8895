#pragma once

namespace opscope {

/// What the legend switches.
struct Highlights {
    bool controlEdges = true;
    bool sideSubgraphs = true;
    bool unsupportedOps = true;
    /// Nodes that only work out shapes are pale.
    bool dimsShapeArithmetic = true;
};

} // namespace opscope
