#pragma once

namespace opscope {

/// The three highlights that the legend switches.
struct Highlights {
    bool controlEdges = true;
    bool sideSubgraphs = true;
    bool unsupportedOps = true;
};

} // namespace opscope
