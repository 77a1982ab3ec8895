#pragma once

#include "core/session/live_model.h"

namespace opscope {

struct RuntimeProfile {
    struct Entry {
        RuntimeNode node;
        /// The nodes of the model that it does the work of, the one that does most of it first. None for what the
        /// runtime has added, such as a copy between devices.
        std::vector<NodeId> sources{};
    };

    std::string title;
    /// The slowest first.
    std::vector<Entry> entries{};
};

/// The median time of each node over several warm runs.
RuntimeProfile profileLive(const ModelSession& session, const Model& step, const RuntimeChoice& choice,
                           int repeats = 10);

} // namespace opscope
