#include "views/run/run_control.h"

#include "core/run/names.h"
#include "core/run/overrides.h"
#include "core/session/data_set.h"
#include "core/session/model_session.h"
#include "core/session/turns.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/npy.h"
#include "views/common/display_text.h"
#include "views/inputs/image_input.h"
#include "views/session.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace opscope {
namespace {

using Source = InputRequest::Source;

ValueId inputNamedLike(const Model& model, const QFileInfo& file)
{
    for (const Port& port : model.mainGraph().inputs) {
        if (QString::fromStdString(port.name).section(':', 0, 0) == file.completeBaseName())
            return port.value;
    }
    return ValueId::None;
}

/// The input that a file is meant for, going by its name; None if that is not clear.
ValueId inputFor(const Model& model, const QFileInfo& file)
{
    if (const ValueId named = inputNamedLike(model, file); named != ValueId::None)
        return named;
    const std::vector<ValueId> inputs = requiredInputs(model);
    bool isNumbered = false;
    const size_t number = file.completeBaseName().section("input_", 1).toUInt(&isNumbered);
    return isNumbered && number < inputs.size() ? inputs[number] : inputs.size() == 1 ? inputs.front() : ValueId::None;
}

} // namespace

RunControl::RunControl(Session& session) : m_session(session), m_debugger(session, *this)
{
    session.watch(m_reading);
    connect(this, &RunControl::inputsSet, this, [this] {
        try {
            m_state.samples = samplesOf(m_state.inputs, qtPictures);
        } catch (const Invalid&) {
            // A job that needs the samples says why there are none.
            m_state.samples.clear();
        }
        m_state.sample = 0;
        for (const auto& [value, setting] : m_state.inputs.settings())
            m_state.sample = std::max(m_state.sample, setting.request.sample);
        emit inputsChanged();
    });
    connect(&session, &Session::modelChanged, this, [this] {
        m_reading.cancel();
        m_firstInputs.reset();
        m_state = {InputSet(m_session.state().original)};
        emit inputsChanged();
    });
    connect(&m_debugger, &Debugger::evaluated, this, [this](const std::shared_ptr<const Evaluation>& evaluation) {
        m_state.evaluation = evaluation;
        emit evaluationChanged();
    });
}

void RunControl::saveTensor(const Tensor& tensor, const QString& path)
{
    m_session.write(path,
                    [tensor, file = path.toStdString()] { (isCsvPath(file) ? writeCsv : writeNpy)(tensor, file); });
}

void RunControl::setInput(ValueId value, const InputRequest& request, const Answer& answer)
{
    const SessionState& session = m_session.state();
    const std::shared_ptr<const Model> model = isModelInput(*session.original, value)
                                                   ? m_state.inputs.model()
                                                   : std::shared_ptr<const Model>(session.stage, &session.stage->model);
    const Answer tell = answer ? answer : [this](const QString& problem) {
        if (!problem.isEmpty())
            emit m_session.failed(problem);
    };
    if (!model->find(value))
        return tell(tr("This step of the conversion does not have that value."));
    m_reading.start(
        tr("Reading the value"),
        [this, model, value, request, tell, inferred = session.stage->facts.of(value)]() -> JobLane::Completion {
            try {
                std::vector<std::string> notes;
                const InputSetting setting = fulfil(*model, value, inferred, request, qtPictures, notes);
                return [this, value, setting, notes, tell] {
                    adopt({{value, setting}}, notes);
                    tell({});
                };
            } catch (const Error& error) {
                return [tell, problem = QString::fromUtf8(error.what())] { tell(problem); };
            }
        });
}

void RunControl::loadInputs(ValueId input, const QString& path)
{
    if (input != ValueId::None)
        return setInput(input, {Source::File, path.toStdString()});
    const QString name = QFileInfo(path).fileName();
    m_reading.start(tr("Reading %1").arg(name), [this, session = m_session.snapshot(), path, name] {
        std::vector<std::string> notes{tr("Inputs were read from %1").arg(name).toStdString()};
        const InputSettings settings = session.readInputs(path.toStdString(), notes);
        return [this, settings, notes] { adopt(settings, notes); };
    });
}

void RunControl::loadText(const QString& text, const QString& tokenizer, const std::string& python)
{
    m_reading.start(tr("Making tokens"), [=, this, session = m_session.snapshot()] {
        return [this, settings = session.readText(text.toStdString(), tokenizer.toStdString(), python)] {
            adopt(settings, {});
        };
    });
}

bool RunControl::needsOptions(ValueId input, const QString& path) const
{
    const bool takesBytes = m_state.inputs.model()->value(input).declared.dtype == DType::String;
    return namesPictures(path.toStdString()) || (isSoundPath(path.toStdString()) && !takesBytes);
}

