#include "core/kernels/detect/suppression.h"

#include "core/base/job.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace opscope::kernels {
namespace {

struct Interval {
    float low;
    float high;
};

using Box = std::array<Interval, 2>;

Box boxOf(std::span<const float> numbers, bool centred)
{
    const auto along = [&](int axis) -> Interval {
        const float a = numbers[axis];
        const float b = numbers[axis + 2];
        return centred ? Interval{a - b / 2, a + b / 2} : Interval{std::min(a, b), std::max(a, b)};
    };
    return {along(0), along(1)};
}

float overlap(const Box& a, const Box& b)
{
    const auto area = [](const Box& box) { return (box[0].high - box[0].low) * (box[1].high - box[1].low); };
    float shared = 1;
    for (const int axis : {0, 1})
        shared *= std::max(0.0F, std::min(a[axis].high, b[axis].high) - std::max(a[axis].low, b[axis].low));
    return shared > 0 ? shared / (area(a) + area(b) - shared) : 0;
}

} // namespace

Ints suppressOverlaps(std::span<const float> boxes, std::span<const float> scores, const Suppression& suppression)
{
    Ints candidates;
    for (int64_t i = 0; i < std::ssize(scores); ++i) {
        if (suppression.leastScore ? scores[i] > *suppression.leastScore : !std::isnan(scores[i]))
            candidates.push_back(i);
    }
    std::ranges::stable_sort(candidates, [&](int64_t a, int64_t b) { return scores[a] > scores[b]; });

    Ints kept;
    std::vector<Box> keptBoxes;
    for (const int64_t candidate : candidates) {
        if (std::ssize(kept) >= suppression.mostBoxes)
            break;
        checkCancelled();
        const Box box = boxOf(boxes.subspan(candidate * 4, 4), suppression.centred);
        if (std::ranges::none_of(keptBoxes, [&](const Box& b) { return overlap(b, box) > suppression.mostOverlap; })) {
            kept.push_back(candidate);
            keptBoxes.push_back(box);
        }
    }
    return kept;
}

} // namespace opscope::kernels
