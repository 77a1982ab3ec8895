#include "core/base/parallel.h"

#include "core/base/job.h"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <vector>

namespace opscope {
namespace {

/// One call of parallelFor(), from which every thread takes pieces until none is left.
class Work {
public:
    Work(int64_t count, int64_t piece, const std::function<void(int64_t, int64_t)>& body)
        : m_count(count), m_piece(piece), m_body(body)
    {
    }

    void takePieces()
    {
        const JobScope scope(m_job);
        try {
            for (int64_t begin = m_next.fetch_add(m_piece); begin < m_count; begin = m_next.fetch_add(m_piece)) {
                checkCancelled();
                m_body(begin, std::min(begin + m_piece, m_count));
            }
        } catch (...) {
            m_next = m_count;
            std::call_once(m_failed, [this] { m_failure = std::current_exception(); });
        }
    }

    void rethrowFailure() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    const int64_t m_count;
    const int64_t m_piece;
    const std::function<void(int64_t, int64_t)>& m_body;
    JobState* const m_job = JobScope::current();
    std::atomic<int64_t> m_next = 0;
    std::once_flag m_failed;
    std::exception_ptr m_failure;
};

class Pool {
public:
    Pool()
    {
        for (int i = 1; i < threadCount(); ++i)
            m_threads.emplace_back([this] { serve(); });
    }

    ~Pool()
    {
        m_stopping = true;
        announce();
        for (std::thread& thread : m_threads)
            thread.join();
    }

    void run(Work& work)
    {
        if (m_busy.exchange(true)) {
            work.takePieces();
            return;
        }
        m_work = &work;
        announce();
        work.takePieces();
        m_work = nullptr;
        while (m_helping > 0)
            std::this_thread::yield();
        m_busy = false;
    }

private:
    void announce()
    {
        ++m_round;
        m_round.notify_all();
    }

    void serve()
    {
        // Kernels follow each other within microseconds, and waking a sleeping thread takes longer than that.
        constexpr auto patience = std::chrono::microseconds(200);
        for (uint32_t seen = 0; !m_stopping;) {
            const auto deadline = std::chrono::steady_clock::now() + patience;
            while (m_round == seen && std::chrono::steady_clock::now() < deadline)
                std::this_thread::yield();
            m_round.wait(seen);
            seen = m_round;
            ++m_helping;
            if (Work* work = m_work)
                work->takePieces();
            --m_helping;
        }
    }

    std::atomic<bool> m_busy = false;
    std::atomic<bool> m_stopping = false;
    std::atomic<uint32_t> m_round = 0;
    std::atomic<int> m_helping = 0;
    std::atomic<Work*> m_work = nullptr;
    std::vector<std::thread> m_threads;
};

} // namespace

int threadCount()
{
    static const int count = [] {
        constexpr long mostThreads = 256;
        if (const char* wanted = std::getenv("OPSCOPE_THREADS"))
            return static_cast<int>(std::clamp(std::strtol(wanted, nullptr, 10), 1L, mostThreads));
        cpu_set_t cores;
        return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    }();
    return count;
}

void parallelFor(int64_t count, int64_t grain, const std::function<void(int64_t, int64_t)>& body)
{
    if (count <= 0)
        return;
    if (count <= grain) {
        body(0, count);
        return;
    }
    // Several pieces a thread even out their speeds and keep cancellation prompt.
    constexpr int64_t piecesPerThread = 8;
    Work work(count, std::max({grain, int64_t{1}, count / (piecesPerThread * threadCount())}), body);
    static Pool pool;
    pool.run(work);
    work.rethrowFailure();
}

} // namespace opscope
