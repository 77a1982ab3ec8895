#pragma once

#include "views/common/job_lane.h"
#include "views/graph/paint/highlights.h"
#include "views/graph/scene/focus.h"
#include "views/graph/scene/scene_maker.h"
#include "views/session.h"

class QMenu;

namespace opscope {

class InputSet;

struct GraphState {
    /// Follows the session's stage and path a moment later. Null until the model's first one is laid out.
    std::shared_ptr<const Scene> scene{};
    /// What `scene` shows. The focus is null for a whole graph.
    std::shared_ptr<const Stage> stage{};
    GraphPath path{};
    std::shared_ptr<const Focus> focus{};
    /// Why it was made: to open or close this group, or to bring the selection into view.
    GroupKey folded{};
    bool reveals = false;

    Highlights highlights{};
    /// Null for colours by op family.
    std::shared_ptr<const Measure> colouring{};
};

/// How the session's graph is drawn.
class GraphControl : public QObject {
    Q_OBJECT

public:
    explicit GraphControl(Session& session);

    const GraphState& state() const { return m_state; }

    /// A group stays as it is set, at every step.
    void setOpen(const GroupKey& group, bool isOpen);
    /// Shows a layer of a repetition.
    void pickLayer(const GroupKey& layer);
    /// Of every graph of the model that has been shown.
    const Folding& groups() const { return m_folding; }
    /// Keys that the model does not have do no harm. Groups that are not named open as they do at first.
    void setGroups(Folding groups);
    /// The name of the group that the selected nodes make up, or else their number.
    QString selectionTitle() const;
    /// Of the graph on show.
    void changeGroups(SceneRequest::Change change);
    /// Null for the whole graph. A focus ends when another graph is shown, or something outside it is revealed.
    void setFocus(std::shared_ptr<const Focus> focus);
    void focusOnSelection(Focus::Kind kind);
    /// How much a first view may show, in units of the scene.
    void setRoom(QSizeF room) { m_room = room; }

    /// As last asked for. A new model keeps the direction.
    const Look& look() const { return m_look; }
    void setLook(const Look& look);
    /// Once any input has been set, labels show the sizes that follow from the inputs.
    void takeInputs(const InputSet& inputs);
    /// For any thread. Null while no model is open.
    const std::shared_ptr<SceneMaker>& maker() const { return m_maker; }

    void setHighlights(const Highlights& highlights);
    /// A measure of a run is replaced by the next run's that has its key.
    void setColouring(std::shared_ptr<const Measure> measure);
    /// The choice of colourings, for the graph page to offer as well. Null until a panel has set it.
    QMenu* colourMenu() const { return m_colourMenu; }
    void setColourMenu(QMenu* menu) { m_colourMenu = menu; }

    /// Makes ready to draw a stage that is likely to come next.
    void expect(const std::shared_ptr<const Stage>& stage);

    /// The whole scene, with its groups as they are.
    void exportPicture(const QString& path);
    /// The selected nodes alone, with every group open.
    void exportSelection(const QString& path);

signals:
    void sceneChanged();
    /// The scene already shows the selection, which should be brought into view.
    void revealWanted();
    void lookChanged();
    void highlightsChanged();
    void colouringChanged();

private:
    /// What has been asked for since the last scene.
    struct Wishes {
        SceneRequest::Change change = SceneRequest::Change::None;
        GroupKey folded{};
        bool reveals = false;
        GroupKey picked{};
    };

    void startAfresh();
    void followView();
    void followRun();
    void reveal();
    Folding& folding() { return m_focus ? m_focusFolding : m_folding; }
    void layOut();
    void adopt(GraphState made, SceneRequest request);
    void exportScene(const QString& path, std::function<std::shared_ptr<const Scene>()> make);

    Session& m_session;
    GraphState m_state;
    std::shared_ptr<SceneMaker> m_maker;
    Wishes m_wishes;
    QSizeF m_room = SceneRequest().room;
    Look m_look;
    std::map<ValueId, Shape> m_shapes;
    Folding m_folding;
    /// The focus that is wanted. It has groups of its own open, and leaves the whole graph's as they were.
    std::shared_ptr<const Focus> m_focus;
    Folding m_focusFolding;
    /// Of the state's focus and stage.
    std::shared_ptr<const Excerpt> m_excerpt;
    QMenu* m_colourMenu = nullptr;
    std::weak_ptr<const Stage> m_expected;
    JobLane m_lane;
    JobLane m_preparing;
};

} // namespace opscope
