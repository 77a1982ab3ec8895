#pragma once

#include "views/graph/scene/scene.h"

namespace opscope {

/// What one graph of one stage has to show, whichever of its groups are open.
struct Survey {
    struct Op {
        QString title;
        Category category;
        /// Empty where the title says it, or it goes without saying.
        QString domain;
    };

    /// Of a box of the diagram.
    struct Entry {
        /// noIndex if it is no node.
        size_t op = noIndex;
        /// With the changes to what it shows inside.
        Marks marks{};
        bool isSideRoot = false;
    };

    GraphId graph;
    Hierarchy hierarchy;
    /// As in Grouping.
    std::unordered_map<GraphId, std::string> bodies;
    std::vector<Op> ops{};
    std::vector<Entry> entries{};
};

/// `folding` is as for makeHierarchy().
Survey makeSurvey(const Stage& stage, Diagram diagram, const Grouping& grouping, const Folding* folding);

/// As in "Transformer layer × 30".
std::string titleOf(const Hierarchy& hierarchy, size_t group);

/// The box of a group, with its summary and the marks of all that is in it, but not yet measured.
Scene::Box summarise(const Stage& stage, const Survey& survey, size_t group);

/// What is known of the tensor that a value is, or that it is the handle of.
const Fact& storedFact(const Stage& stage, ValueId value);

} // namespace opscope
