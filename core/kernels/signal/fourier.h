#pragma once

#include <complex>
#include <cstdint>

namespace opscope::kernels {

/// The discrete Fourier transform of each of `rows` rows of `length` numbers. The inverse divides by the length.
void fourier(bool inverse, int64_t rows, int64_t length, const std::complex<double>* x, std::complex<double>* y);

} // namespace opscope::kernels
