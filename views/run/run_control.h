#pragma once

#include "core/session/input_set.h"
#include "views/run/debugger.h"
#include "views/run/evaluation.h"

#include <QObject>

namespace opscope {

struct RunState {
    InputSet inputs{};
    /// The paths of the samples of the inputs' data set, if they have one, and which they hold.
    std::vector<std::string> samples{};
    size_t sample = 0;
    /// Of the present selection, step and inputs, or null.
    std::shared_ptr<const Evaluation> evaluation{};
};

/// The inputs of the session's model, and what running it on them gives.
class RunControl : public QObject {
    Q_OBJECT

public:
    /// Is told why a value could not be given, or an empty text if it could.
    using Answer = std::function<void(const QString& problem)>;

    explicit RunControl(Session& session);

    const RunState& state() const { return m_state; }
    Debugger& debugger() { return m_debugger; }

    /// See InputSet::follow().
    void followEdits(const std::shared_ptr<const Model>& edited);

    /// Gives data to an input, or overrides any value of the present step. Without `answer`, the session is told of a
    /// failure.
    void setInput(ValueId value, const InputRequest& request, const Answer& answer = {});
    /// Returns these values to their defaults or samples, or to what the model computes.
    void resetInputs(const std::vector<ValueId>& values);
    /// Resizes every sample and constant that has this open dimension.
    void setDimension(const std::string& name, int64_t size);
    /// One file for one input or, with ValueId::None, an .npz or a folder for all.
    void loadInputs(ValueId input, const QString& path);
    /// See ModelSession::readText().
    void loadText(const QString& text, const QString& tokenizer, const std::string& python);
    /// Whether the user should say how the file is to be read.
    bool needsOptions(ValueId input, const QString& path) const;
    /// Takes a file that was dropped on the window; false if it holds no tensors, going by its name.
    bool offerFile(const QString& path);
    /// Draws samples from this seed, for all inputs or only for those that were given no values. Overrides stay.
    void useSamples(uint64_t seed, bool keepsGiven);

    /// Moves the inputs to another sample of their data set. That emits inputsChanged() alone.
    void showSample(size_t index);

    /// Runs the model, moves the inputs on as opscope::nextTurn() does, and evaluates again.
    void nextTurn();
    /// Returns to the inputs as they were before the first turn; or, if those are not known, drops what was fed back.
    void firstTurn();
    bool hasTakenTurns() const;

    /// Evaluates the selection or, if there is none, runs the model.
    void evaluate() { m_debugger.evaluate(); }
    /// As CSV or, unless the name says so, as .npy.
    void saveTensor(const Tensor& tensor, const QString& path);

signals:
    /// Inputs were changed at the user's wish. inputsChanged() is emitted too.
    void inputsSet();
    void inputsChanged();
    void evaluationChanged();
    /// The user must say how a file is to be read and, if `input` is absent, for which input.
    void fileNeedsChoice(std::optional<opscope::ValueId> input, const QString& path);

private:
    void adopt(const InputSettings& settings, std::vector<std::string> notes);

    Session& m_session;
    RunState m_state;
    std::optional<InputSet> m_firstInputs;
    Debugger m_debugger;
    JobLane m_reading{JobLane::Policy::Queue};
};

} // namespace opscope
