#include "importers/tensors/sound.h"

#include "core/base/atomic_file.h"
#include "core/base/job.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"
#include "importers/file_format.h"

#include <soxr.h>

#include <algorithm>
#include <cmath>
#include <sndfile.hh>

namespace opscope {
namespace {

/// The axes of an input that a recording fills. All others have the size 1.
struct SoundAxes {
    size_t rank;
    size_t time;
    std::optional<size_t> channels{};
};

SoundAxes soundAxesOf(const Fact& wanted, int64_t channels)
{
    const Dims dims = wanted.shape.value_or(Dims{1, Dim()});
    std::vector<size_t> fixed;
    std::optional<size_t> lastOpen;
    for (size_t axis = 0; axis < dims.size(); ++axis) {
        if (!dims[axis].isNumber())
            lastOpen = axis;
        else if (dims[axis] != 1)
            fixed.push_back(axis);
    }
    SoundAxes axes{dims.size(), 0};
    if (const auto found = std::ranges::find_if(fixed, [&](size_t axis) { return dims[axis] == channels; });
        found != fixed.end()) {
        axes.channels = *found;
        fixed.erase(found);
    }
    // Beside a fixed length, only the batch may be open.
    const bool isSignal = fixed.empty() ? lastOpen.has_value() : fixed.size() == 1 && lastOpen.value_or(0) == 0;
    if (!isSignal || (!fixed.empty() && dims[fixed.front()] == 2)) {
        throw Invalid(tr("%1 is no signal of one channel or of the file's %2; a spectrogram must be given as a tensor",
                         wanted, channels));
    }
    axes.time = fixed.empty() ? lastOpen.value_or(0) : fixed.front();
    return axes;
}

/// Up to `count` frames at `rate` from the frame `first`, with their channels interleaved.
Tensor framesOf(SndfileHandle& file, int64_t rate, int64_t first, int64_t count)
{
    // Whole seconds around the window are resampled, so that it does not matter where windows meet.
    const int64_t own = file.samplerate();
    const int64_t second = std::max<int64_t>(first / rate - 1, 0);
    const int64_t most = std::min(((first + count) / rate + 2 - second) * own, file.frames() - second * own);
    Tensor frames(DType::Float32, {most, file.channels()});
    if (second > 0 && file.seek(second * own, SEEK_SET) < 0)
        throw Invalid(tr("it cannot be read as sound: %1", file.strError()));
    int64_t length = file.readf(frames.mutableValues<float>().data(), most);
    checkCancelled();
    if (rate != own) {
        Tensor resampled(DType::Float32, {length * rate / own + 1, file.channels()});
        size_t made = 0;
        if (const soxr_error_t error = soxr_oneshot(
                static_cast<double>(own), static_cast<double>(rate), file.channels(), frames.data(), length, nullptr,
                resampled.mutableData(), resampled.dim(0), &made, nullptr, nullptr, nullptr))
            throw Invalid(tr("it cannot be resampled from %1 to %2 Hz: %3", own, rate, error));
        frames = resampled;
        length = static_cast<int64_t>(made);
    }
    const int64_t skipped = std::min(first - second * rate, length);
    return sliceTensor(frames, 0, skipped, std::min(count, length - skipped));
}

Sound soundOf(SndfileHandle& file, const Fact& wanted, const SoundOptions& options)
{
    constexpr int64_t highestRate = 1'000'000;
    const DType dtype = wanted.dtype == DType::Unknown ? DType::Float32 : wanted.dtype;
    if (!isFloat(dtype))
        throw Invalid(tr("sound is given as floats, but %1 is wanted", wanted));
    const int64_t rate = options.rate != 0 ? options.rate : file.samplerate();
    if (rate < 1 || rate > highestRate || options.window < 0)
        throw Invalid(tr("the rate must be from 1 to %1 Hz, and the window positive", highestRate));
    const double seconds = static_cast<double>(file.frames()) / file.samplerate();
    const auto samplesIn = [&](double time) { return std::llround(time * static_cast<double>(rate)); };
    const auto shown = [](double time) { return std::round(time * 1000) / 1000; };
    if (!(options.start >= 0 && options.start < seconds && samplesIn(options.start) < samplesIn(seconds)))
        throw Invalid(tr("it is %1 s long, and has no sound at %2 s", shown(seconds), shown(options.start)));

    const SoundAxes axes = soundAxesOf(wanted, file.channels());
    const Dim stated = wanted.shape ? wanted.dims()[axes.time] : Dim();
    if (options.window > 0 && stated.differsFrom(options.window))
        throw Invalid(tr("%1 cannot hold a window of %2 samples", wanted, options.window));
    const int64_t first = samplesIn(options.start);
    const int64_t rest = samplesIn(seconds) - first;
    const int64_t count = stated.isNumber() ? stated.number() : options.window > 0 ? options.window : rest;

    Shape shape(axes.rank, 1);
    shape[axes.time] = count;
    if (axes.channels)
        shape[*axes.channels] = file.channels();
    Tensor samples = Tensor::zeros(DType::Float32, shape);
    const Tensor frames = framesOf(file, rate, first, std::min(count, rest));
    const Ints strides = stridesOf(shape);
    const std::span<float> into = samples.mutableValues<float>();
    const std::span<const float> from = frames.values<float>();
    const float share = axes.channels ? 1 : 1 / static_cast<float>(file.channels());
    for (int64_t i = 0; i < frames.size(); ++i) {
        const int64_t channel = axes.channels ? i % frames.dim(1) * strides[*axes.channels] : 0;
        into[i / frames.dim(1) * strides[axes.time] + channel] += from[i] * share;
    }

    Sound sound{castTensor(samples, dtype), static_cast<double>(first + count) / static_cast<double>(rate), {}};
    std::vector<std::string> parts{tr("%1 s to %2 s of a sound of %3 s was read at %4 Hz as %5", shown(options.start),
                                      shown(sound.end), shown(seconds), rate, sound.samples)};
    if (rate != file.samplerate())
        parts.push_back(tr("resampled from %1 Hz", file.samplerate()));
    if (!axes.channels && file.channels() > 1)
        parts.push_back(tr("with its %1 channels averaged", file.channels()));
    if (frames.dim(0) + 1 < count)
        parts.push_back(tr("with %1 zeros after its end", count - frames.dim(0)));
    sound.note = join(parts);
    return sound;
}

} // namespace

bool isSoundPath(const std::string& path)
{
    constexpr std::string_view endings[] = {".wav", ".flac", ".ogg", ".opus", ".mp3", ".aiff", ".aif", ".au"};
    return std::ranges::count(endings, endingOf(path)) > 0;
}

Sound readSound(const std::string& path, const Fact& wanted, const SoundOptions& options)
{
    return withContext(path, [&] {
        refuseGitLfsPointer(FileSlice::whole(path));
        SndfileHandle file(path);
        if (file.error() != 0)
            throw Invalid(tr("it cannot be read as sound: %1", file.strError()));
        return soundOf(file, wanted, options);
    });
}

} // namespace opscope
