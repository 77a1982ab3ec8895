#include "core/layout/outline.h"

#include "core/base/job.h"
#include "core/layout/sections.h"
#include "core/layout/series.h"
#include "core/layout/structure.h"

#include <algorithm>
#include <map>
#include <set>

namespace opscope {
namespace {

/// Recurses on the nesting of groups, which is bounded.
class Outliner {
public:
    explicit Outliner(const Sketch& sketch)
        : m_sketch(sketch), m_partOf(sketch.diagram.boxes.size(), noIndex), m_inner(sketch.blocks.size() + 1)
    {
        for (size_t block = 0; block < sketch.blocks.size(); ++block)
            m_inner[std::min(sketch.blocks[block].parent, sketch.blocks.size())].push_back(block);
    }

    void run(Part& graph)
    {
        measure(graph);
        m_boxCount = graph.boxCount;
        shape(graph, m_boxCount > mostBoxesInTinyGraph ? m_inner.back() : std::vector<size_t>());
    }

private:
    /// The parts of one group, while blocks are placed among them.
    struct Level {
        Sources sources;
        /// For each part, the block that takes it, or noIndex; and the blocks that lie in it.
        std::vector<size_t> owners;
        std::vector<std::vector<size_t>> handed;
    };

    void measure(Part& part) const
    {
        for (Part& inner : part.parts)
            measure(inner);
        if (part.isGroup())
            return part.addUp();
        if (const size_t step = m_sketch.stepOfBox[part.box]; step != noIndex) {
            part.stepCount = 1;
            part.layerCount = m_sketch.isLayer(step) ? 1 : 0;
            part.stridedCount = stridesOf(m_sketch.flow.steps[step]).empty() ? 0 : 1;
            part.structure = structureOf(m_sketch.model, m_sketch.facts, m_sketch.diagram.boxes[part.box]);
        }
    }

    /// Leaves each box's part in m_partOf, until forget().
    Sources sourcesOf(const std::vector<Part>& parts)
    {
        std::vector<size_t> boxes;
        for (size_t i = 0; i < parts.size(); ++i) {
            for (const size_t box : parts[i].boxes())
                m_partOf[boxes.emplace_back(box)] = i;
        }
        std::ranges::sort(boxes);
        Sources sources(parts.size());
        for (const size_t box : boxes) {
            for (size_t link = m_sketch.diagram.boxes[box].firstLink; link < m_sketch.diagram.boxes[box].endLink;
                 ++link) {
                const size_t from = m_partOf[m_sketch.diagram.links[link].from];
                if (from != noIndex && from != m_partOf[box] && !m_sketch.diagram.links[link].isBackward())
                    sources[m_partOf[box]].push_back(from);
            }
        }
        return sources;
    }

    void forget(const Part& group)
    {
        for (const size_t box : group.boxes())
            m_partOf[box] = noIndex;
    }

    /// A scope may hold a little more than a block, such as the slicing of a mask, but no further layer.
    static bool covers(const Part& part, const Part& share)
    {
        return share.layerCount == part.layerCount && share.stepCount * 5 >= part.stepCount * 3;
    }

    void place(Part& group, Level& level, size_t block, const std::set<size_t>& refused) const
    {
        std::map<size_t, Part> shares;
        Part whole;
        for (const size_t step : m_sketch.blocks[block].steps) {
            for (Part* share : {&shares[m_partOf[m_sketch.boxOfStep[step]]], &whole}) {
                ++share->stepCount;
                share->layerCount += m_sketch.isLayer(step) ? 1 : 0;
            }
        }
        if (shares.contains(noIndex))
            return;
        const bool isWhole = whole.stepCount > 1 && covers(group, whole);
        if (isWhole && group.block == noIndex && group.kind == GroupKind::Scope && group.boxCount < m_boxCount) {
            group.block = block;
        } else if (shares.size() == 1) {
            level.handed[shares.begin()->first].push_back(block);
            return;
        } else if (!refused.contains(block) && std::ranges::all_of(shares, [&](const auto& share) {
                       return level.owners[share.first] == noIndex && covers(group.parts[share.first], share.second);
                   })) {
            for (const auto& [part, share] : shares)
                level.owners[part] = block;
            return;
        }
        for (const size_t inner : m_inner[block])
            place(group, level, inner, refused);
    }

    /// What only feeds a block goes into it, unless it is a layer or makes the block's main input.
    void takeFeeders(const std::vector<Part>& parts, Level& level) const
    {
        constexpr size_t several = noIndex - 1;
        std::vector<std::optional<size_t>> ofReaders(parts.size());
        const std::vector<size_t> order = readingOrder(level.sources);
        for (auto next = order.rbegin(); next != order.rend(); ++next) {
            const Part& part = parts[*next];
            size_t& owner = level.owners[*next];
            if (const size_t reader = ofReaders[*next].value_or(noIndex); owner == noIndex && reader < several) {
                const size_t input = m_sketch.blocks[reader].operands.front().step;
                const bool isLight = !part.isGroup() && part.layerCount == 0 && level.handed[*next].empty() &&
                                     (input == noIndex || m_sketch.boxOfStep[input] != part.box);
                if (part.kind != GroupKind::Assert && (part.stepCount == 0 || isLight))
                    owner = reader;
            }
            for (const size_t source : level.sources[*next])
                ofReaders[source] = ofReaders[source].value_or(owner) == owner ? owner : several;
        }
    }

