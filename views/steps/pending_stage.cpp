#include "views/steps/pending_stage.h"

namespace opscope {

PendingStage::PendingStage(std::shared_ptr<const Stage> from, std::shared_ptr<const Conversion> history,
                           StepRange range)
    : m_from(std::move(from)), m_history(std::move(history)), m_range(std::move(range))
{
}

bool PendingStage::isOf(const Conversion& history, const StepRange& range) const
{
    return m_history.get() == &history && m_range == range;
}

std::shared_ptr<const Stage> PendingStage::get()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_made) {
        // Freeing a large stage would hold up the GUI thread, which is the last to let go of it.
        m_made = {new Stage(makeStage(*m_from, *m_history, m_range)),
                  [](Stage* old) { QThreadPool::globalInstance()->start([old] { delete old; }); }};
        m_from.reset();
    }
    return m_made;
}

} // namespace opscope
