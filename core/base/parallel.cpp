#include "core/base/parallel.h"

#include "core/base/job.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace opscope {
namespace {

/// A thread that waited for a nested loop could start another piece of the outer one, over the scratch of the first.
thread_local bool isInPiece = false;

struct PieceScope {
    const bool wasInPiece = std::exchange(isInPiece, true);
    ~PieceScope() { isInPiece = wasInPiece; }
};

} // namespace

int threadCount()
{
    static const int count = [] {
        const long cores = tbb::info::default_concurrency();
        const char* wanted = std::getenv("OPSCOPE_THREADS");
        return static_cast<int>(wanted ? std::clamp(std::strtol(wanted, nullptr, 10), 1L, cores) : cores);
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
    const int64_t size = std::max({grain, int64_t{1}, count / (piecesPerThread * threadCount())});
    const auto takePiece = [&, job = JobScope::current()](int64_t begin) {
        const JobScope scope(job);
        const PieceScope piece;
        checkCancelled();
        body(begin, std::min(begin + size, count));
    };
    if (isInPiece || threadCount() == 1) {
        for (int64_t begin = 0; begin < count; begin += size)
            takePiece(begin);
        return;
    }
    static const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, threadCount());
    tbb::parallel_for(int64_t{0}, count, size, takePiece);
}

} // namespace opscope
