#pragma once

#include "core/ir/fact.h"

namespace opscope {

/// Which part of a recording becomes a model's input.
struct SoundOptions {
    /// Samples per second; 0 for the file's own.
    int64_t rate = 0;
    /// In seconds.
    double start = 0;
    /// In samples at that rate; 0 for as many as the input takes or, if that is open, for the rest of the file.
    int64_t window = 0;
};

struct Sound {
    /// From -1 to 1. Channels are averaged, unless the input has an axis for them.
    Tensor samples;
    /// Where the next window starts, in seconds.
    double end;
    std::string note;
};

/// Whether the file's name is that of a recording.
bool isSoundPath(const std::string& path);

/// Throws Error, which names the file.
Sound readSound(const std::string& path, const Fact& wanted, const SoundOptions& options);

} // namespace opscope
