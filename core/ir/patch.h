#pragma once

#include "core/ir/graph.h"

namespace opscope {

/// What happened to the record of one id. `before` is null for an addition, `after` for a removal.
template <class Record>
struct Change {
    std::shared_ptr<const Record> before;
    std::shared_ptr<const Record> after;

    auto id() const { return (after ? after : before)->id; }
};

/// One edit of a model, complete enough to be undone. Each id occurs once. Editor makes them.
struct Patch {
    std::vector<Change<Node>> nodes;
    std::vector<Change<Value>> values;
    std::vector<Change<Graph>> graphs;

    bool empty() const { return nodes.empty() && values.empty() && graphs.empty(); }
};

} // namespace opscope
