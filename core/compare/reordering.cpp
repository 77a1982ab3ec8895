#include "core/compare/reordering.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/text.h"
#include "core/ir/dim.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr size_t mostReorderings = 24;
constexpr int64_t sampleSize = 256;

/// Extends `permutation` in every way that gives the sizes `to`. Axes of size 1 stay in order, as theirs is no matter.
void addPermutations(const Shape& from, const Shape& to, Ints& permutation, std::vector<Ints>& found)
{
    if (permutation.size() == to.size())
        return found.push_back(permutation);
    const int64_t size = to[permutation.size()];
    for (int64_t axis = 0; axis < std::ssize(from) && found.size() < mostReorderings; ++axis) {
        if (from[axis] != size || std::ranges::count(permutation, axis) > 0)
            continue;
        permutation.push_back(axis);
        addPermutations(from, to, permutation, found);
        permutation.pop_back();
        if (size == 1)
            break;
    }
}

std::vector<Reordering> reorderingsBetween(const Shape& from, const Shape& to, const Ints& expected)
{
    Shape sizes = to;
    if (from.size() != to.size()) {
        std::erase(sizes, 1);
        sizes.insert(sizes.begin(), std::ranges::count(from, 1), 1);
    }
    std::vector<Ints> permutations;
    if (expected.size() == from.size() && transposedShape(from, expected) == to)
        permutations.push_back(expected);
    if (Ints start; std::ranges::is_permutation(from, sizes))
        addPermutations(from, sizes, start, permutations);
    permutations.push_back(countUp(0, std::ssize(from)));

    std::vector<Reordering> reorderings;
    for (Ints& permutation : permutations) {
        Ints moved;
        std::ranges::copy_if(permutation, std::back_inserter(moved), [&](int64_t axis) { return from[axis] != 1; });
        Reordering& reordering = reorderings.emplace_back();
        const bool fits = transposedShape(from, permutation) == to;
        if (!fits)
            reordering.shape = to;
        if (!std::ranges::is_sorted(fits ? permutation : moved))
            reordering.permutation = std::move(permutation);
    }
    return reorderings;
}

/// Positions that spread evenly over a tensor, whatever its sizes are multiples of.
Ints samplePositions(int64_t count)
{
    constexpr double goldenRatio = 0.6180339887498949;
    Ints positions = countUp(0, std::min(count, sampleSize));
    if (count > sampleSize) {
        for (int64_t& position : positions)
            position = static_cast<int64_t>(std::fmod(static_cast<double>(position) * goldenRatio, 1.0) *
                                            static_cast<double>(count));
    }
    return positions;
}

/// Where the element at `position` of the transposed tensor lies in the original.
int64_t sourcePosition(int64_t position, const Shape& shape, const Ints& strides, const Ints& permutation)
{
    if (permutation.empty())
        return position;
    int64_t source = 0;
    for (auto axis = permutation.rbegin(); axis != permutation.rend(); ++axis) {
        source += position % shape[*axis] * strides[*axis];
        position /= shape[*axis];
    }
    return source;
}

/// Infinities, masks and NaN would drown the other numbers, and so are cut down to the size of `ordinary`.
double tamed(double number, double ordinary)
{
    return std::isnan(number) ? ordinary : std::clamp(number, -ordinary, ordinary);
}

Likeness measure(const Tensor& from, const Tensor& to, const Ints& positions, Reordering reordering)
{
    const Ints strides = stridesOf(from.shape());
    std::vector<std::pair<double, double>> samples;
    double ordinary = 0;
    for (const int64_t position : positions) {
        const double x = from.doubleAt(sourcePosition(position, from.shape(), strides, reordering.permutation));
        const double y = to.doubleAt(position);
        samples.emplace_back(x, y);
        for (const double number : {x, y})
            ordinary = std::isfinite(number) && number > highestMask ? std::max(ordinary, std::abs(number)) : ordinary;
    }
    ordinary = ordinary > 0 ? ordinary : -highestMask;

    double sumX = 0;
    double sumY = 0;
    double xx = 0;
    double yy = 0;
    double xy = 0;
    double errors = 0;
    for (const auto& [rawX, rawY] : samples) {
        const double x = tamed(rawX, ordinary) / ordinary;
        const double y = tamed(rawY, ordinary) / ordinary;
        sumX += x;
        sumY += y;
        xx += x * x;
        yy += y * y;
        xy += x * y;
        errors += (x - y) * (x - y);
    }
    const auto count = static_cast<double>(samples.size());
    const double spread = (count * xx - sumX * sumX) * (count * yy - sumY * sumY);
    return {std::move(reordering), errors > 0 ? std::sqrt(errors / std::max(xx, yy)) : 0,
            spread > 0 ? (count * xy - sumX * sumY) / std::sqrt(spread) : 0};
}

} // namespace

Data reordered(const Data& data, const Reordering& reordering)
{
    if (!data.isTensor())
        return data;
    const Tensor moved =
        reordering.permutation.empty() ? data.tensor() : transposeTensor(data.tensor(), reordering.permutation);
    return reordering.shape ? moved.reshaped(*reordering.shape) : moved;
}

std::string toString(const Reordering& reordering)
{
    if (!reordering.shape)
        return reordering.permutation.empty() ? "" : tr("transposed %1", reordering.permutation);
    if (reordering.permutation.empty())
        return tr("reshaped to %1", toDims(*reordering.shape));
    return tr("transposed %1 and reshaped to %2", reordering.permutation, toDims(*reordering.shape));
}

std::vector<Ints> channelMoves(int64_t rank)
{
    if (rank < 3)
        return {};
    Ints toFirst = countUp(0, rank);
    Ints toLast = toFirst;
    std::rotate(toFirst.begin() + 1, toFirst.end() - 1, toFirst.end());
    std::rotate(toLast.begin() + 1, toLast.begin() + 2, toLast.end());
    return {toFirst, toLast};
}

Shape transposedShape(const Shape& shape, const Ints& permutation)
{
    Shape result = shape;
    for (size_t axis = 0; axis < permutation.size(); ++axis)
        result[axis] = shape[permutation[axis]];
    return result;
}

Likeness likenessOf(const Tensor& from, const Tensor& to, const Ints& expected)
{
    std::vector<Reordering> reorderings = reorderingsBetween(from.shape(), to.shape(), expected);
    const auto isReal = [](const Tensor& tensor) {
        return !isComplex(tensor.dtype()) && !holdsStrings(tensor.dtype());
    };
    if (!isReal(from) || !isReal(to))
        return {reorderings.front()};

    const Ints positions = samplePositions(to.size());
    Likeness best = measure(from, to, positions, reorderings.front());
    for (size_t i = 1; i < reorderings.size() && best.distance > 0; ++i) {
        Likeness other = measure(from, to, positions, std::move(reorderings[i]));
        if (other.distance < best.distance / 2)
            best = std::move(other);
    }
    return best;
}

} // namespace opscope
