#include "core/kernels/detect/suppression.h"

#include "core/base/job.h"

#include <queue>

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

bool qualifies(float score, const Suppression& suppression)
{
    return suppression.leastScore ? score > *suppression.leastScore : !std::isnan(score);
}

Ints candidatesOf(std::span<const float> scores, const Suppression& suppression)
{
    Ints candidates = countUp(0, std::ssize(scores));
    std::erase_if(candidates, [&](int64_t index) { return !qualifies(scores[index], suppression); });
    return candidates;
}

} // namespace

Ints suppressOverlaps(std::span<const float> boxes, std::span<const float> scores, const Suppression& suppression)
{
    Ints candidates = candidatesOf(scores, suppression);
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

Ints suppressSoftly(std::span<const float> boxes, std::span<float> scores, const Suppression& suppression, float sigma)
{
    const auto isWorse = [&](int64_t a, int64_t b) {
        return scores[a] < scores[b] || (scores[a] == scores[b] && a > b);
    };
    const auto boxAt = [&](int64_t index) { return boxOf(boxes.subspan(index * 4, 4), suppression.centred); };
    std::priority_queue<int64_t, Ints, decltype(isWorse)> waiting(isWorse, candidatesOf(scores, suppression));
    // A box is lowered only when it comes to the top, by those that were kept since it was last there.
    std::vector<size_t> keptWhenLowered(scores.size(), 0);
    Ints kept;
    while (!waiting.empty() && std::ssize(kept) < suppression.mostBoxes) {
        checkCancelled();
        const int64_t best = waiting.top();
        waiting.pop();
        const float before = scores[best];
        for (size_t i = kept.size(); i > keptWhenLowered[best] && qualifies(scores[best], suppression); --i) {
            const float shared = overlap(boxAt(kept[i - 1]), boxAt(best));
            scores[best] *= std::exp(-0.5F / sigma * shared * shared);
        }
        keptWhenLowered[best] = kept.size();
        if (scores[best] == before)
            kept.push_back(best);
        else if (qualifies(scores[best], suppression))
            waiting.push(best);
    }
    return kept;
}

} // namespace opscope::kernels
