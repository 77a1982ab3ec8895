#include "core/base/job.h"

#include <utility>

namespace opscope {
namespace {

thread_local JobState* currentJob = nullptr;

} // namespace

JobScope::JobScope(JobState* state) : m_outer(std::exchange(currentJob, state)) {}

JobScope::~JobScope()
{
    currentJob = m_outer;
}

JobState* JobScope::current()
{
    return currentJob;
}

void checkCancelled()
{
    if (currentJob && currentJob->cancelled.load(std::memory_order_relaxed))
        throw Cancelled();
}

void reportProgress(int64_t done, int64_t total)
{
    if (currentJob) {
        currentJob->done = done;
        currentJob->total = total;
    }
    checkCancelled();
}

} // namespace opscope
