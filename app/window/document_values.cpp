// The members of Document that deal with inputs and evaluation.

#include "app/window/document.h"
#include "core/interpreter/samples.h"
#include "core/interpreter/symbol_conflicts.h"
#include "core/interpreter/value_cache.h"
#include "importers/tensors/feeds.h"
#include "views/common/display_text.h"
#include "views/graph/scene.h"

#include <QFileInfo>

namespace opscope {
namespace {

/// Samples are drawn for the model as it was opened, so that every step gets the same ones.
Feeds feedsFor(const Model& original, const Stage& stage, const std::map<ValueId, InputSetting>& inputs, uint64_t seed,
               bool& usedSamples)
{
    Feeds feeds;
    for (const auto& [id, setting] : inputs) {
        // Rewrites take the value of a weight, and the shape of an inner tensor, to be what the file says.
        const Node* producer = original.producer(id);
        if (stage.position > 0 && !original.isInput(id) && !(producer && producer->op.isTf("PlaceholderWithDefault")))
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
    std::erase_if(feeds, [&](const auto& feed) { return !stage.model.find(feed.first); });
    return feeds;
}

} // namespace

void Document::setInput(ValueId input, const InputSetting& setting)
{
    if (setting.data || setting.shape)
        m_state.inputs[input] = setting;
    else
        m_state.inputs.erase(input);
    takeInputs();
}

void Document::parseInput(ValueId input, const QString& literal)
{
    m_reading.start(tr("Reading the value"), [this, original = m_state.original, input, literal] {
        return [this, literal, feeds = Feeds{{input, parseFeed(*original, input, literal.toStdString())}}] {
            adoptInputs(feeds, literal);
        };
    });
}

void Document::loadInputs(ValueId input, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_reading.start(
        tr("Reading %1").arg(name), [this, original = m_state.original, input, name, file = path.toStdString()] {
            std::vector<std::string> notes;
            const Feeds feeds = input == ValueId::None ? readFeeds(*original, file, &notes)
                                                       : Feeds{{input, readFeed(*original, input, file, &notes)}};
            return [this, feeds, name, notes] {
                adoptInputs(feeds, name);
                emit noted(notes.empty() ? tr("Inputs were read from %1.").arg(name)
                                         : QString::fromStdString(join(notes, "; ")));
            };
        });
}

void Document::adoptInputs(const Feeds& feeds, const QString& source)
{
    for (const auto& [id, data] : feeds)
        m_state.inputs[id] = {.data = data, .source = source};
    takeInputs();
}

void Document::useSamples(uint64_t seed)
{
    m_state.seed = seed;
    std::map<ValueId, InputSetting> shapes;
    for (const auto& [id, setting] : m_state.inputs) {
        const std::optional<Shape> shape = setting.data.isTensor() ? setting.data.tensor().shape() : setting.shape;
        if (shape && m_state.original->isInput(id))
            shapes[id].shape = shape;
    }
    m_state.inputs = std::move(shapes);
    takeInputs();
}

void Document::takeInputs()
{
    emit inputsChanged();
    // Conversion learns from the inputs only the ranks that the file leaves open.
    ConversionOptions options = m_state.options;
    options.ranks.clear();
    for (const auto& [id, setting] : m_state.inputs) {
        const std::optional<Shape> shape = setting.data.isTensor() ? setting.data.tensor().shape() : setting.shape;
        if (shape && m_state.original->isInput(id) && !m_state.original->value(id).declared.shape)
            options.ranks[id] = shape->size();
    }
    if (options.ranks != m_state.options.ranks)
        setConversionOptions(options);
    forgetEvaluation();
}

void Document::forgetEvaluation()
{
    m_evaluating.cancel();
    m_state.evaluation.reset();
    emit evaluationChanged();
}

void Document::evaluate()
{
    if (!m_state.stage)
        return;
    // What is asked for right after a step is meant for that step.
    if (m_viewing.isBusy()) {
        m_evaluatesNextView = true;
        return;
    }
    if (!m_cache)
        m_cache = std::make_shared<ValueCache>(tensorMemoryLimit() / 4);
    const Model& model = m_state.stage->model;
    const GraphId graph = graphOf(model, m_state.selection);
    const bool isInView = graph == GraphId::None || graph == m_state.scene->graph;
    m_evaluating.start(tr("Evaluating"), [this, original = m_state.original, stage = m_state.stage,
                                          path = isInView ? m_state.path : pathTo(model, graph),
                                          selection = m_state.selection, inputs = m_state.inputs, seed = m_state.seed,
                                          cache = m_cache] {
        bool usedSamples = false;
        const Feeds feeds = feedsFor(*original, *stage, inputs, seed, usedSamples);
        Evaluation evaluation = evaluateSelection(*stage, feeds, path, selection, *cache);
        const std::string conflicts = join(symbolConflicts(*original, feeds), "; ");
        evaluation.usedSamples = usedSamples && !stage->facts.of(selection.value).value;
        return [this, conflicts, result = std::make_shared<const Evaluation>(std::move(evaluation))] {
            m_state.evaluation = result;
            emit evaluationChanged();
            if (!conflicts.empty())
                emit noted(sentence(lineText(conflicts)));
        };
    });
}

} // namespace opscope
