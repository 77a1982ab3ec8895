#pragma once

#include "core/compare/schedule.h"
#include "core/run/value_cache.h"

namespace opscope::pairing {

/// Whether the data means something outside the run that made it, as a dead value or a handle does not.
bool standsAlone(const Data& data);

/// A run of a model that can be asked for any value in any order. It keeps what fits its budget, and computes the rest
/// from the nearest values that it has.
class Replay {
public:
    /// Gives the data to use for a value of the schedule in place of computing it, or none.
    using Substitute = std::function<Data(size_t index)>;

    Replay(const Schedule& schedule, size_t budgetBytes, Substitute substitute = {});

    /// May be dead. Throws as run() does.
    Data get(size_t index);

private:
    Data lookUp(ValueId value);
    /// The feeds from which the node can be run.
    Feeds feedsFor(const Node& target);

    const Schedule& m_schedule;
    const Model& m_model;
    ValueCache m_held;
    Substitute m_substitute;
};

} // namespace opscope::pairing
