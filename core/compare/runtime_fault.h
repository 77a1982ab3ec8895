#pragma once

#include "core/ir/model.h"

namespace opscope {

/// Why a runtime gives other numbers than opscope, or none.
struct RuntimeFault {
    /// The runtime's own graph, and the nodes in which it differs from the other.
    struct Form {
        std::shared_ptr<const Model> model{};
        std::vector<NodeId> nodes{};
    };

    /// What the runtime said, if it did not finish.
    std::string failure{};
    /// A sentence on the cause.
    std::string message{};
    /// Whether the fault goes with optimisations off, and the fewest optimisers that must be off for that, if found.
    bool isOfOptimizing = false;
    std::vector<std::string> optimizers{};
    /// Python that switches those off.
    std::string remedy{};
    /// Without them and with them, where the runtime can save its graph.
    Form before{};
    Form after{};
};

} // namespace opscope
