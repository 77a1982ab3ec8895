#pragma once

#include "core/analysis/blocks/data_flow.h"

#include <list>
#include <span>

namespace opscope {

/// Says how to know a block by its wiring. The dialects list them.
struct Recogniser {
    /// Which sizes say most about a block.
    enum class Width : uint8_t { None, Channels, Features };

    /// What later patterns call it. A fused op of that name is the same to them.
    std::string name;
    /// For the user.
    std::string title;
    Category category;
    /// Tried in turn; see Pattern. The first input is the block's main one.
    std::vector<std::string_view> patterns;
    Width width = Width::None;
    /// A further test, on the facts of the pattern's variables by name.
    bool (*holds)(const std::function<const Fact&(std::string_view)>& factOf) = nullptr;
};

struct Block {
    /// Null for the steps that work on one input of the graph alone, before it meets a layer or another input.
    const Recogniser* recogniser;
    /// Of the data flow, in order. The last makes its output.
    std::vector<size_t> steps;
    /// What its pattern's inputs stand for.
    std::vector<DataFlow::Source> operands;
    /// The block that holds it, or noIndex.
    size_t parent = noIndex;
};

/// Each after those that it holds. Two blocks never overlap otherwise, and what is made inside one is read only there,
/// apart from the outputs of its pattern.
/// Those that are `given` come first, and must not overlap.
std::vector<Block> findBlocks(const DataFlow& flow, const Facts& facts, std::vector<Block> given = {});

/// The matches of a user's rules, as far as they can be blocks. `names` gets their recognisers, and must outlive them.
std::vector<Block> blocksOfRules(const Model& model, const Facts& facts, const DataFlow& flow,
                                 const std::vector<PatternRule>& rules, std::list<Recogniser>& names);

} // namespace opscope
