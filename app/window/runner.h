#pragma once

#include "views/run/debugger.h"

namespace opscope {

/// Carries out the commands of RunControl, some of which read and write files.
class Runner : public RunControl {
    Q_OBJECT

public:
    explicit Runner(Session& session);

    const RunState& state() const override { return m_state; }
    std::function<Feeds()> feedMaker() const override;
    Debugger& debugger() override { return m_debugger; }
    void setInput(ValueId value, const InputRequest& request, const Answer& answer) override;
    void resetInputs(const std::vector<ValueId>& values) override;
    void setDimension(const std::string& name, int64_t size) override;
    void loadInputs(ValueId input, const QString& path) override;
    bool offerFile(const QString& path) override;
    void useSamples(uint64_t seed, bool keepsGiven) override;
    void evaluate() override { m_debugger.evaluate(); }
    void saveTensor(const Tensor& tensor, const QString& path) override;

private:
    void adopt(const InputSettings& settings, const std::vector<std::string>& notes);
    void resizeSamples(const DimensionSizes& sizes);
    void resize(ValueId input, const Shape& shape);
    /// Gives the samples the shapes that the user's edits have given their inputs, so that they serve at every step.
    void followEdits();
    void takeInputs();

    Session& m_session;
    RunState m_state;
    std::weak_ptr<const Conversion> m_followed;
    Debugger m_debugger;
    JobLane m_reading{JobLane::Policy::Queue};
};

} // namespace opscope
