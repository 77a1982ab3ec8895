#include "core/analysis/tensors/scaling.h"

#include "core/analysis/tensors/statistics.h"
#include "core/base/error.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

std::optional<Quantization> scalingAfter(const Model& model, const Node& node, size_t operand)
{
    const auto isGiven = [&](size_t index) {
        return index < node.inputs.size() && node.inputs[index] != ValueId::None;
    };
    const auto stored = [&](size_t index) {
        return isGiven(index) ? storedTensor(model, node.inputs[index]) : Tensor();
    };
    constexpr int64_t mostScales = 1 << 16;
    const Tensor scale = stored(operand + 1);
    const Tensor zero = stored(operand + 2);
    // What follows a scale is a zero point, and no operand.
    if (!isFloat(scale.dtype()) || scale.size() == 0 || scale.size() > mostScales ||
        isFloat(stored(operand - 1).dtype()) ||
        (isGiven(operand + 2) && (zero.size() != scale.size() || !isInteger(zero.dtype()))))
        return std::nullopt;
    try {
        const std::vector<double> scales = scale.toDoubles();
        return Quantization{{scales.begin(), scales.end()}, zero ? zero.toInts() : Ints(scale.size())};
    } catch (const Error&) {
        // A weight that cannot be read shows when its node runs.
        return std::nullopt;
    }
}

} // namespace

std::optional<Quantization> scalingOf(const Model& model, ValueId value)
{
    if (const auto& own = model.value(value).quantization)
        return *own;
    constexpr size_t mostFollowed = 8;
    std::vector<ValueId> values{value};
    for (size_t i = 0; i < std::min(values.size(), mostFollowed); ++i) {
        for (const NodeId id : model.users(values[i])) {
            const Node& user = model.node(id);
            const size_t operand = std::ranges::find(user.inputs, values[i]) - user.inputs.begin();
            if (hasRole(user, Role::TakesScales))
                return scalingAfter(model, user, operand);
            if (operand == 0 && !user.outputs.empty() &&
                hasRole(user, {Role::Identity, Role::Rearranges, Role::Selects}))
                values.push_back(user.outputs.front());
        }
    }
    const Node* producer = model.producer(value);
    return producer && hasRole(*producer, Role::Quantizes) ? scalingAfter(model, *producer, 0) : std::nullopt;
}

int64_t clippedCount(const Tensor& tensor, const std::optional<Quantization>& scaling)
{
    if (!isInteger(tensor.dtype()))
        return 0;
    const double range = std::ldexp(1.0, bitWidth(tensor.dtype()));
    const double least = isSignedInteger(tensor.dtype()) ? -range / 2 : 0;
    const bool countsLeast = !scaling || static_cast<double>(scaling->zeroPoints[0]) != least;
    int64_t count = 0;
    forEachBlock(tensor, [&](std::span<const double> block) {
        count += std::ranges::count(block, least + range - 1) + (countsLeast ? std::ranges::count(block, least) : 0);
    });
    return count;
}

} // namespace opscope
