#pragma once

#include "core/rewrite/conversion.h"
#include "views/common/job_lane.h"
#include "views/session.h"

#include <QPoint>

namespace opscope {

class InputSet;
class PendingStage;
struct Story;
struct Verification;

struct ConversionState {
    /// The mappings in force, which the stage has a moment later. They outlive a model, as the next often has the same
    /// ops.
    Registry registry{};
    /// Those last asked for. While `isConverting`, `history` is still that of earlier ones.
    ConversionOptions options{};
    /// Null until it has been computed.
    std::shared_ptr<const Conversion> history{};
    /// Of `history`.
    std::shared_ptr<const Story> story{};
    bool isConverting = false;
    /// The position last asked for, which the stage reaches a moment later.
    size_t wantedPosition = 0;
    /// Of `history` on the present inputs, or null.
    std::shared_ptr<const Verification> verification{};
};

/// Converts the session's model, and moves the session through the conversion.
class ConversionControl : public QObject {
    Q_OBJECT

public:
    explicit ConversionControl(Session& session);

    const ConversionState& state() const { return m_state; }
    /// Whether another stage is on its way.
    bool isMoving() const { return m_moving.isBusy() || (m_state.isConverting && m_state.history); }
    /// Tells one set of mappings from the next.
    uint64_t registryChanges() const { return m_registryChanges; }

    /// Goes to the end of these steps, marks what they have changed, and then reveals `shown` unless it is empty.
    void goToStep(const StepRange& range, const Selection& shown = {});

    /// These return to the original model and convert it again.
    void setRegistry(const Registry& registry);
    void mapOp(const OpId& from, const OpId& as);

    /// These convert again, and stay at the same place as far as it still exists. If that fails, nothing changes.
    void setOptions(const ConversionOptions& options);
    /// The same as something that can be undone; `title` names it.
    void changeOptions(const QString& title, const ConversionOptions& options);
    void skipRewrite(size_t step);
    /// Makes an edit of the present stage, and goes to its step. `answer` hears why it is refused, or an empty text
    /// if it is taken; without one, the session tells.
    void edit(const QString& title, const UserEdit& edit, const EditSubject& subject,
              const std::function<void(const QString&)>& answer = {});

    /// Empty if there is nothing to undo or redo.
    QString undoTitle() const { return m_changes.done.empty() ? QString() : m_changes.done.back().title; }
    QString redoTitle() const { return m_changes.undone.empty() ? QString() : m_changes.undone.back().title; }
    void undo() { moveChange(m_changes.done, m_changes.undone); }
    void redo() { moveChange(m_changes.undone, m_changes.done); }

    void verify();
    /// findBadStep(), once the conversion that is under way is there.
    void verifyNext() { m_verifiesNext = true; }
    /// Verifies if need be, and goes to the first bad step.
    void findBadStep();
    /// Forgets what held for the old inputs, and converts again if these state other ranks.
    void takeInputs(const InputSet& inputs);

signals:
    void changed();
    /// The history is new; see ModelSession::withEditedInputs().
    void inputsEdited(const std::shared_ptr<const opscope::Model>& edited);
    /// This stage is likely to be asked for next.
    void stageExpected(const std::shared_ptr<const opscope::Stage>& stage);
    /// The stage is that of a bad step, which was asked for.
    void badStepFound();
    /// A panel asks for the mapping editor, to define this op.
    void mappingWanted(const opscope::OpId& op);
    /// A panel asks for the dialog that changes this attribute of the selected node.
    void attributeEditWanted(const QString& name);
    /// The user has dragged a value to a node or an output, which is at this point of the screen.
    void wireWanted(const opscope::Selection& source, const opscope::Selection& target, QPoint onScreen);

private:
    /// Where to go in a new history. Runs on a worker.
    using Landing = std::function<StepRange(const Conversion&)>;

    struct Change {
        QString title;
        /// Those on the other side of the change.
        ConversionOptions options;
    };

    struct Changes {
        std::vector<Change> done;
        std::vector<Change> undone;
    };

    void takeModel();
    void move(const StepRange& range);
    void expect(size_t position);
    void expectNothing();
    void restart();
    Landing samePlace() const;
    void record(const QString& title, const ConversionOptions& options);
    void moveChange(std::vector<Change>& from, std::vector<Change>& to);
    void convertAgain(const Landing& landing);
    void forgetVerification();
    void reportVerification(bool goesToBadStep);
    void startVerification(bool goesToBadStep);

    Session& m_session;
    ConversionState m_state;
    uint64_t m_registryChanges = 0;
    /// What was last converted, and with which ranks.
    std::weak_ptr<const Model> m_converted;
    std::map<ValueId, size_t> m_ranks;
    /// Whether the stage is still that of mappings that have since changed.
    bool m_isRestarting = false;
    /// Asked for while another stage was being made. That one is shown first, so that scrubbing shows something.
    std::optional<StepRange> m_nextMove;
    /// One more step in the direction of the last, which is made while the user looks at this one.
    std::shared_ptr<PendingStage> m_expected;
    Selection m_toReveal;
    bool m_announcesBadStep = false;
    bool m_verifiesNext = false;
    Changes m_changes;
    /// What to return to if a conversion fails.
    std::pair<ConversionOptions, Changes> m_settled;

    JobLane m_moving;
    JobLane m_expecting;
    JobLane m_placing{JobLane::Policy::Queue};
    JobLane m_verifying;
    JobLane m_converting;
};

} // namespace opscope
