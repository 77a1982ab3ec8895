#include "app/window/runner.h"

#include "core/interpreter/samples.h"
#include "core/interpreter/symbol_conflicts.h"
#include "core/interpreter/value_cache.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/npy.h"
#include "views/common/display_text.h"
#include "views/steps/conversion_control.h"

#include <QFileInfo>

namespace opscope {
namespace {

/// Samples are drawn for the model as it was opened, so that every step gets the same ones.
Feeds feedsFor(const Model& original, const Model& model, bool isOriginal,
               const std::map<ValueId, InputSetting>& inputs, uint64_t seed, bool& usedSamples)
{
    Feeds feeds;
    for (const auto& [id, setting] : inputs) {
        // Rewrites take the value of a weight, and the shape of an inner tensor, to be what the file says.
        const Node* producer = original.producer(id);
        if (!isOriginal && !original.isInput(id) && !(producer && producer->op.isTf("PlaceholderWithDefault")))
            throw Error(
                tr("“%1” is no input, so it can be given a value only before the first step", original.value(id).name));
        feeds[id] = setting.data ? setting.data : sampleInput(original, id, setting.shape, seed);
        usedSamples = usedSamples || !setting.data;
    }
    for (const Port& port : original.mainGraph().inputs) {
        if (inputs.contains(port.value) || original.value(port.value).initializer)
            continue;
        try {
            feeds[port.value] = sampleInput(original, port.value, std::nullopt, seed);
            usedSamples = true;
        } catch (const Unsupported&) {
            // The run says so, if it needs this input.
        }
    }
    std::erase_if(feeds, [&](const auto& feed) { return !model.find(feed.first); });
    return feeds;
}

} // namespace

Runner::Runner(Session& session) : m_session(session)
{
    session.watch(m_evaluating);
    session.watch(m_reading);
    connect(&session, &Session::modelChanged, this, [this] {
        m_reading.cancel();
        m_state = {};
        m_evaluatesNextStage = false;
        emit inputsChanged();
    });
    connect(&session, &Session::stageChanged, this, [this] {
        m_cache.reset();
        // Queued, since the signals that follow this one drop the evaluation.
        if (std::exchange(m_evaluatesNextStage, false))
            QMetaObject::invokeMethod(this, &Runner::evaluate, Qt::QueuedConnection);
    });
    // The same node has other values under another call.
    connect(&session, &Session::viewChanged, this, &Runner::forgetEvaluation);
    connect(&session, &Session::selectionChanged, this, &Runner::forgetEvaluation);
}

std::function<Feeds()> Runner::feedMaker() const
{
    return [original = m_session.state().original, inputs = m_state.inputs, seed = m_state.seed] {
        bool usedSamples = false;
        return feedsFor(*original, *original, true, inputs, seed, usedSamples);
    };
}

void Runner::saveTensor(const Tensor& tensor, const QString& path)
{
    m_session.write(path, [tensor, path] { writeNpy(tensor, path.toStdString()); });
}

void Runner::setInput(ValueId input, const InputSetting& setting)
{
    if (setting.data || setting.shape)
        m_state.inputs[input] = setting;
    else
        m_state.inputs.erase(input);
    takeInputs();
}

void Runner::parseInput(ValueId input, const QString& literal)
{
    m_reading.start(tr("Reading the value"), [this, original = m_session.state().original, input, literal] {
        return [this, literal, feeds = Feeds{{input, parseFeed(*original, input, literal.toStdString())}}] {
            adoptInputs(feeds, literal);
        };
    });
}

void Runner::loadInputs(ValueId input, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_reading.start(tr("Reading %1").arg(name), [this, original = m_session.state().original, input, name,
                                                 file = path.toStdString()] {
        std::vector<std::string> notes;
        const Feeds feeds = input == ValueId::None ? readFeeds(*original, file, &notes)
                                                   : Feeds{{input, readFeed(*original, input, file, &notes)}};
        return [this, feeds, name, notes] {
            adoptInputs(feeds, name);
            emit m_session.noted(notes.empty() ? tr("Inputs were read from %1.").arg(name)
                                               : QString::fromStdString(join(notes, "; ")));
        };
    });
}

void Runner::adoptInputs(const Feeds& feeds, const QString& source)
{
    for (const auto& [id, data] : feeds)
        m_state.inputs[id] = {.data = data, .source = source};
    takeInputs();
}

void Runner::useSamples(uint64_t seed)
{
    m_state.seed = seed;
    std::map<ValueId, InputSetting> shapes;
    for (const auto& [id, setting] : m_state.inputs) {
        const std::optional<Shape> shape = setting.data.isTensor() ? setting.data.tensor().shape() : setting.shape;
        if (shape && m_session.state().original->isInput(id))
            shapes[id].shape = shape;
    }
    m_state.inputs = std::move(shapes);
    takeInputs();
}

void Runner::takeInputs()
{
    emit inputsChanged();
    // Conversion learns from the inputs only the ranks that the file leaves open.
    ConversionOptions options = m_session.conversion().state().options;
    options.ranks.clear();
    for (const auto& [id, setting] : m_state.inputs) {
        const std::optional<Shape> shape = setting.data.isTensor() ? setting.data.tensor().shape() : setting.shape;
        if (shape && m_session.state().original->isInput(id) && !m_session.state().original->value(id).declared.shape)
            options.ranks[id] = shape->size();
    }
    if (options.ranks != m_session.conversion().state().options.ranks)
        m_session.conversion().setOptions(options);
    forgetEvaluation();
}

void Runner::forgetEvaluation()
{
    m_evaluating.cancel();
    m_state.evaluation.reset();
    emit evaluationChanged();
}

void Runner::evaluate()
{
    if (!m_session.state().stage)
        return;
    // What is asked for right after a step is meant for that step.
    if (m_session.conversion().isMoving()) {
        m_evaluatesNextStage = true;
        return;
    }
    if (!m_cache)
        m_cache = std::make_shared<ValueCache>(tensorMemoryLimit() / 4);
    const Model& model = m_session.state().stage->model;
    const GraphId graph = graphOf(model, m_session.state().selection);
    const bool isInView = graph == GraphId::None || graph == graphAt(model, m_session.state().path);
    m_evaluating.start(tr("Evaluating"), [this, original = m_session.state().original, stage = m_session.state().stage,
                                          path = isInView ? m_session.state().path : pathTo(model, graph),
                                          selection = m_session.state().selection, inputs = m_state.inputs,
                                          seed = m_state.seed, cache = m_cache] {
        bool usedSamples = false;
        const Feeds feeds = feedsFor(*original, stage->model, stage->position == 0, inputs, seed, usedSamples);
        Evaluation evaluation = evaluateSelection(*stage, feeds, path, selection, *cache);
        const std::string conflicts = join(symbolConflicts(*original, feeds), "; ");
        evaluation.usedSamples = usedSamples && !stage->facts.of(selection.value).value;
        return [this, conflicts, result = std::make_shared<const Evaluation>(std::move(evaluation))] {
            m_state.evaluation = result;
            emit evaluationChanged();
            if (!conflicts.empty())
                emit m_session.noted(sentence(lineText(conflicts)));
        };
    });
}

} // namespace opscope
