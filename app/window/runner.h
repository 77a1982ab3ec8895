#pragma once

#include "views/common/job_lane.h"
#include "views/run/run_control.h"
#include "views/session.h"

namespace opscope {

/// Carries out the commands of RunControl, some of which read and write files.
class Runner : public RunControl {
    Q_OBJECT

public:
    explicit Runner(Session& session);

    const RunState& state() const override { return m_state; }
    std::function<Feeds()> feedMaker() const override;
    void setInput(ValueId input, const InputSetting& setting) override;
    void parseInput(ValueId input, const QString& literal) override;
    void loadInputs(ValueId input, const QString& path) override;
    void useSamples(uint64_t seed) override;
    void evaluate() override;
    void saveTensor(const Tensor& tensor, const QString& path) override;

private:
    void forgetEvaluation();
    void adoptInputs(const Feeds& feeds, const QString& source);
    void takeInputs();

    Session& m_session;
    RunState m_state;
    /// Of the present stage; made when first needed, and used by the evaluating lane alone.
    std::shared_ptr<ValueCache> m_cache;
    bool m_evaluatesNextStage = false;
    JobLane m_evaluating;
    JobLane m_reading{JobLane::Policy::Queue};
};

} // namespace opscope
