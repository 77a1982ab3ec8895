// The features that speech models compute from sound. Both ops work in float64 inside.

#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace opscope::tf {
namespace {

using std::numbers::pi;

void spectrogram(Expander& e)
{
    requireRank(e.input(0), 2, "input");
    const int64_t length = countAttribute(e, "window_size");
    const Term stride = e.index(countAttribute(e, "stride"));
    if (length < 2)
        e.refuseAttribute("window_size");
    const Term x = cast(transpose(e.input(0), {1, 0}), DType::Float64);
    const Term count = binary("Max", sizeOf(x, 1) - e.index(length) + stride, 0) / stride;
    const Term frames = take(x, unsqueeze(indicesBelow(count) * stride, {1}) + indicesBelow(e.index(length)), 1);

    Tensor window(DType::Float64, {length});
    for (int64_t i = 0; i < length; ++i)
        window.mutableValues<double>()[i] =
            0.5 - 0.5 * std::cos(2 * pi * static_cast<double>(i) / static_cast<double>(length));
    const auto padded = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(length)));
    const Term signal = binary("Pad", frames * e.constant(window), e.vector({0, 0, 0, 0, 0, padded - length}));
    const Term spectrum = e.op("DFT", {unsqueeze(signal, {3})}, {{"axis", 2}, {"onesided", 1}});
    const Term power = asFloat(reduceOver("ReduceSumSquare", spectrum, {3}));
    e.setOutput(0, e.flag("magnitude_squared") ? power : unary("Sqrt", power));
}

/// [bins, channels]: triangles that are evenly spaced on the mel scale.
Tensor melFilters(const Expander& e, int64_t bins, int64_t channels)
{
    const auto mel = [](double hertz) { return 1127 * std::log1p(hertz / 700); };
    const double low = e.real("lower_frequency_limit");
    const double high = e.real("upper_frequency_limit");
    const double binWidth = 0.5 * e.input(1).tensor().toDouble() / static_cast<double>(bins - 1);
    if (bins < 2 || !(binWidth > 0 && low >= 0 && low < high && high / binWidth < static_cast<double>(bins)))
        throw Invalid(tr("the band from %1 to %2 Hz does not lie within the spectrum", low, high));
    const double spacing = (mel(high) - mel(low)) / static_cast<double>(channels + 1);

    Tensor filters = Tensor::zeros(DType::Float64, {bins, channels});
    for (auto bin = static_cast<int64_t>(1.5 + low / binWidth); bin <= static_cast<int64_t>(high / binWidth); ++bin) {
        const double place = (mel(static_cast<double>(bin) * binWidth) - mel(low)) / spacing - 1;
        for (int64_t channel = 0; channel < channels; ++channel)
            filters.mutableValues<double>()[bin * channels + channel] =
                std::max(0.0, 1 - std::abs(place - static_cast<double>(channel)));
    }
    return filters;
}

Tensor cosineTransform(int64_t channels, int64_t coefficients)
{
    Tensor matrix(DType::Float64, {channels, coefficients});
    const auto count = static_cast<double>(channels);
    for (int64_t i = 0; i < matrix.size(); ++i) {
        const int64_t phase = (i % coefficients) * (2 * (i / coefficients) + 1);
        matrix.mutableValues<double>()[i] =
            std::sqrt(2 / count) * std::cos(pi * static_cast<double>(phase) / (2 * count));
    }
    return matrix;
}

void cepstrum(Expander& e)
{
    requireRank(e.input(0), 3, "spectrogram");
    const int64_t channels = countAttribute(e, "filterbank_channel_count");
    const int64_t coefficients = countAttribute(e, "dct_coefficient_count");
    if (coefficients > channels)
        e.refuseAttribute("dct_coefficient_count");
    const Term magnitudes = unary("Sqrt", cast(e.input(0), DType::Float64));
    const Term energies = binary("MatMul", magnitudes, e.constant(melFilters(e, magnitudes.dim(2).number(), channels)));
    constexpr double leastEnergy = 1e-12;
    const Term levels = unary("Log", binary("Max", energies, leastEnergy));
    e.setOutput(0, asFloat(binary("MatMul", levels, e.constant(cosineTransform(channels, coefficients)))));
}

} // namespace

void defineAudioOps(OpTable& table)
{
    table.category(Category::Math);
    table.op("AudioSpectrogram")
        .summary(tr("The magnitudes of the frequencies in each window of a sound."))
        .expansion(spectrogram);
    table.op("Mfcc").summary(tr("The mel-frequency cepstral coefficients of a spectrogram.")).expansion(cepstrum);
}

} // namespace opscope::tf
