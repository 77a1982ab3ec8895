#pragma once

#include <cstdint>
#include <functional>

namespace opscope {

/// How many threads parallelFor() uses, the caller included: the cores this process may run on, or $OPSCOPE_THREADS if
/// that is fewer.
int threadCount();

/// Calls body(begin, end) on pieces of [0, count), on all cores. `grain` is the least number of items worth handing
/// to another thread. Checks for cancellation between pieces and rethrows the first exception of a piece.
/// In a nested call, the caller does the work alone.
void parallelFor(int64_t count, int64_t grain, const std::function<void(int64_t begin, int64_t end)>& body);

} // namespace opscope
