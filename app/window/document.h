#pragma once

#include "app/window/job_lane.h"
#include "views/session.h"

#include <array>

namespace opscope {

/// The open model. It carries out the session's commands, with all slow work in background lanes.
class Document : public Session {
    Q_OBJECT

public:
    Document();

    /// The present model stays until `load`, which runs on a worker, has succeeded.
    void open(const QString& name, std::function<Model()> load);
    void openFile(const QString& path);
    /// Writes the conversion's result, whatever the current step.
    void exportOnnx(const QString& path);
    void exportPicture(const QString& path);

    std::array<JobLane*, 6> lanes()
    {
        return {&m_opening, &m_viewing, &m_evaluating, &m_reading, &m_writing, &m_converting};
    }
    bool isBusy();

    const SessionState& state() const override { return m_state; }
    void select(const Selection& selection) override;
    void reveal(const Selection& selection) override;
    void showGraph(const GraphPath& path) override;
    void setHighlights(const Highlights& highlights) override;
    void goToStep(size_t position, size_t markedFrom) override;
    void setConversionOptions(const ConversionOptions& options) override;
    void setRegistry(const Registry& registry) override;
    void setInput(ValueId input, const InputSetting& setting) override;
    void parseInput(ValueId input, const QString& literal) override;
    void loadInputs(ValueId input, const QString& path) override;
    void useSamples(uint64_t seed) override;
    void evaluate() override;
    void saveTensor(const Tensor& tensor, const QString& path) override;

signals:
    void fileOpened(const QString& path);

private:
    /// What the graph page shows.
    struct View {
        std::shared_ptr<const Stage> stage;
        std::shared_ptr<const Scene> scene;
        GraphPath path;
    };

    static View makeView(std::shared_ptr<const Stage> stage, GraphPath path);
    void adoptModel(std::shared_ptr<const Model> original, const View& view);
    void adoptView(const View& view);
    void restart();
    void startConversion();
    void followSelection();
    void forgetEvaluation();
    void adoptInputs(const Feeds& feeds, const QString& source);
    void takeInputs();
    bool refusesToOverwrite(const QString& path);

    SessionState m_state;
    /// How often the mappings have changed.
    uint64_t m_registryChanges = 0;
    /// Of the present stage; made when first needed, and used by the evaluating lane alone.
    std::shared_ptr<ValueCache> m_cache;
    /// The node that the user chose. It is looked for anew at every step, so that it is found again on the way back.
    std::shared_ptr<const Node> m_chosen;
    /// Whether the stage is still that of mappings or options that have since changed.
    bool m_isRestarting = false;
    bool m_revealsNextView = false;
    bool m_evaluatesNextView = false;

    JobLane m_opening;
    JobLane m_viewing;
    JobLane m_converting;
    JobLane m_evaluating;
    JobLane m_reading{JobLane::Policy::Queue};
    JobLane m_writing{JobLane::Policy::Queue};
};

} // namespace opscope
