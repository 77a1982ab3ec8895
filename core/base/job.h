#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace opscope {

/// Unwinds a job that was asked to stop. It is no Error, so that nothing reports it as a fault of the model.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// What a piece of background work shares with whoever waits for it.
struct JobState {
    std::atomic<bool> cancelled = false;
    std::atomic<int64_t> done = 0;
    /// Zero while the amount of work is unknown.
    std::atomic<int64_t> total = 0;
};

/// Makes `state` the job of this thread for as long as the scope lives.
class JobScope {
public:
    explicit JobScope(JobState* state);
    ~JobScope();
    JobScope(const JobScope&) = delete;
    JobScope& operator=(const JobScope&) = delete;

    /// The job of this thread, or null.
    static JobState* current();

private:
    JobState* m_outer;
};

/// Throws Cancelled if this thread's job was asked to stop. Cheap enough for any loop over nodes or rows.
void checkCancelled();

/// Publishes progress, then does as checkCancelled().
void reportProgress(int64_t done, int64_t total);

} // namespace opscope
