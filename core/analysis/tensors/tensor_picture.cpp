#include "core/analysis/tensors/tensor_picture.h"

#include "core/analysis/tensors/statistics.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

int64_t blocksIn(int64_t size, int64_t block)
{
    return (size + block - 1) / block;
}

bool standsOut(double number, double other)
{
    return !std::isnan(other) && (std::isnan(number) || std::abs(number) > std::abs(other));
}

} // namespace

bool looksChannelsLast(const Shape& shape)
{
    if (shape.size() < 3)
        return false;
    const int64_t first = shape[shape.size() - 3];
    const int64_t middle = shape[shape.size() - 2];
    const int64_t last = shape.back();
    const auto isColour = [](int64_t size) { return size <= 4; };
    return middle != last && first > 1 && middle > 1 && (first == middle || (isColour(last) && !isColour(first)));
}

TensorPicture pictureOf(const Tensor& tensor, bool channelsLast, int64_t mostTiles, int64_t mostPixels)
{
    if (tensor.size() == 0 || holdsStrings(tensor.dtype()))
        return {};
    Shape shape = tensor.shape();
    channelsLast = channelsLast && shape.size() >= 3;
    shape.insert(shape.begin(), 3, 1);
    const auto fromBack = shape.rbegin();
    const int64_t interleaved = channelsLast ? fromBack[0] : 1;
    const int64_t columns = fromBack[channelsLast ? 1 : 0];
    const int64_t rows = fromBack[channelsLast ? 2 : 1];

    TensorPicture picture{.width = columns,
                          .height = rows,
                          .tileCount = tensor.size() / (rows * columns),
                          .channels = channelsLast ? interleaved : fromBack[2],
                          .aspect = static_cast<double>(columns) / static_cast<double>(rows)};
    const int64_t tiles = std::min(picture.tileCount, mostTiles);
    // No painter takes a longer side, and no screen has one.
    constexpr int64_t longestSide = 4096;
    int64_t blockWidth = 1;
    int64_t blockHeight = 1;
    while (std::max(picture.width, picture.height) > longestSide ||
           picture.width * picture.height > std::max<int64_t>(mostPixels / tiles, 1)) {
        (picture.width > picture.height ? blockWidth : blockHeight) *= 2;
        picture.width = blocksIn(columns, blockWidth);
        picture.height = blocksIn(rows, blockHeight);
        picture.isReduced = true;
    }
    picture.values.resize(tiles * picture.height * picture.width);
    picture.elements.resize(picture.values.size(), -1);

    int64_t index = 0;
    int64_t channel = 0;
    int64_t column = 0;
    int64_t row = 0;
    int64_t firstTile = 0;
    forEachBlock(tensor, [&](std::span<const double> block) {
        for (const double number : block) {
            if (const int64_t tile = firstTile + channel; tile < tiles) {
                const int64_t pixel = (tile * picture.height + row / blockHeight) * picture.width + column / blockWidth;
                if (picture.elements[pixel] < 0 || standsOut(number, picture.values[pixel])) {
                    picture.values[pixel] = number;
                    picture.elements[pixel] = index;
                }
            }
            ++index;
            if (++channel < interleaved)
                continue;
            channel = 0;
            if (++column < columns)
                continue;
            column = 0;
            row = (row + 1) % rows;
            firstTile += row == 0 ? interleaved : 0;
        }
    });
    return picture;
}

} // namespace opscope
