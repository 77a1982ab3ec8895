#include "core/layout/sections.h"

#include <algorithm>
#include <map>
#include <span>

namespace opscope {
namespace {

constexpr size_t mostPartsInOverview = 16;
constexpr size_t mostPartsInScope = 160;
constexpr size_t mostSections = 10;
constexpr size_t shortestRun = 6;

bool isGroup(const Part& part)
{
    return part.box == noIndex;
}

bool isMostlyGroups(std::span<const Part> parts)
{
    return static_cast<size_t>(std::ranges::count_if(parts, isGroup)) * 2 > parts.size();
}

bool isNamed(const Part& part)
{
    return !part.name.empty() && part.kind == GroupKind::Scope;
}

std::vector<Part> cutEvenly(std::span<Part> parts);

Part makeSection(std::span<Part> parts)
{
    Part section{.kind = GroupKind::Section, .boxCount = 0, .crossings = parts.back().crossings};
    std::vector<std::string> names;
    size_t namedBoxes = 0;
    for (const Part& part : parts) {
        section.boxCount += part.boxCount;
        if (isNamed(part)) {
            names.push_back(part.name.substr(0, part.name.find('/')));
            namedBoxes += part.boxCount;
        }
    }
    // A few names would say nothing about a stretch of nameless nodes.
    if (namedBoxes * 4 >= section.boxCount) {
        const char* rest = namedBoxes < section.boxCount ? " …" : "";
        section.name = names.front() + (names.front() == names.back() ? rest : " … " + names.back());
    }
    if (parts.size() > (isMostlyGroups(parts) ? 24 : 96))
        section.parts = cutEvenly(parts);
    else
        section.parts.assign(std::move_iterator(parts.begin()), std::move_iterator(parts.end()));
    return section;
}

/// Each cut goes to the narrowest place near where it would make the sections equal.
std::vector<Part> cutEvenly(std::span<Part> parts)
{
    const size_t usual =
        std::ranges::count_if(parts, isNamed) * 2 > std::ssize(parts) || isMostlyGroups(parts) ? 8 : 24;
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

/// Where a few large groups are what matters, each long run of small things between them becomes one section.
void gatherRuns(std::vector<Part>& parts)
{
    constexpr size_t leastBoxesInLargeGroup = 12;
    const auto isLarge = [](const Part& part) { return part.boxCount >= leastBoxesInLargeGroup; };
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
        if (isGroup(parts[i]) && parts[i].kind == GroupKind::Scope)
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
    std::vector<Part> sections = cutEvenly(std::span(parts).subspan(begin, end - begin));
    const auto place =
        parts.erase(parts.begin() + static_cast<ptrdiff_t>(begin), parts.begin() + static_cast<ptrdiff_t>(end));
    parts.insert(place, std::move_iterator(sections.begin()), std::move_iterator(sections.end()));
}

} // namespace opscope
