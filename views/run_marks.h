#pragma once

// What runs and tables have to say about nodes, for the graph to paint. Immutable once shared.

#include "core/ir/ids.h"

#include <QString>

#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace opscope {

/// A number for each of some nodes, by which the graph can be coloured.
struct Measure {
    enum class Unit : uint8_t { Number, Bytes, Seconds };
    /// What a group of nodes has.
    enum class Total : uint8_t { Sum, Largest, Smallest };

    /// The same for the same quantity at every step and in every run.
    QString key;
    QString title;
    Unit unit = Unit::Number;
    /// With Smallest, it is the small values that deserve attention.
    Total total = Total::Sum;
    std::unordered_map<NodeId, double> values{};
};

/// Of the present stage.
struct RunMarks {
    /// On a branch that was not taken.
    std::unordered_set<NodeId> dead{};
    /// With a NaN in an output.
    std::unordered_set<NodeId> nan{};
    std::unordered_set<NodeId> breakpoints{};
    /// With an output that the user has given a value.
    std::unordered_set<NodeId> overridden{};
    NodeId failed = NodeId::None;
    /// Where a stepped run stands.
    NodeId paused = NodeId::None;
    std::vector<std::shared_ptr<const Measure>> measures{};
};

} // namespace opscope
