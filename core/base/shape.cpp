#include "core/base/shape.h"

#include "core/base/error.h"

#include <algorithm>
#include <numeric>

namespace opscope {

int64_t elementCount(std::span<const int64_t> sizes)
{
    // TensorFlow's limit; numpy's is 64.
    constexpr size_t mostAxes = 254;
    if (sizes.size() > mostAxes)
        throw LimitExceeded(tr("a shape of %1 axes is past the limit of %2", sizes.size(), mostAxes));
    // Zeros are left out of the check, so that every partial product and stride of an accepted shape fits too.
    int64_t count = 1;
    bool empty = false;
    for (const int64_t size : sizes) {
        if (size < 0)
            throw Invalid(tr("the shape %1 has a negative size", Ints(sizes.begin(), sizes.end())));
        empty = empty || size == 0;
        if (__builtin_mul_overflow(count, std::max<int64_t>(size, 1), &count))
            throw LimitExceeded(tr("the shape %1 has too many elements", Ints(sizes.begin(), sizes.end())));
    }
    return empty ? 0 : count;
}

Ints stridesOf(std::span<const int64_t> sizes)
{
    Ints strides(sizes.size(), 1);
    for (size_t i = sizes.size(); i > 1; --i)
        strides[i - 2] = strides[i - 1] * sizes[i - 1];
    return strides;
}

int64_t normalizeAxis(int64_t axis, int64_t rank)
{
    if (axis < -rank || axis >= rank)
        throw Invalid(tr("axis %1 is out of range for rank %2", axis, rank));
    return axis < 0 ? axis + rank : axis;
}

Ints normalizeAxes(const Ints& axes, int64_t rank)
{
    Ints result;
    for (const int64_t given : axes) {
        const int64_t axis = normalizeAxis(given, rank);
        if (std::ranges::count(result, axis) > 0)
            throw Invalid(tr("axis %1 occurs twice in %2", axis, axes));
        result.push_back(axis);
    }
    return result;
}

Ints countUp(int64_t begin, int64_t end)
{
    Ints numbers(static_cast<size_t>(std::max<int64_t>(end - begin, 0)));
    std::iota(numbers.begin(), numbers.end(), begin);
    return numbers;
}

Ints inversePermutation(const Ints& permutation)
{
    Ints inverse(permutation.size());
    for (int64_t axis = 0; axis < std::ssize(inverse); ++axis)
        inverse[permutation[axis]] = axis;
    return inverse;
}

} // namespace opscope
