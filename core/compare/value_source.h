#pragma once

#include "core/compare/recording.h"
#include "core/compare/schedule.h"
#include "core/run/value_cache.h"

namespace opscope::pairing {

/// Whether the data means something outside the run that made it, as a dead value or a handle does not.
bool standsAlone(const Data& data);

/// The values of one run, by their position in a schedule or a recording, in any order. One thread may use it.
class ValueSource {
public:
    virtual ~ValueSource() = default;
    /// May be dead. Throws Error.
    virtual Data get(size_t index) = 0;
};

/// Another runtime's run. It keeps what fits its budget, and reads the rest again.
class Playback : public ValueSource {
public:
    Playback(const Recording& recording, size_t budgetBytes) : m_recording(recording), m_held(budgetBytes) {}
    Data get(size_t index) override;

private:
    const Recording& m_recording;
    ValueCache m_held;
};

/// Our own run. It keeps what fits its budget, and computes the rest
/// from the nearest values that it has.
class Replay : public ValueSource {
public:
    /// Gives the data to use for a value of the schedule in place of computing it, or none.
    using Substitute = std::function<Data(size_t index)>;

    Replay(const Schedule& schedule, size_t budgetBytes, Substitute substitute = {});

    Data get(size_t index) override;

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
