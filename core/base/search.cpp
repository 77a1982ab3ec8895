#include "core/base/search.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace opscope {

size_t bisect(size_t before, size_t last, const std::function<bool(size_t)>& holds)
{
    while (last - before > 1) {
        const size_t middle = before + (last - before) / 2;
        (holds(middle) ? last : before) = middle;
    }
    return last;
}

std::vector<size_t> leastSubset(size_t count, const std::function<bool(const std::vector<size_t>&)>& holds)
{
    std::vector<size_t> kept(count);
    std::iota(kept.begin(), kept.end(), 0);
    std::set<std::vector<size_t>> refuted = {{}};
    for (size_t piece = (count + 1) / 2; piece > 0;) {
        const size_t before = kept.size();
        for (size_t first = 0; first < kept.size();) {
            std::vector<size_t> rest = kept;
            const auto begin = rest.begin() + static_cast<std::ptrdiff_t>(first);
            rest.erase(begin, begin + static_cast<std::ptrdiff_t>(std::min(piece, kept.size() - first)));
            if (!refuted.contains(rest) && holds(rest)) {
                kept = std::move(rest);
            } else {
                refuted.insert(std::move(rest));
                first += piece;
            }
        }
        // One that could not go may be free once another has.
        piece = piece > 1 ? (std::min(piece, kept.size()) + 1) / 2 : kept.size() < before ? 1 : 0;
    }
    return kept;
}

} // namespace opscope
