#include "core/base/spelling.h"

#include <algorithm>
#include <cctype>

namespace opscope {
namespace {

/// Levenshtein's, whatever the case.
size_t editDistance(std::string_view a, std::string_view b)
{
    const auto lower = [](unsigned char c) { return std::tolower(c); };
    std::vector<size_t> row(b.size() + 1);
    for (size_t j = 0; j < row.size(); ++j)
        row[j] = j;
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string closestName(const std::string& name, const std::vector<std::string>& candidates)
{
    std::string closest;
    size_t least = (name.size() + 1) / 3 + 1;
    for (const std::string& candidate : candidates) {
        const bool isLastPart = candidate.ends_with('/' + name) || candidate.ends_with('.' + name);
        if (const size_t distance = isLastPart ? 0 : editDistance(name, candidate); distance < least) {
            least = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace opscope
