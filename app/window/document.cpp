// Opening a model, and moving through its graphs and its conversion.

#include "app/window/document.h"

#include "importers/open_model.h"
#include "views/graph/scene.h"

#include <QFileInfo>

#include <algorithm>

namespace opscope {

Document::Document()
{
    for (JobLane* lane : lanes())
        connect(lane, &JobLane::failed, this, &Session::failed);
    connect(&m_viewing, &JobLane::abandoned, this, [this] {
        m_state.wantedPosition = m_state.stage->position;
        m_revealsNextView = m_evaluatesNextView = false;
        if (std::exchange(m_isRestarting, false)) {
            m_state.registry = m_state.stage->registry;
            m_state.isConverting = false;
            emit conversionChanged();
        }
        emit stageChanged();
    });
    connect(&m_converting, &JobLane::abandoned, this, [this] {
        m_state.isConverting = false;
        emit conversionChanged();
    });
}

bool Document::isBusy()
{
    return std::ranges::any_of(lanes(), &JobLane::isBusy);
}

Document::View Document::makeView(std::shared_ptr<const Stage> stage, GraphPath path)
{
    path = survivingPath(stage->model, std::move(path));
    auto scene = std::make_shared<const Scene>(makeScene(*stage, graphAt(stage->model, path)));
    return {std::move(stage), std::move(scene), std::move(path)};
}

void Document::open(const QString& name, std::function<Model()> load)
{
    m_opening.start(tr("Opening %1").arg(name),
                    [this, load = std::move(load), registry = m_state.registry, changes = m_registryChanges] {
                        const auto stage = std::make_shared<const Stage>(makeStage(load(), registry));
                        return [this, changes, view = makeView(stage, {})] {
                            adoptModel({view.stage, &view.stage->model}, view);
                            if (changes != m_registryChanges)
                                restart();
                        };
                    });
}

void Document::openFile(const QString& path)
{
    const QFileInfo file(path);
    open(file.fileName(), [path = file.absoluteFilePath().toStdString()] { return openModel(path); });
}

void Document::adoptModel(std::shared_ptr<const Model> original, const View& view)
{
    m_isRestarting = false;
    for (JobLane* lane : {&m_viewing, &m_converting, &m_evaluating, &m_reading})
        lane->cancel();
    SessionState fresh{.original = std::move(original), .stage = view.stage, .scene = view.scene};
    fresh.highlights = m_state.highlights;
    fresh.registry = m_state.registry;
    fresh.options = {.passes = m_state.options.passes, .keepAsserts = m_state.options.keepAsserts};
    m_state = std::move(fresh);
    m_chosen.reset();
    m_cache.reset();

    emit modelChanged();
    startConversion();
    emit stageChanged();
    emit sceneChanged();
    emit selectionChanged();
    emit evaluationChanged();
    emit inputsChanged();
    if (const QFileInfo file(QString::fromStdString(m_state.original->info().path)); file.isAbsolute())
        emit fileOpened(file.filePath());
}

void Document::adoptView(const View& view)
{
    const bool isNewStage = view.stage != m_state.stage;
    const Selection before = m_state.selection;
    if (isNewStage)
        m_cache.reset();
    m_state.stage = view.stage;
    m_state.scene = view.scene;
    m_state.path = view.path;
    m_state.wantedPosition = view.stage->position;
    followSelection();
    // The same node has other values under another call.
    forgetEvaluation();

    if (isNewStage)
        emit stageChanged();
    emit sceneChanged();
    if (m_state.selection != before)
        emit selectionChanged();
    if (std::exchange(m_revealsNextView, false))
        emit revealWanted();
    if (std::exchange(m_evaluatesNextView, false))
        evaluate();
}

void Document::followSelection()
{
    const Model& model = m_state.stage->model;
    if (m_chosen)
        m_state.selection = counterpartOf(model, *m_chosen);
    else if (!model.find(m_state.selection.value))
        m_state.selection = {};
}

void Document::select(const Selection& selection)
{
    m_chosen = m_state.stage->model.find(selection.node);
    if (selection == m_state.selection)
        return;
    m_state.selection = selection;
    followSelection();
    emit selectionChanged();
    forgetEvaluation();
}

void Document::reveal(const Selection& selection)
{
    const GraphId graph = graphOf(m_state.stage->model, selection);
    if (graph == GraphId::None)
        return;
    select(selection);
    if (graph == m_state.scene->graph || m_state.scene->boxOf(selection)) {
        emit revealWanted();
        return;
    }
    showGraph(pathTo(m_state.stage->model, graph));
    m_revealsNextView = true;
}

void Document::showGraph(const GraphPath& path)
{
    if (m_isRestarting)
        return;
    m_state.wantedPosition = m_state.stage->position;
    m_viewing.start(tr("Laying out the graph"), [this, stage = m_state.stage, path] {
        return [this, view = makeView(stage, path)] { adoptView(view); };
    });
}

void Document::setHighlights(const Highlights& highlights)
{
    m_state.highlights = highlights;
    emit highlightsChanged();
}

void Document::goToStep(size_t position, size_t markedFrom)
{
    if (!m_state.conversion)
        return;
    m_state.wantedPosition = position;
    m_viewing.start(tr("Going to step %1").arg(position), [this, position, markedFrom, from = m_state.stage,
                                                           conversion = m_state.conversion, shown = m_state.path] {
        const auto stage = std::make_shared<const Stage>(makeStage(*from, *conversion, position, markedFrom));
        // A single rewrite is shown in the graph where it happened.
        GraphPath path = survivingPath(stage->model, shown);
        const auto& node = markedFrom + 1 == position ? conversion->steps[markedFrom].node : nullptr;
        if (node && stage->model.find(node->graph) && node->graph != graphAt(stage->model, path))
            path = pathTo(stage->model, node->graph);
        return [this, view = makeView(stage, path)] { adoptView(view); };
    });
}

void Document::setConversionOptions(const ConversionOptions& options)
{
    m_state.options = options;
    restart();
}

void Document::setRegistry(const Registry& registry)
{
    m_state.registry = registry;
    ++m_registryChanges;
    if (m_state.stage)
        restart();
}

void Document::restart()
{
    m_converting.cancel();
    m_isRestarting = m_state.isConverting = true;
    m_state.conversion.reset();
    emit conversionChanged();
    m_viewing.start(tr("Analysing the model"), [this, original = m_state.original, registry = m_state.registry,
                                                path = m_state.path] {
        return [this, view = makeView(std::make_shared<const Stage>(makeStage(*original, registry)), path)] {
            m_isRestarting = false;
            adoptView(view);
            startConversion();
        };
    });
}

void Document::startConversion()
{
    m_state.isConverting = true;
    emit conversionChanged();
    m_converting.start(
        tr("Converting"), [this, original = m_state.original, registry = m_state.registry, options = m_state.options] {
            return [this, conversion = std::make_shared<const Conversion>(convert(*original, registry, options))] {
                m_state.conversion = conversion;
                m_state.isConverting = false;
                emit conversionChanged();
            };
        });
}

} // namespace opscope
