#include "core/layout/naming.h"

#include "core/analysis/port_families.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace opscope {
namespace {

std::string titleOf(const Sketch& sketch, const Block& block)
{
    return block.recogniser ? block.recogniser->title
                            : tr("Prepare %1", sketch.model.value(block.operands.front().value).name);
}

std::string numbersText(const Ints& numbers, std::string_view separator)
{
    std::vector<std::string> texts;
    std::ranges::transform(numbers, std::back_inserter(texts), [](int64_t number) { return std::to_string(number); });
    return join(texts, separator);
}

/// What a group holds: its outermost blocks, and the ops that are in none.
class Contents {
public:
    /// `looksInside` takes the outermost blocks apart.
    Contents(const Sketch& sketch, const Part& group, bool looksInside = false) : m_sketch(sketch)
    {
        for (const size_t box : group.boxes()) {
            if (sketch.stepOfBox[box] != noIndex)
                m_steps.push_back(sketch.stepOfBox[box]);
        }
        std::ranges::sort(m_steps);
        for (const size_t step : m_steps) {
            for (size_t block = sketch.blockOfStep[step]; block != noIndex; block = sketch.blocks[block].parent)
                ++m_shares[block];
        }
        for (const size_t step : m_steps)
            count(step, group.block, looksInside);
    }

    bool isEmpty() const { return m_items.empty(); }
    bool hasBlocks() const { return m_hasBlocks; }

    /// The weightiest, in the order in which they run.
    std::string itemsText(size_t most) const
    {
        std::vector<Item> items = m_items;
        std::ranges::stable_sort(items, std::greater(), &Item::weight);
        if (m_hasBlocks && std::ranges::any_of(items, &Item::isMajor))
            std::erase_if(items, [](const Item& item) { return !item.isMajor; });
        items.resize(std::min(items.size(), most));
        std::ranges::sort(items, {}, &Item::first);
        std::vector<std::string> texts;
        texts.reserve(items.size());
        for (const Item& item : items)
            texts.push_back(item.count > 1 ? std::to_string(item.count) + " × " + item.name : item.name);
        return join(texts);
    }

    /// As in ", 48 → 96 channels, stride 2", as far as that is known.
    std::string sizesText() const
    {
        if (!hasOneInput())
            return {};
        std::vector<std::string> texts{""};
        if (const std::string widths = widthsText(); !widths.empty())
            texts.push_back(widths);
        if (const std::string strides = stridesText(); !strides.empty())
            texts.push_back(tr("stride %1", strides));
        return join(texts);
    }

private:
    struct Item {
        std::string name{};
        size_t first = 0;
        size_t count = 0;
        size_t weight = 0;
        bool isMajor = false;
    };

    bool holds(size_t block) const { return m_shares.at(block) == m_sketch.blocks[block].steps.size(); }

    void count(size_t index, size_t own, bool looksInside)
    {
        constexpr size_t layerWeight = 40;
        constexpr size_t majorWeight = 8;
        const DataFlow::Step& step = m_sketch.flow.steps[index];
        const Block* block = nullptr;
        const Block* inner = nullptr;
        for (size_t around = m_sketch.blockOfStep[index]; around != noIndex && around != own && holds(around);
             around = m_sketch.blocks[around].parent)
            inner = std::exchange(block, &m_sketch.blocks[around]);
        if (looksInside && block && block->steps.size() > 1)
            block = inner;
        m_hasBlocks |= block != nullptr;
        // Convolutions are counted together, whatever follows each.
        const bool isConvolution =
            block && block->recogniser && block->recogniser->width == Recogniser::Width::Channels;
        const std::string name = !block          ? shortNameOf(step.node->op)
                                 : isConvolution ? block->recogniser->name
                                                 : titleOf(m_sketch, *block);
        const auto [place, isNew] = m_places.try_emplace(name, m_items.size());
        Item& item = isNew ? m_items.emplace_back(Item{name, index}) : m_items[place->second];
        const bool isLast = !block || block->steps.back() == index;
        const Category category = block && block->recogniser && isLast ? block->recogniser->category : step.category;
        const bool isMajor = category == Category::Normalization || category == Category::Activation ||
                             category == Category::Pooling || category == Category::Control ||
                             category == Category::Other;
        item.isMajor |= block || isMajor || category == Category::Layer;
        item.count += isLast ? 1 : 0;
        item.weight += category == Category::Layer   ? layerWeight
                       : isMajor                     ? majorWeight
                       : category == Category::Shape ? 1
                                                     : 2;
    }

