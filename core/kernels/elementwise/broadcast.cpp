#include "core/kernels/elementwise/broadcast.h"

#include "core/kernels/movement/rows.h"

namespace opscope::kernels {

void broadcast(const Loop& loop, const std::vector<Operand>& inputs, const Shape& shape, void* output,
               size_t outputElementSize)
{
    if (elementCount(shape) == 0)
        return;
    std::vector<Ints> strides{stridesOf(shape)};
    for (const Operand& input : inputs)
        strides.push_back(broadcastStrides(input.shape, shape.size()));
    const std::vector<Axis> axes = mergeAxes(shape, strides);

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
