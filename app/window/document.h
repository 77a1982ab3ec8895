#pragma once

#include "app/window/workspace/model_stamp.h"
#include "importers/open_model.h"
#include "views/common/job_lane.h"
#include "views/session.h"

namespace opscope {

class TargetIndex;

/// The session of a window, with its controls and its files.
class Document : public Session {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// The present model stays until `load`, which runs on a worker, has succeeded.
    void open(const QString& name, std::function<Model()> load, const OpenOptions& options = {});
    /// `path` may be a folder.
    void openFile(const QString& path) { openPart(path, {}); }
    void openPart(const QString& path, const OpenOptions& options);
    /// One of sampleModels().
    void openSample(const QString& file);

    /// Null for a model that is no file.
    const std::shared_ptr<const ModelStamp>& stamp() const { return m_stamp; }
    /// Of the model as it was opened. Made on first use.
    const TargetIndex& targets();
    /// Those with which the present model was opened.
    const OpenOptions& openOptions() const { return m_openOptions; }
    /// Writes the result of a conversion that this session has made.
    void exportModel(const QString& path, const ModelSession& session,
                     const std::shared_ptr<const Conversion>& history);

    GraphControl& graph() override { return *m_graph; }
    ConversionControl& conversion() override { return *m_conversion; }
    RunControl& run() override { return *m_run; }
    void write(const QString& path, std::function<void()> writer) override;
    /// Tells the user if the path is the open model's own.
    bool mayWrite(const QString& path);

signals:
    void fileOpened(const QString& path);
    /// Something was done, with a catch that the user must not miss.
    void cautioned(const QString& message);

private:
    /// `path` is empty for a model that is no file.
    void startOpening(const QString& name, const QString& path, std::function<Model()> load,
                      const OpenOptions& options);
    /// The writer returns the files, and may add caveats.
    void startWriting(const QString& path, std::function<std::vector<std::string>(QStringList& caveats)> writer);

    OpenOptions m_openOptions;
    std::shared_ptr<const ModelStamp> m_stamp;
    std::shared_ptr<const TargetIndex> m_targets;
    JobLane m_opening;
    JobLane m_writing{JobLane::Policy::Queue};
    std::unique_ptr<GraphControl> m_graph;
    std::unique_ptr<RunControl> m_run;
    std::unique_ptr<ConversionControl> m_conversion;
};

} // namespace opscope
