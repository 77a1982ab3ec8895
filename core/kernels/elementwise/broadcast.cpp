#include "core/kernels/elementwise/broadcast.h"

#include "core/base/parallel.h"
#include "core/kernels/movement/rows.h"

#include <algorithm>
#include <cstring>

namespace opscope::kernels {
namespace {

/// Long enough to pay for a call of the loop, and short enough to stay in the first-level cache.
constexpr int64_t idealStretch = 1024;

/// Whether the output is a matrix of many short rows, and each input either such a matrix or one row of numbers, as
/// when channels-last images are scaled.
bool repeatsShortRows(const std::vector<Axis>& axes, const std::vector<Operand>& inputs)
{
    if (axes.size() != 2 || axes[1].size > idealStretch / 4 || axes[0].size * axes[1].size < 16 * idealStretch)
        return false;
    for (size_t i = 0; i < inputs.size(); ++i) {
        if (axes[1].strides[i + 1] != 1 || inputs[i].elementSize > sizeof(double))
            return false;
    }
    return true;
}

/// Writes each repeated row out several times, so that one stretch spans that many.
void broadcastRows(const Loop& loop, const std::vector<Operand>& inputs, const std::vector<Axis>& axes, void* output,
                   size_t outputElementSize)
{
    const int64_t total = axes[0].size * axes[1].size;
    const int64_t length = idealStretch / axes[1].size * axes[1].size;
    std::vector<std::vector<std::byte>> repeated(inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
        const size_t rowBytes = axes[1].size * inputs[i].elementSize;
        repeated[i].resize(axes[0].strides[i + 1] == 0 ? length * inputs[i].elementSize : 0);
        for (size_t at = 0; at < repeated[i].size(); at += rowBytes)
            std::memcpy(repeated[i].data() + at, inputs[i].elements, rowBytes);
    }
    parallelFor((total + length - 1) / length, cheapGrain / length, [&](int64_t begin, int64_t end) {
        for (int64_t first = begin * length; first < end * length; first += length) {
            Stretch stretch{.steps = {1, 1, 1},
                            .output = static_cast<std::byte*>(output) + first * outputElementSize,
                            .count = std::min(length, total - first)};
            for (size_t i = 0; i < inputs.size(); ++i) {
                const auto* whole = static_cast<const std::byte*>(inputs[i].elements);
                stretch.inputs[i] = repeated[i].empty() ? whole + first * inputs[i].elementSize : repeated[i].data();
            }
            loop(stretch);
        }
    });
}

} // namespace

void broadcast(const Loop& loop, const std::vector<Operand>& inputs, const Shape& shape, void* output,
               size_t outputElementSize)
{
    if (elementCount(shape) == 0)
        return;
    std::vector<Ints> strides{stridesOf(shape)};
    for (const Operand& input : inputs)
        strides.push_back(broadcastStrides(input.shape, shape.size()));
    const std::vector<Axis> axes = mergeAxes(shape, strides);
    if (repeatsShortRows(axes, inputs))
        return broadcastRows(loop, inputs, axes, output, outputElementSize);

    forEachRow(axes, cheapGrain, [&](const Offsets& first, int64_t count) {
        Stretch stretch{.output = static_cast<std::byte*>(output) + first[0] * outputElementSize, .count = count};
        for (size_t i = 0; i < inputs.size(); ++i) {
            stretch.inputs[i] =
                static_cast<const std::byte*>(inputs[i].elements) + first[i + 1] * inputs[i].elementSize;
            stretch.steps[i] = axes.back().strides[i + 1];
        }
        loop(stretch);
    });
}

} // namespace opscope::kernels
