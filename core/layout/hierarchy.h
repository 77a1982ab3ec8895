#pragma once

#include "core/layout/diagram.h"
#include "core/layout/grouping.h"

namespace opscope {

/// A diagram with its boxes in nested groups, each a small graph of its own. Apart from the layers that repetitions
/// show, nothing here depends on which groups are open, so opening one costs only what it shows.
struct Hierarchy {
    /// A link that spans more ranks of a group than this is a stub.
    static constexpr int longestLink = 40;

    /// A box or a group. The first items are the diagram's boxes; then comes the whole graph, and each group after the
    /// one that holds it.
    struct Item {
        size_t parent = noIndex;
        /// Its place among its parent's children.
        size_t place = 0;
        /// A first guess; see PlacementRequest::Box.
        int rank = 0;
        size_t row = noIndex;
    };

    struct Group {
        GroupKey key;
        GroupKind kind;
        GroupWords words;
        std::string scope;
        int depth = 0;
        size_t boxCount = 0;
        int rankCount = 0;
        std::vector<size_t> children{};
        std::vector<size_t> wires{};
        /// Of a repetition, its layers in order, whether they are on show or in a rest.
        std::vector<size_t> layers{};
        /// Of a layer: its repetition, whether it is on show, and whether its structure is not that of most others.
        size_t series = noIndex;
        bool isPicked = false;
        bool differs = false;
    };

    /// The stretch of a link that lies in one group. Links of one value share a wire where they pass a border together.
    struct Wire {
        /// The first link that takes it.
        size_t link;
        /// Children of the group, or noIndex for its border.
        size_t from;
        size_t to;
        /// The wire that it continues; noIndex at the box that the link comes from.
        size_t previous;
        /// The most that any of its links has.
        int weight = 0;
    };

    Diagram diagram;
    std::vector<Item> items;
    std::vector<Group> groups;
    std::vector<Wire> wires;
    /// The links that have no wires, and are named at both their ends instead.
    std::vector<size_t> stubs;
    /// As in Grouping, unless this is a small excerpt.
    bool isLarge = false;

    size_t root() const { return diagram.boxes.size(); }
    bool isGroup(size_t item) const { return item >= root(); }
    const Group& group(size_t item) const { return groups[item - root()]; }
    Group& group(size_t item) { return groups[item - root()]; }
    /// The boxes in an item, at any depth.
    std::vector<size_t> boxesIn(size_t item) const;
    /// How much it matters that a link is short and straight.
    int weightOf(const Diagram::Link& link) const;
    /// The family of ports at either end of a link, or noIndex. Its links pass the border of a group as one line.
    size_t bundleOf(const Diagram::Link& link) const;
    /// Whether makeHierarchy() would put the same layers on show for this folding.
    bool suits(const Folding& folding) const;
};

/// A repetition shows the layers that are open or, if none is, a usual one. Without a folding it shows them all.
Hierarchy makeHierarchy(const Model& model, const Facts& facts, Diagram diagram, const Grouping& grouping,
                        const Folding* folding = nullptr);

/// The second half of makeHierarchy(): gives the items their ranks, and the links their wires.
void wireHierarchy(Hierarchy& hierarchy);

} // namespace opscope
