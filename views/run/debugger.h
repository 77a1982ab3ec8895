#pragma once

#include "views/common/job_lane.h"
#include "views/run/evaluation.h"
#include "views/session.h"

namespace opscope {

struct DebugState {
    /// The last run of the whole model, on the present step and inputs; or null.
    std::shared_ptr<const RunTrace> trace{};
    /// The number of the place that has just been executed, while stepping.
    std::optional<int64_t> paused{};
    /// The last search for NaNs or infinities, and which of its origins is on show.
    std::shared_ptr<const NonFiniteReport> search{};
    std::optional<size_t> origin{};
};

/// Runs the session's model: a selection with its ancestors, or all of it. A whole run is recorded, so that a step only
/// moves through the recording, and any node can then be looked at without running again.
class Debugger : public QObject {
    Q_OBJECT

public:
    enum class Step : uint8_t { Into, Over, Out, Back };

    Debugger(Session& session, RunControl& inputs);

    const DebugState& state() const { return m_state; }
    bool hasBreakpoint(NodeId node) const;

    /// Evaluates the selection or, if there is none, runs the model from its start.
    void evaluate();
    /// Whether to evaluate whenever the selection, the step or an input changes.
    void setAutomatic(bool isAutomatic);
    /// Runs the model unless it has been, and leaves the selection where it is.
    void measure();

    /// Goes to the next breakpoint or else to the end, which is the failing node if there is one.
    void resume();
    void step(Step step);
    void pauseAt(int64_t number);
    /// Shows a place of the recording, and leaves the paused one as it is.
    void showPlace(int64_t number);
    /// Drops the recording, and all other values that were kept.
    void stop();
    /// For when the step that a command waits for will not come.
    void dropWaitingCommand() { m_commandForNextStage = {}; }
    void toggleBreakpoint(NodeId node);
    void clearBreakpoints();

    /// Runs the model, and lands on the first origin.
    void search(NonFinite sought);
    void showOrigin(size_t index);

signals:
    void changed();
    /// Null when the last evaluation no longer holds.
    void evaluated(const std::shared_ptr<const opscope::Evaluation>& evaluation);
    /// The user asked for the values that `evaluated` has just brought.
    void valuesWanted();

private:
    /// Returns false, and has `command` called later, if another step of the conversion is on its way.
    bool isReady(const std::function<void()>& command);
    void record(TraceOptions options, const std::function<void()>& then);
    /// Calls `then` once there is a recording, which must reach the end unless `mayBeCutShort`.
    void withTrace(bool mayBeCutShort, const std::function<void()>& then);
    void deliver(bool isAsked, const std::function<Evaluation()>& work);

    void followSelection();
    void evaluateSelection(bool isAsked);
    void probeSelection(bool isAsked);
    /// The node whose values hold the selection's; None for a weight or an input of the model.
    NodeId subject() const;
    /// The place of that node that is most likely meant; null if it has none.
    const RunPlace* placeOfSelection() const;
    void show(const RunPlace& place, bool isAsked, const std::optional<NonFiniteOrigin>& origin = {});
    void land(const RunPlace& place, const std::optional<NonFiniteOrigin>& origin = {});
    void finish();
    void forgetRun();
    void publish();

    Session& m_session;
    RunControl& m_inputs;
    DebugState m_state;
    std::vector<std::shared_ptr<const Measure>> m_measures;
    /// As they were when they were set; each is looked for anew at every step of the conversion.
    std::vector<std::shared_ptr<const Node>> m_breakpoints;
    /// Of the present stage; made when first needed, and used by the lane alone.
    std::shared_ptr<ValueCache> m_cache;
    /// The place that the debugger last went to. Other nodes are shown in its iteration.
    std::optional<RunPlace> m_visited;
    bool m_isAutomatic = false;
    /// While the debugger itself moves the selection.
    bool m_isLanding = false;
    std::function<void()> m_commandForNextStage;
    /// Recording goes on while the selection changes; an evaluation does not.
    JobLane m_recording;
    JobLane m_evaluating;
};

} // namespace opscope
