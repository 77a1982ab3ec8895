#pragma once

#include "views/graph/scene/box_writer.h"

namespace opscope {

/// Lays out a survey with some of its groups open. Asking again with other groups reuses the boxes that it has written.
class SceneBuilder {
public:
    SceneBuilder(const Stage& stage, std::shared_ptr<const Survey> survey, PlacementCache& placements, Look look = {},
                 std::shared_ptr<const Facts> sizes = nullptr);

    /// `isOpen` has an entry for each group of the hierarchy. The size is infinite where Graphviz fails.
    QSizeF sizeWith(const std::vector<bool>& isOpen);
    /// This uses the builder up.
    Scene build(const std::vector<bool>& isOpen);

private:
    struct Written {
        std::vector<size_t> stubs;
        Scene::Box box;
    };

    Arrangement arrangeWith(const std::vector<bool>& isOpen);
    void findVisible(const std::vector<bool>& isOpen);
    void findStubs();
    Scene::Box& boxOf(size_t item);
    Scene::Box& frameOf(size_t group);
    void addBoxes(Scene& scene, const Arrangement& arrangement, const std::vector<bool>& isOpen);
    void addLines(Scene& scene, Arrangement& arrangement) const;

    const std::shared_ptr<const Survey> m_survey;
    const Hierarchy& m_hierarchy;
    PlacementCache& m_placements;
    const Look m_look;
    const std::shared_ptr<const Facts> m_sizes;
    const BoxWriter m_writer;
    std::unordered_map<size_t, Written> m_boxes;
    std::unordered_map<size_t, Scene::Box> m_frames;
    /// For each item, itself or the closed group that hides it.
    std::vector<size_t> m_visible;
    /// The stubs that show, and those at each item.
    std::vector<size_t> m_stubs;
    std::unordered_map<size_t, std::vector<size_t>> m_stubsAt;
};

} // namespace opscope