    std::optional<int64_t> sizeOf(ValueId value, const Block& block) const
    {
        const Fact& fact = m_sketch.facts.of(value);
        int axis = -1;
        if (block.recogniser->width == Recogniser::Width::Channels) {
            const auto isLayer = [&](size_t step) { return m_sketch.flow.steps[step].category == Category::Layer; };
            axis = channelAxisOf(*m_sketch.flow.steps[*std::ranges::find_if(block.steps, isLayer)].node);
        }
        return fact.shape && fact.rank() > std::max(axis, 0) && fact.dim(axis).isNumber()
                   ? std::optional(fact.dim(axis).number())
                   : std::nullopt;
    }

    /// Before the first layer and after the last; and between them, where a few come back to the same size.
    std::string widthsText() const
    {
        std::vector<Recogniser::Width> widths;
        std::vector<std::optional<int64_t>> sizes;
        for (const size_t step : m_steps) {
            for (size_t index = m_sketch.blockOfStep[step]; index != noIndex && holds(index);
                 index = m_sketch.blocks[index].parent) {
                const Block& block = m_sketch.blocks[index];
                if (block.steps.back() != step || !block.recogniser ||
                    block.recogniser->width == Recogniser::Width::None)
                    continue;
                widths.push_back(block.recogniser->width);
                if (sizes.empty())
                    sizes.push_back(sizeOf(block.operands.front().value, block));
                sizes.push_back(sizeOf(m_sketch.flow.steps[step].node->outputs.front(), block));
            }
        }
        if (sizes.empty() || !sizes.front() || !sizes.back() || widths.front() != widths.back())
            return {};
        std::vector<int64_t> shown{*sizes.front()};
        const int64_t middle = sizes[sizes.size() - 2].value_or(shown.front());
        if (sizes.size() <= 4 && sizes.front() == sizes.back() && middle != shown.front())
            shown.push_back(middle);
        if (shown.back() != *sizes.back())
            shown.push_back(*sizes.back());
        const std::string numbers = numbersText(shown, " → ");
        return widths.front() == Recogniser::Width::Channels ? tr("%1 channels", numbers) : tr("%1 features", numbers);
    }

    /// Along the path that strides most, as in "2" or "2×1"; empty if none does.
    std::string stridesText() const
    {
        constexpr int64_t most = 1 << 20;
        std::vector<Ints> totals(m_steps.size());
        const auto area = [](const Ints& strides) {
            return std::accumulate(strides.begin(), strides.end(), 1.0, std::multiplies());
        };
        for (size_t i = 0; i < m_steps.size(); ++i) {
            const DataFlow::Step& step = m_sketch.flow.steps[m_steps[i]];
            for (const DataFlow::Source& operand : step.operands) {
                if (const auto source = std::ranges::lower_bound(m_steps, operand.step);
                    source != m_steps.end() && *source == operand.step)
                    totals[i] = std::ranges::max(totals[i], totals[source - m_steps.begin()], {}, area);
            }
            const Ints own = stridesOf(step);
            if (area(totals[i]) > most || (!own.empty() && !totals[i].empty() && own.size() != totals[i].size()))
                return {};
            totals[i].resize(std::max(totals[i].size(), own.size()), 1);
            std::ranges::transform(own, totals[i], totals[i].begin(), std::multiplies());
        }
        Ints strides = totals.empty() ? Ints() : std::ranges::max(totals, {}, area);
        if (std::ranges::adjacent_find(strides, std::not_equal_to()) == strides.end())
            strides.resize(std::min<size_t>(strides.size(), 1));
        return numbersText(strides, "×");
    }

