#include "core/kernels/reduce/determinant.h"

#include "core/base/job.h"
#include "core/base/parallel.h"
#include "core/kernels/movement/rows.h"

#include <algorithm>
#include <cmath>

namespace opscope::kernels {
namespace {

/// Gaussian elimination with partial pivoting.
double determinant(int64_t size, double* matrix)
{
    const auto row = [=](int64_t index) { return matrix + index * size; };
    double result = 1;
    for (int64_t column = 0; column < size; ++column) {
        checkCancelled();
        int64_t best = column;
        for (int64_t i = column + 1; i < size; ++i) {
            if (std::abs(row(i)[column]) > std::abs(row(best)[column]) || std::isnan(row(i)[column]))
                best = i;
        }
        if (best != column) {
            std::swap_ranges(row(best), row(best + 1), row(column));
            result = -result;
        }
        const double* pivot = row(column);
        result *= pivot[column];
        for (int64_t i = column + 1; i < size && pivot[column] != 0; ++i) {
            const double factor = row(i)[column] / pivot[column];
            for (int64_t j = column + 1; j < size; ++j)
                row(i)[j] -= factor * pivot[j];
        }
    }
    return result;
}

} // namespace

void determinants(int64_t count, int64_t size, double* matrices, double* results)
{
    parallelFor(count, cheapGrain / (size * size + 1), [=](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i)
            results[i] = determinant(size, matrices + i * size * size);
    });
}

} // namespace opscope::kernels