bool RunControl::offerFile(const QString& path)
{
    static const QRegularExpression tensorName(R"((\.npy|^input_\d+\.pb)$)", QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (!m_session.state().original)
        return false;
    const std::vector<std::string> samples = QFileInfo::exists(path + "/saved_model.pb")
                                                 ? std::vector<std::string>()
                                                 : samplesIn(path.toStdString(), qtPictures);
    const bool isImage = isImagePath(samples.empty() ? path.toStdString() : samples.front());
    if (file.suffix().toLower() == "npz" || QFileInfo::exists(path + "/input_0.pb") || (!samples.empty() && !isImage)) {
        loadInputs(ValueId::None, path);
        return true;
    }
    // A GraphDef has the same ending.
    const bool isMessage =
        file.suffix().toLower() == "pb" && inputNamedLike(*m_state.inputs.model(), file) != ValueId::None;
    const bool isSound = isSoundPath(path.toStdString());
    if (!isImage && !isSound && !isMessage && !isCsvPath(path.toStdString()) && !file.fileName().contains(tensorName))
        return false;
    if (const ValueId input = inputFor(*m_state.inputs.model(), file);
        input == ValueId::None || needsOptions(input, path))
        emit fileNeedsChoice(input == ValueId::None ? std::nullopt : std::optional(input), path);
    else
        loadInputs(input, path);
    return true;
}

void RunControl::showSample(size_t index)
{
    m_reading.start(tr("Reading the sample"), [this, index, inputs = m_state.inputs] {
        return [this, index, settings = readSample(inputs, qtPictures, index)] {
            m_state.inputs.give(settings);
            m_state.sample = index;
            emit inputsChanged();
        };
    });
}

void RunControl::nextTurn()
{
    // A second request would start from the same inputs.
    if (m_reading.isBusy())
        return;
    m_reading.start(tr("Running the model"), [this, stage = m_session.state().stage, before = m_state.inputs,
                                              trace = m_debugger.state().trace] {
        const Model& model = stage->model;
        const bool isAtHand = trace && !trace->isCutShort && !trace->failure;
        InputSet inputs = before;
        const std::string note = opscope::nextTurn(
            inputs, model,
            isAtHand ? trace->results : run(model, stage->registry, inputs.feedsFor(model), wholeModel(model)));
        return [this, before, inputs, note] {
            m_firstInputs = m_firstInputs.value_or(before);
            m_state.inputs = inputs;
            emit inputsSet();
            emit m_session.noted(sentence(lineText(note)));
            evaluate();
        };
    });
}

bool RunControl::hasTakenTurns() const
{
    const auto isHeld = [](const auto& given) { return given.second.request.source == Source::Held; };
    return m_firstInputs || std::ranges::any_of(m_state.inputs.settings(), isHeld);
}

void RunControl::firstTurn()
{
    InputSet inputs = std::exchange(m_firstInputs, std::nullopt).value_or(m_state.inputs);
    inputs.follow(m_state.inputs.model());
    for (const auto& [input, setting] : InputSettings(inputs.settings())) {
        if (setting.request.source != Source::Held)
            continue;
        inputs.reset(input);
        if (setting.request.fedBy)
            inputs.give({{input, {.request = {.fedBy = setting.request.fedBy}, .name = setting.name}}});
    }
    m_state.inputs = inputs;
    emit inputsSet();
}

void RunControl::adopt(const InputSettings& settings, std::vector<std::string> notes)
{
    m_state.inputs.give(settings);
    if (const std::string filled = m_state.inputs.filledInNote();
        !filled.empty() && settings.contains(m_state.inputs.language().tokens))
        notes.push_back(filled);
    emit inputsSet();
    if (!notes.empty())
        emit m_session.noted(sentence(lineText(join(notes, "; "))));
}

void RunControl::followEdits(const std::shared_ptr<const Model>& edited)
{
    if (edited == m_state.inputs.model())
        return;
    m_state.inputs.follow(edited);
    emit inputsChanged();
}

void RunControl::setDimension(const std::string& name, int64_t size)
{
    m_state.inputs.resize({{name, size}});
    emit inputsSet();
}

void RunControl::resetInputs(const std::vector<ValueId>& values)
{
    for (const ValueId value : values)
        m_state.inputs.reset(value);
    emit inputsSet();
}

void RunControl::useSamples(uint64_t seed, bool keepsGiven)
{
    m_state.inputs.useSamples(seed, keepsGiven);
    emit inputsSet();
}

} // namespace opscope
