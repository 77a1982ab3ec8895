#include "core/dialects/onnx/passes/simplify/reshaping.h"

#include "core/dialects/onnx/passes/simplify/matching.h"

#include <algorithm>

namespace opscope {
namespace {

/// The axes of `longer` that `shorter` lacks, if all are of size 1 and the shapes are otherwise the same.
std::optional<Ints> addedAxes(const Dims& shorter, const Dims& longer)
{
    Ints axes;
    size_t next = 0;
    for (int64_t axis = 0; axis < std::ssize(longer); ++axis) {
        if (next < shorter.size() && shorter[next] == longer[axis])
            ++next;
        else if (longer[axis] == 1)
            axes.push_back(axis);
        else
            return std::nullopt;
    }
    return next == shorter.size() && !axes.empty() ? std::optional(axes) : std::nullopt;
}

/// Empty if nothing is known of them.
Dims targetEntries(const PassContext& context, const Node& node)
{
    const Fact& target = context.facts.of(node.op.is(onnxDomain, "Reshape") ? inputOf(node, 1) : ValueId::None);
    return target.hasElements() ? target.contents() : Dims();
}

} // namespace

bool isReshape(const Node& node)
{
    return isAnyOf(node, {"Reshape", "Flatten", "Squeeze", "Unsqueeze"});
}

std::optional<int64_t> inferredAxis(const PassContext& context, const Node& node)
{
    const Dims entries = targetEntries(context, node);
    const auto found = std::ranges::find(entries, Dim(-1));
    return found == entries.end() ? std::nullopt : std::optional<int64_t>(found - entries.begin());
}

bool hasAbsoluteTarget(const PassContext& context, const Node& node)
{
    const Dims entries = targetEntries(context, node);
    const auto isNeverZero = [](const Dim& entry) { return entry.differsFrom(0); };
    return node.op.is(onnxDomain, "Reshape") &&
           (intAttribute(node, "allowzero", 0) != 0 || (!entries.empty() && std::ranges::all_of(entries, isNeverZero)));
}

std::optional<Ints> constantTarget(const Dims& from, const Dims& to, std::optional<int64_t> inferred)
{
    Ints target;
    for (size_t axis = 0; axis < to.size(); ++axis) {
        if (to[axis].isNumber() && to[axis].number() > 0)
            target.push_back(to[axis].number());
        else
            target.push_back(axis < from.size() && from[axis] == to[axis] ? 0 : -1);
    }
    const auto open = std::ranges::find(target, -1);
    if (open == target.end())
        return target;
    const bool isSafe = std::ranges::count(target, 0) == 0 || inferred == open - target.begin();
    return isSafe && std::ranges::count(target, -1) == 1 ? std::optional(target) : std::nullopt;
}

std::optional<Reshaping> reshapingBetween(const Dims& from, const Dims& to, std::optional<int64_t> inferred)
{
    if (const std::optional<Ints> axes = addedAxes(from, to))
        return Reshaping{"Unsqueeze", *axes};
    if (const std::optional<Ints> axes = addedAxes(to, from))
        return Reshaping{"Squeeze", *axes};
    if (const std::optional<Ints> target = constantTarget(from, to, inferred))
        return Reshaping{"Reshape", *target};
    return std::nullopt;
}

} // namespace opscope