    /// Whether one tensor of pictures or tokens enters; a mask or a cache beside it does not count.
    bool hasOneInput() const
    {
        std::set<ValueId> inputs;
        for (const size_t step : m_steps) {
            const std::vector<DataFlow::Source>& operands = m_sketch.flow.steps[step].operands;
            if (m_sketch.isLayer(step) && !operands.empty() && !operands.front().isFixed &&
                !std::ranges::binary_search(m_steps, operands.front().step))
                inputs.insert(operands.front().value);
        }
        return inputs.size() <= 1;
    }

    const Sketch& m_sketch;
    std::vector<size_t> m_steps;
    /// How many of each block's steps the group holds.
    std::unordered_map<size_t, size_t> m_shares;
    std::vector<Item> m_items;
    std::unordered_map<std::string, size_t> m_places;
    bool m_hasBlocks = false;
};

/// A layer that is one scope and a few nodes beside it goes by that scope.
std::string scopeNameOf(const Part& group)
{
    const auto isMost = [&](const Part& part) { return part.isGroup() && part.stepCount * 4 > group.stepCount * 3; };
    const auto most = std::ranges::find_if(group.parts, isMost);
    return group.kind == GroupKind::Block && group.block == noIndex && most != group.parts.end() ? most->name
                                                                                                 : group.name;
}

/// Of a repetition, from one of its usual layers.
GroupWords wordsForLayers(const Sketch& sketch, const Part& series)
{
    std::map<uint64_t, size_t> counts;
    for (const Part& layer : series.parts)
        ++counts[layer.structure];
    const Part& usual =
        *std::ranges::max_element(series.parts, {}, [&](const Part& layer) { return counts[layer.structure]; });
    GroupWords words = wordsFor(sketch, usual);
    const std::string stem = stemOf(scopeNameOf(usual));
    if (words.name == scopeNameOf(usual))
        words.name = stem;
    else
        words.byname = stem;
    if (words.name.find(", ") != std::string::npos)
        words.name = '(' + words.name + ')';
    return words;
}

} // namespace

std::string shortNameOf(const OpId& op)
{
    constexpr std::string_view tail = "alization";
    const std::string& name = op.name;
    return name.substr(0, name.size() - (name.ends_with(tail) && name != tail ? tail.size() : 0));
}

GroupWords wordsFor(const Sketch& sketch, const Part& group)
{
    if (group.kind == GroupKind::Repeat)
        return wordsForLayers(sketch, group);
    const Contents contents(sketch, group);
    const std::string sizes = contents.sizesText();
    const std::string name = scopeNameOf(group);
    if (group.block == noIndex && name.empty() && group.kind != GroupKind::Assert) {
        const std::string main = contents.itemsText(sizes.empty() ? 3 : 2);
        if (constexpr size_t longestName = 52; main.size() + sizes.size() > longestName && !sizes.empty())
            return {main, {}, std::string(trimmed(sizes, ", "))};
        std::string more = contents.hasBlocks() ? contents.itemsText(4) : "";
        if (more == main)
            more = Contents(sketch, group, true).itemsText(4);
        return {contents.isEmpty() ? tr("Shapes and constants") : main + sizes, {}, more == main ? "" : more};
    }
    const std::string said = contents.hasBlocks() || !sizes.empty() ? contents.itemsText(3) + sizes : "";
    if (group.block == noIndex)
        return {name, {}, said};
    return {titleOf(sketch, sketch.blocks[group.block]), group.name, said};
}

std::string mainWorkOf(const Sketch& sketch, const Part& group)
{
    return Contents(sketch, group).itemsText(3);
}

} // namespace opscope
