#pragma once

#include "core/ir/tensor.h"

namespace opscope {

/// A tensor of numbers as a row of flat tiles, one for each channel of each item. Where there are too many elements,
/// a pixel stands for a block of them and has the one that stands out: a NaN, or else that of the largest magnitude.
struct TensorPicture {
    int64_t width = 0;
    int64_t height = 0;
    /// How many tiles the tensor has; `values` may hold only the first of them.
    int64_t tileCount = 0;
    /// How many tiles in a row are the channels of one item.
    int64_t channels = 1;
    bool isReduced = false;
    /// A tile's width over its height, before any reduction.
    double aspect = 1;
    /// By tile, row and column: a pixel's number, and the index of its element.
    std::vector<double> values{};
    Ints elements{};

    int64_t shownTiles() const { return values.empty() ? 0 : std::ssize(values) / (width * height); }
};

/// Whether the shape looks like that of images with their channels last.
bool looksChannelsLast(const Shape& shape);

/// The tiles span the last two axes or, with `channelsLast` and three or more axes, the two before the last.
TensorPicture pictureOf(const Tensor& tensor, bool channelsLast, int64_t mostTiles, int64_t mostPixels);

} // namespace opscope
