#include "app/window/document.h"

#include "app/window/model_location.h"
#include "app/window/sample_models.h"
#include "core/rewrite/target_index.h"
#include "core/session/model_session.h"
#include "importers/tensorflow/related_formats.h"
#include "views/common/display_text.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QFileInfo>

namespace opscope {

Document::Document()
{
    watch(m_opening);
    watch(m_writing);
    // The status bar shows the first busy lane, and a conversion is what the user waits for least.
    m_graph = std::make_unique<GraphControl>(*this);
    m_run = std::make_unique<RunControl>(*this);
    m_conversion = std::make_unique<ConversionControl>(*this);
    connect(m_conversion.get(), &ConversionControl::stageExpected, m_graph.get(), &GraphControl::expect);
    connect(m_conversion.get(), &ConversionControl::inputsEdited, m_run.get(), &RunControl::followEdits);
    connect(m_run.get(), &RunControl::inputsChanged, this, [this] {
        m_conversion->takeInputs(m_run->state().inputs);
        m_graph->takeInputs(m_run->state().inputs);
    });
    connect(m_conversion.get(), &ConversionControl::changed, this, [this] {
        if (!m_conversion->isMoving())
            m_run->debugger().dropWaitingCommand();
    });
}

Document::~Document() = default;

void Document::open(const QString& name, std::function<Model()> load, const OpenOptions& options)
{
    startOpening(name, {}, std::move(load), options);
}

void Document::openPart(const QString& path, const OpenOptions& options)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    startOpening(
        modelTitle(absolute), absolute, [=] { return openModel(absolute.toStdString(), options); }, options);
}

void Document::openSample(const QString& file)
{
    open(file, [file] { return loadSampleModel(file); });
}

void Document::startOpening(const QString& name, const QString& path, std::function<Model()> load,
                            const OpenOptions& options)
{
    m_opening.start(tr("Opening %1").arg(name),
                    [this, path, options, load = std::move(load), registry = m_conversion->state().registry,
                     changes = m_conversion->registryChanges()] {
                        const auto stamp = path.isEmpty() ? nullptr : std::make_shared<const ModelStamp>(path);
                        const auto stage = std::make_shared<const Stage>(makeStage(load(), registry));
                        return [this, options, changes, stamp, stage] {
                            m_openOptions = options;
                            m_openOptions.python.clear();
                            m_stamp = stamp;
                            m_targets.reset();
                            setModel(stage);
                            if (changes != m_conversion->registryChanges())
                                m_conversion->setRegistry(m_conversion->state().registry);
                            if (stamp)
                                emit fileOpened(modelLocation(QString::fromStdString(stage->model.info().path)));
                        };
                    });
}

const TargetIndex& Document::targets()
{
    if (!m_targets)
        m_targets = std::make_shared<const TargetIndex>(*state().original);
    return *m_targets;
}

bool Document::mayWrite(const QString& path)
{
    const bool isModel = m_stamp && isPartOf(path.toStdString(), state().original->info().path);
    if (isModel)
        emit failed(tr("%1 is the open model, whose weights are still read from it. Choose another name.").arg(path));
    return !isModel;
}

void Document::write(const QString& path, std::function<void()> writer)
{
    const auto writeOne = [path, writer = std::move(writer)](QStringList&) {
        writer();
        return std::vector{path.toStdString()};
    };
    startWriting(path, writeOne);
}

void Document::startWriting(const QString& path, std::function<std::vector<std::string>(QStringList&)> writer)
{
    if (!mayWrite(path))
        return;
    m_writing.start(tr("Writing %1").arg(QFileInfo(path).fileName()), [this, writer = std::move(writer)] {
        QStringList lines;
        QStringList caveats;
        for (const std::string& file : writer(caveats))
            lines << tr("%1 was written.").arg(QString::fromStdString(file));
        return [this, lines, caveats] {
            emit noted(lines.join(' '));
            if (!caveats.isEmpty())
                emit cautioned((lines + caveats).join('\n'));
        };
    });
}

void Document::exportModel(const QString& path, const ModelSession& session,
                           const std::shared_ptr<const Conversion>& history)
{
    startWriting(path, [=](QStringList& caveats) {
        const Export prepared = session.prepareExport(*history);
        for (const std::string& caveat : prepared.caveats)
            caveats << sentence(lineText(caveat));
        return session.write(*history, prepared, path.toStdString());
    });
}

} // namespace opscope
