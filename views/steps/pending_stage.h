#pragma once

#include "views/steps/conversion_control.h"

#include <mutex>

namespace opscope {

/// The stage after a range of steps. The first worker to ask for it makes it, and any other waits.
class PendingStage {
public:
    PendingStage(std::shared_ptr<const Stage> from, std::shared_ptr<const Conversion> history, StepRange range);

    bool isOf(const Conversion& history, const StepRange& range) const;
    std::shared_ptr<const Stage> get();

private:
    std::mutex m_mutex;
    std::shared_ptr<const Stage> m_from;
    const std::shared_ptr<const Conversion> m_history;
    const StepRange m_range;
    std::shared_ptr<const Stage> m_made;
};

} // namespace opscope
