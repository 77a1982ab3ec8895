#pragma once

#include "views/run/evaluation.h"

#include <QObject>

namespace opscope {

/// What the user has said about one fed value. With nothing set, it gets a seeded sample.
struct InputSetting {
    /// For a sample.
    std::optional<Shape> shape{};
    Data data{};
    /// Where `data` came from: a file's name, or the text that was typed.
    QString source{};
};

struct RunState {
    std::map<ValueId, InputSetting> inputs{};
    uint64_t seed = 0;
    /// Of the present selection, step and inputs, or null.
    std::shared_ptr<const Evaluation> evaluation{};
};

/// The inputs of the session's model, and what running it on them gives.
class RunControl : public QObject {
    Q_OBJECT

public:
    virtual const RunState& state() const = 0;
    /// Gives the present inputs, samples included, for the model as it was opened. It may be called on a worker.
    virtual std::function<Feeds()> feedMaker() const = 0;

    virtual void setInput(ValueId input, const InputSetting& setting) = 0;
    virtual void parseInput(ValueId input, const QString& literal) = 0;
    /// One file for one input or, with ValueId::None, an .npz or a folder for all.
    virtual void loadInputs(ValueId input, const QString& path) = 0;
    /// Forgets what was given, and draws samples from this seed.
    virtual void useSamples(uint64_t seed) = 0;

    /// Evaluates the selection or, if there is none, the model's outputs.
    virtual void evaluate() = 0;
    virtual void saveTensor(const Tensor& tensor, const QString& path) = 0;

signals:
    void inputsChanged();
    void evaluationChanged();
};

} // namespace opscope
