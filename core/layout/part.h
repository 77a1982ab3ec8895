#pragma once

// What the steps of makeGrouping() hand to each other.

#include "core/analysis/blocks/blocks.h"
#include "core/layout/diagram.h"
#include "core/layout/grouping.h"

namespace opscope {

/// One graph, as its grouping sees it.
struct Sketch {
    const Model& model;
    const Facts& facts;
    Diagram diagram;
    DataFlow flow{};
    std::vector<Block> blocks{};
    std::list<Recogniser> ruleNames{};
    /// noIndex for plumbing.
    std::vector<size_t> stepOfBox{};
    std::vector<size_t> boxOfStep{};
    /// The innermost, or noIndex.
    std::vector<size_t> blockOfStep{};
    /// See Grouping::large.
    bool isLarge = false;

    /// An op of that category, or the lookup that an embedding is.
    bool isLayer(size_t step) const;
};

Sketch makeSketch(const Model& model, const Facts& facts, GraphId graph, const std::vector<PatternRule>& rules);

/// A box or a group.
struct Part {
    /// noIndex for a group.
    size_t box = noIndex;
    GroupKind kind = GroupKind::Scope;
    /// Of a box, the scope that was too small to become a group. Empty for a group that is no scope.
    std::string name{};
    std::string scope{};
    std::vector<Part> parts{};
    /// The block that it is, or noIndex.
    size_t block = noIndex;

    // Sums over its boxes.
    size_t boxCount = 1;
    size_t stepCount = 0;
    size_t layerCount = 0;
    size_t stridedCount = 0;
    uint64_t structure = 0;

    /// How many of the parts up to this one are read by later ones.
    size_t crossings = 0;
    /// How many places later its first reader comes; 0 if none does.
    size_t reach = 0;

    bool isGroup() const { return box == noIndex; }
    /// At any depth.
    std::vector<size_t> boxes() const;
    /// Makes the sums from its parts'.
    void addUp();
};

/// Takes the parts, which follow each other, into a new group.
Part gather(std::span<Part> parts, GroupKind kind);

/// Where the data of a convolution or a pool has its channels: 1 or -1.
int channelAxisOf(const Node& node);

/// By how much a node's window moves along each axis of a picture; empty unless that makes the picture smaller.
Ints stridesOf(const DataFlow::Step& step);

} // namespace opscope
