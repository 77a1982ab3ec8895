#include "core/dialects/onnx/passes/simplify/permutation.h"

#include <algorithm>

namespace opscope {

std::optional<Permutation> permutationOf(const PassContext& context, const Node& transpose)
{
    const Fact& input = context.facts.of(transpose.inputs.front());
    if (const AttributeValue* given = findAttribute(transpose.attributes, "perm"); given && given->size() > 0) {
        const auto rank = static_cast<int64_t>(given->size());
        return input.shape && input.rank() != rank ? std::nullopt : std::optional(normalizeAxes(given->toInts(), rank));
    }
    if (!input.shape)
        return std::nullopt;
    Permutation reversal = countUp(0, input.rank());
    std::ranges::reverse(reversal);
    return reversal;
}

bool isIdentity(const Permutation& permutation)
{
    return std::ranges::is_sorted(permutation);
}

bool movesNoData(const Permutation& permutation, const Fact& result)
{
    if (!result.shape || result.shape->size() != permutation.size())
        return false;
    Ints order;
    for (size_t axis = 0; axis < permutation.size(); ++axis) {
        if (result.dims()[axis] != 1)
            order.push_back(permutation[axis]);
    }
    return isIdentity(order);
}

Permutation withoutAxes(const Permutation& permutation, const Ints& axes)
{
    Permutation result;
    for (const int64_t axis : permutation) {
        if (std::ranges::count(axes, axis) == 0)
            result.push_back(axis - std::ranges::count_if(axes, [axis](int64_t gone) { return gone < axis; }));
    }
    return result;
}

Permutation completed(Ints order, int64_t rank, const Permutation& preferred)
{
    const auto isMissing = [&](int64_t axis) { return std::ranges::count(order, axis) == 0; };
    Ints preferredOrder = preferred;
    std::erase_if(preferredOrder, isMissing);
    if (std::ssize(preferred) == rank && preferredOrder == order)
        return preferred;
    for (int64_t axis = 0; axis < rank; ++axis) {
        if (isMissing(axis))
            order.insert(axis == 0 ? order.begin() : std::ranges::find(order, axis - 1) + 1, axis);
    }
    return order;
}

} // namespace opscope
