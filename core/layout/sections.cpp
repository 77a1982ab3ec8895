#include "core/layout/sections.h"

#include <algorithm>
#include <map>
#include <span>

namespace opscope {
namespace {

constexpr size_t mostPartsInOverview = 16;
constexpr size_t mostPartsInScope = 160;
constexpr size_t mostSections = 10;
constexpr size_t shortestRun = 4;

bool isMostlyGroups(std::span<const Part> parts)
{
    return static_cast<size_t>(std::ranges::count_if(parts, &Part::isGroup)) * 2 > parts.size();
}

std::vector<Part> cutEvenly(std::span<Part> parts);

Part makeSection(std::span<Part> parts)
{
    if (parts.size() == 1)
        return std::move(parts.front());
    if (parts.size() <= (isMostlyGroups(parts) ? 24 : 96))
        return gather(parts, GroupKind::Section);
    std::vector<Part> inner = cutEvenly(parts);
    return gather(inner, GroupKind::Section);
}

/// Each cut goes to the narrowest place near where it would make the sections equal.
std::vector<Part> cutEvenly(std::span<Part> parts)
{
    const auto isWeighty = [](const Part& part) { return part.isGroup() || part.layerCount > 0 || !part.name.empty(); };
    const size_t usual = std::ranges::count_if(parts, isWeighty) * 2 > std::ssize(parts) ? 8 : 24;
    const size_t count = std::clamp<size_t>((parts.size() + usual - 1) / usual, 2, mostSections);
    const size_t leeway = parts.size() / count * 2 / 5;
    std::vector<Part> sections;
    size_t begin = 0;
    for (size_t i = 1; i < count; ++i) {
        const size_t even = parts.size() * i / count;
        size_t end = even;
        for (size_t distance = 1; distance <= leeway; ++distance) {
            for (const size_t cut : {even - distance, even + distance})
                end = parts[cut - 1].crossings < parts[end - 1].crossings ? cut : end;
        }
        sections.push_back(makeSection(parts.subspan(begin, end - begin)));
        begin = end;
    }
    sections.push_back(makeSection(parts.subspan(begin)));
    return sections;
}

/// A network of convolutions is read by its stages, each of which begins with a stride. Empty if it has none.
std::vector<Part> cutIntoStages(std::span<Part> parts)
{
    constexpr size_t mostCrossings = 4;
    std::vector<size_t> ends;
    for (size_t i = 2; i + 1 < parts.size(); ++i) {
        if (parts[i].stridedCount > 0 && parts[i - 1].crossings <= mostCrossings &&
            (ends.empty() || ends.back() + 1 < i))
            ends.push_back(i);
    }
    std::vector<Part> stages;
    if (ends.size() < 2 || ends.size() >= mostSections)
        return stages;
    ends.push_back(parts.size());
    size_t begin = 0;
    for (const size_t end : ends) {
        const std::span stage = parts.subspan(begin, end - begin);
        if (stage.size() > mostPartsInOverview && (stage.size() * 2 > parts.size() || ends.size() < mostSections - 2))
            std::ranges::move(cutEvenly(stage), std::back_inserter(stages));
        else
            stages.push_back(makeSection(stage));
        begin = end;
    }
    return stages;
}

/// Where a few large groups are what matters, each long run of small things between them becomes one section.
void gatherRuns(std::vector<Part>& parts)
{
    constexpr size_t leastBoxesInLargeGroup = 6;
    const auto isLarge = [](const Part& part) {
        return part.layerCount > 0 || part.block != noIndex ||
               (part.kind == GroupKind::Scope && part.boxCount >= leastBoxesInLargeGroup);
    };
    size_t inLarge = 0;
    size_t inSmall = 0;
    for (const Part& part : parts)
        (isLarge(part) ? inLarge : inSmall) += part.boxCount;
    if (inLarge < inSmall)
        return;
    std::vector<Part> gathered;
    for (auto begin = parts.begin(); begin != parts.end();) {
        const auto end = std::find_if(begin, parts.end(), isLarge);
        if (static_cast<size_t>(end - begin) >= shortestRun) {
            gathered.push_back(makeSection({begin, end}));
            begin = end;
        } else {
            gathered.push_back(std::move(*begin++));
        }
    }
    parts = std::move(gathered);
}

/// From the first to the last of the numbered layers, if little lies outside them; else all the parts.
std::pair<size_t, size_t> seriesIn(const std::vector<Part>& parts)
{
    std::map<std::string, std::pair<size_t, size_t>> spans;
    for (size_t i = 0; i < parts.size(); ++i) {
        const std::string& name = parts[i].name;
        if (parts[i].isGroup() && parts[i].kind == GroupKind::Scope)
            spans.try_emplace(name.substr(0, name.find_last_not_of("0123456789") + 1), i, i).first->second.second =
                i + 1;
    }
    for (const auto& [stem, span] : spans) {
        if (parts.size() - (span.second - span.first) <= mostPartsInOverview / 2)
            return span;
    }
    return {0, parts.size()};
}

} // namespace

void cutIntoSections(std::vector<Part>& parts, bool isOverview)
{
    const size_t most = isOverview ? mostPartsInOverview : mostPartsInScope;
    if (isOverview || parts.size() > most)
        gatherRuns(parts);
    if (parts.size() <= most)
        return;
    const auto [begin, end] = seriesIn(parts);
    const std::span cut = std::span(parts).subspan(begin, end - begin);
    std::vector<Part> sections = cutIntoStages(cut);
    if (sections.empty())
        sections = cutEvenly(cut);
    const auto place =
        parts.erase(parts.begin() + static_cast<ptrdiff_t>(begin), parts.begin() + static_cast<ptrdiff_t>(end));
    parts.insert(place, std::move_iterator(sections.begin()), std::move_iterator(sections.end()));
}

} // namespace opscope
