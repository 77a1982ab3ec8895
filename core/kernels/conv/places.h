#pragma once

// Where the taps of a window lie in an image with its channels last. For other kernels only.

#include "core/kernels/conv/channels_last.h"

#include <algorithm>
#include <cstring>

namespace opscope::kernels {
// Each build of the kernels has its own.
namespace { // NOLINT(cert-dcl59-cpp, google-build-namespaces, misc-anonymous-namespace-in-header)

/// Runs are as short as a row of a picture or of a window, so a call of memcpy() would take longer than the copy.
inline void copyRun(void* to, const void* from, int64_t bytes)
{
    const auto inPieces = [=](auto size) {
        for (int64_t i = 0; i + size < bytes; i += size)
            std::memcpy(static_cast<char*>(to) + i, static_cast<const char*>(from) + i, size);
        std::memcpy(static_cast<char*>(to) + bytes - size, static_cast<const char*>(from) + bytes - size, size);
    };
    if (bytes >= 256)
        std::memcpy(to, from, bytes);
    else if (bytes >= 16)
        inPieces(std::integral_constant<int64_t, 16>());
    else if (bytes >= 8)
        inPieces(std::integral_constant<int64_t, 8>());
    else if (bytes >= 4)
        inPieces(std::integral_constant<int64_t, 4>());
    else if (bytes > 0)
        inPieces(std::integral_constant<int64_t, 1>());
}

/// The taps along one axis that read the image, and not padding, at one position.
struct InnerTaps {
    InnerTaps(const WindowAxis& axis, int64_t at)
        : position(at), origin(at * axis.stride - axis.padBefore), end(axis.taps)
    {
        while (begin < end && origin + begin * axis.dilation < 0)
            ++begin;
        while (begin < end && origin + (end - 1) * axis.dilation >= axis.length)
            --end;
    }

    int64_t position;
    /// What tap 0 reads.
    int64_t origin;
    int64_t begin = 0;
    int64_t end;
};

/// The window at one position, counted over all images.
struct Place {
    Place(const ImageWindow& w, int64_t position)
        : window(w), image(position / w.across.positions / w.down.positions),
          rows(w.down, position / w.across.positions % w.down.positions),
          columns(w.across, position % w.across.positions), rowStep(w.down.dilation * w.across.length * w.channels),
          columnStep(w.across.dilation * w.channels)
    {
    }

    void advance()
    {
        const bool endsRow = columns.position + 1 == window.across.positions;
        columns = {window.across, endsRow ? 0 : columns.position + 1};
        if (!endsRow)
            return;
        const bool endsImage = rows.position + 1 == window.down.positions;
        rows = {window.down, endsImage ? 0 : rows.position + 1};
        image += endsImage ? 1 : 0;
    }

    bool isInside() const
    {
        return (rows.end - rows.begin) * (columns.end - columns.begin) == window.down.taps * window.across.taps;
    }

    /// Where the channels that tap 0 reads would begin in the input.
    int64_t origin() const
    {
        return ((image * window.down.length + rows.origin) * window.across.length + columns.origin) * window.channels;
    }

    /// Writes taps × channels elements.
    template <class T>
    void writePatch(const T* input, T padding, T* patch) const
    {
        const ImageWindow& w = window;
        if (!isInside())
            std::fill_n(patch, w.down.taps * w.across.taps * w.channels, padding);
        // Copies that no store can alias.
        const int64_t runs =
            w.across.dilation == 1 ? std::min<int64_t>(1, columns.end - columns.begin) : columns.end - columns.begin;
        const int64_t channels = w.channels;
        const int64_t length = w.across.dilation == 1 ? (columns.end - columns.begin) * channels : channels;
        const int64_t width = w.across.taps * channels;
        const int64_t down = rowStep;
        const int64_t across = columnStep;
        int64_t from = origin() + rows.begin * down + columns.begin * across;
        int64_t to = rows.begin * width + columns.begin * channels;
        for (int64_t left = rows.end - rows.begin; left > 0; --left, from += down, to += width) {
            for (int64_t j = 0; j < runs; ++j)
                copyRun(patch + to + j * channels, input + from + j * across, length * int64_t{sizeof(T)});
        }
    }

    const ImageWindow& window;
    int64_t image;
    InnerTaps rows;
    InnerTaps columns;
    int64_t rowStep;
    int64_t columnStep;
};

} // namespace
} // namespace opscope::kernels
