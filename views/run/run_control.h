#pragma once

#include "views/run/evaluation.h"
#include "views/run/input_settings.h"

#include <QObject>

namespace opscope {

class Debugger;

struct RunState {
    InputSettings inputs{};
    uint64_t seed = 0;
    /// Of the present selection, step and inputs, or null.
    std::shared_ptr<const Evaluation> evaluation{};
};

/// The inputs of the session's model, and what running it on them gives.
class RunControl : public QObject {
    Q_OBJECT

public:
    /// Is told why a value could not be given, or an empty text if it could.
    using Answer = std::function<void(const QString& problem)>;

    virtual const RunState& state() const = 0;
    /// Gives the present inputs, samples included and overrides not, for the model as it was opened. It may be called
    /// on a worker.
    virtual std::function<Feeds()> feedMaker() const = 0;
    virtual Debugger& debugger() = 0;

    /// Gives data to an input, or overrides any value of the present step. Without `answer`, the session is told of a
    /// failure.
    virtual void setInput(ValueId value, const InputRequest& request, const Answer& answer = {}) = 0;
    /// Returns these values to their defaults or samples, or to what the model computes.
    virtual void resetInputs(const std::vector<ValueId>& values) = 0;
    /// Resizes every sample and constant that has this open dimension.
    virtual void setDimension(const std::string& name, int64_t size) = 0;
    /// One file for one input or, with ValueId::None, an .npz or a folder for all.
    virtual void loadInputs(ValueId input, const QString& path) = 0;
    /// Takes a file that was dropped on the window; false if it holds no tensors, going by its name.
    virtual bool offerFile(const QString& path) = 0;
    /// Draws samples from this seed, for all inputs or only for those that were given no values. Overrides stay.
    virtual void useSamples(uint64_t seed, bool keepsGiven) = 0;

    /// Evaluates the selection or, if there is none, runs the model.
    virtual void evaluate() = 0;
    /// As CSV or, unless the name says so, as .npy.
    virtual void saveTensor(const Tensor& tensor, const QString& path) = 0;

signals:
    void inputsChanged();
    void evaluationChanged();
    /// The user must say how a file is to be read and, if `input` is absent, for which input.
    void fileNeedsChoice(std::optional<opscope::ValueId> input, const QString& path);
};

} // namespace opscope
