#include "core/kernels/signal/fourier.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/parallel.h"

#include <unsupported/Eigen/FFT>

namespace opscope::kernels {

void fourier(bool inverse, int64_t rows, int64_t length, const std::complex<double>* x, std::complex<double>* y)
{
    // Eigen takes neither a length below 2, nor one beyond an int.
    if (length < 2) {
        std::copy_n(x, rows * length, y);
        return;
    }
    if (length > std::numeric_limits<int>::max())
        throw LimitExceeded(tr("a Fourier transform of length %1 is too long", length));
    constexpr int64_t grainInNumbers = 4096;
    parallelFor(rows, grainInNumbers / length, [=](int64_t begin, int64_t end) {
        Eigen::FFT<double> transform;
        for (int64_t row = begin; row < end; ++row) {
            checkCancelled();
            if (inverse)
                transform.inv(y + row * length, x + row * length, length);
            else
                transform.fwd(y + row * length, x + row * length, length);
        }
    });
}

} // namespace opscope::kernels