    /// Plumbing that leaves a block and comes back to it goes into it too. Returns the blocks on any other cycle.
    static std::vector<size_t> closeCycles(const std::vector<Part>& parts, Level& level)
    {
        std::map<size_t, size_t> heads;
        std::vector<size_t> headOf(parts.size());
        for (size_t i = 0; i < parts.size(); ++i)
            headOf[i] = level.owners[i] == noIndex ? i : heads.try_emplace(level.owners[i], i).first->second;
        Sources merged(parts.size());
        for (size_t i = 0; i < parts.size(); ++i) {
            for (const size_t source : level.sources[i])
                merged[headOf[i]].push_back(headOf[source]);
        }
        const std::vector<size_t> cycles = strongComponents(merged);
        std::map<size_t, std::vector<size_t>> blocksOn;
        for (const auto& [block, head] : heads)
            blocksOn[cycles[head]].push_back(block);
        std::vector<size_t> refused;
        for (size_t i = 0; i < parts.size(); ++i) {
            const auto found = blocksOn.find(cycles[headOf[i]]);
            if (found == blocksOn.end())
                continue;
            if (found->second.size() == 1 && (level.owners[i] != noIndex || parts[i].stepCount == 0)) {
                level.owners[i] = found->second.front();
            } else {
                refused.insert(refused.end(), found->second.begin(), found->second.end());
                blocksOn.erase(found);
            }
        }
        return refused;
    }

    /// Returns the blocks that lie in each of the group's parts, as those are afterwards.
    std::vector<std::vector<size_t>> placeBlocks(Part& group, const std::vector<size_t>& blocks)
    {
        const size_t count = group.parts.size();
        Level level{sourcesOf(group.parts), {}, {}};
        const size_t own = group.block;
        for (std::set<size_t> refused;;) {
            level.owners.assign(count, noIndex);
            level.handed.assign(count, {});
            group.block = own;
            for (const size_t block : blocks)
                place(group, level, block, refused);
            takeFeeders(group.parts, level);
            const std::vector<size_t> more = closeCycles(group.parts, level);
            if (more.empty())
                break;
            refused.insert(more.begin(), more.end());
        }
        forget(group);

        std::vector<Part> parts;
        std::vector<std::vector<size_t>> handed;
        std::map<size_t, size_t> made;
        for (size_t i = 0; i < count; ++i) {
            const size_t block = level.owners[i];
            const auto [entry, isNew] = made.try_emplace(block, parts.size());
            if (block == noIndex || isNew) {
                parts.push_back(block == noIndex ? std::move(group.parts[i])
                                                 : Part{.kind = GroupKind::Block, .block = block});
                handed.push_back(block == noIndex ? std::move(level.handed[i]) : m_inner[block]);
            }
            if (block != noIndex)
                parts[entry->second].parts.push_back(std::move(group.parts[i]));
        }
        group.parts = std::move(parts);
        return handed;
    }

    /// A frame round two nodes would be more to read than they are.
    static void dissolveSmallBlocks(std::vector<Part>& parts)
    {
        std::vector<Part> kept;
        for (Part& part : parts) {
            if (part.kind == GroupKind::Block && part.boxCount < 3)
                std::ranges::move(part.parts, std::back_inserter(kept));
            else
                kept.push_back(std::move(part));
        }
        parts = std::move(kept);
    }

    void putInOrder(Part& group)
    {
        const Sources sources = sourcesOf(group.parts);
        forget(group);
        const std::vector<size_t> order = readingOrder(sources);
        std::vector<size_t> places(order.size());
        std::vector<size_t> lastReader(order.size(), noIndex);
        for (size_t place = 0; place < order.size(); ++place) {
            places[order[place]] = place;
            for (const size_t source : sources[order[place]]) {
                if (std::exchange(lastReader[source], order[place]) == noIndex && places[source] < place)
                    group.parts[source].reach = place - places[source];
            }
        }
        std::vector<Part> parts;
        size_t crossings = 0;
        for (const size_t part : order) {
            for (const size_t source : sources[part]) {
                if (lastReader[source] == part) {
                    lastReader[source] = noIndex;
                    --crossings;
                }
            }
            crossings += lastReader[part] == noIndex ? 0 : 1;
            parts.emplace_back(std::move(group.parts[part])).crossings = crossings;
        }
        group.parts = std::move(parts);
    }

    void shape(Part& group, const std::vector<size_t>& blocks)
    {
        checkCancelled();
        const std::vector<std::vector<size_t>> handed =
            blocks.empty() ? std::vector<std::vector<size_t>>(group.parts.size()) : placeBlocks(group, blocks);
        for (size_t i = 0; i < group.parts.size(); ++i) {
            if (Part& part = group.parts[i]; part.isGroup()) {
                part.addUp();
                part.reach = 0;
                shape(part, handed[i]);
            }
        }
        dissolveSmallBlocks(group.parts);
        putInOrder(group);
        if (m_boxCount > mostBoxesInTinyGraph)
            gatherSeries(group.parts, m_sketch.blocks);
        cutIntoSections(group.parts, m_sketch.isLarge && group.boxCount * 3 > m_boxCount * 2);
    }

    const Sketch& m_sketch;
    std::vector<size_t> m_partOf;
    /// The blocks directly in each block; the last entry is for the graph.
    std::vector<std::vector<size_t>> m_inner;
    size_t m_boxCount = 0;
};

} // namespace

void outline(const Sketch& sketch, Part& graph)
{
    Outliner(sketch).run(graph);
}

} // namespace opscope
