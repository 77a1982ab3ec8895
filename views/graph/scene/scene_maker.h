#pragma once

#include "views/graph/scene/scene.h"

#include <QSizeF>

#include <mutex>

namespace opscope {

struct Survey;

struct SceneRequest {
    /// What happens to groups, over and above `folding`.
    enum class Change : uint8_t { None, OpenAll, CloseAll, OpenAsserts, CloseAsserts };

    GraphId graph = GraphId::None;
    /// Null for the whole graph.
    std::shared_ptr<const Excerpt> excerpt{};
    Folding folding{};
    Change change = Change::None;
    /// The groups round this are opened.
    Selection revealed{};
    /// Groups on which nobody has decided are opened as long as the scene stays within this size.
    QSizeF room{1000, 1150};
    Look look{};
    /// A layer to be shown in place of the one that its repetition shows, with the same groups open.
    GroupKey picked{};
    /// Of the inputs, for labels with real sizes; empty for labels that hold for any input.
    std::map<ValueId, Shape> shapes{};
};

/// Makes the scenes of one opened model at any step of its conversion, and keeps what they have in common.
/// For any thread; calls take turns.
class SceneMaker {
public:
    /// The groups are those of `original`, which is the model as it was opened.
    explicit SceneMaker(std::shared_ptr<const Stage> original) : m_original(std::move(original)) {}

    /// Leaves in `request.folding` what was decided on the way.
    Scene make(const std::shared_ptr<const Stage>& stage, SceneRequest& request);

    /// Does ahead of time what takes longest in making such a scene.
    void prepare(const std::shared_ptr<const Stage>& stage, const SceneRequest& request);

    /// It lives as long as the maker.
    const Grouping& grouping();
    bool hasRulesOf(const Stage& stage) const;

private:
    struct Surveyed {
        std::shared_ptr<const Survey> survey{};
        std::weak_ptr<const Stage> stage{};
        std::shared_ptr<const Excerpt> excerpt{};
        bool foldsPlumbing = false;
        std::map<ValueId, Shape> shapes{};
        std::shared_ptr<const Facts> sizes{};

        bool isOf(const std::shared_ptr<const Stage>& wanted, const SceneRequest& request) const;
    };

    Surveyed survey(const std::shared_ptr<const Stage>& stage, const SceneRequest& request);

    std::mutex m_mutex;
    const std::shared_ptr<const Stage> m_original;
    std::mutex m_groupingMutex;
    std::optional<Grouping> m_grouping;
    PlacementCache m_placements;
    Surveyed m_last;
    Surveyed m_prepared;
};

} // namespace opscope
