#include "app/window/runner.h"

#include "core/run/names.h"
#include "core/run/overrides.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/npy.h"
#include "views/common/display_text.h"
#include "views/steps/conversion_control.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace opscope {
namespace {

using Source = InputRequest::Source;

/// `model` has the value, and `wanted` is what its data must be.
InputSetting fulfil(const Model& model, ValueId value, Fact wanted, const InputRequest& request,
                    std::vector<std::string>& notes)
{
    InputSetting setting{.request = request, .name = valueName(model, value)};
    if (wanted.dtype == DType::Unknown && wanted.kind <= DataKind::Tensor)
        wanted.dtype = request.dtype;
    if (request.shape && contradicts(wanted, Fact::tensorOf(DType::Unknown, toDims(*request.shape))))
        throw Invalid(tr("“%1” is %2, and cannot have the shape %3", setting.name, wanted, toDims(*request.shape)));
    const std::string text = request.text.toStdString();
    if (request.source == Source::Sample && !isModelInput(model, value)) {
        // An override stays as it is when new samples are drawn.
        setting.data = sampleTensor(model, value, wanted.dtype, request.shape.value_or(Shape()), 0);
    } else if (request.source == Source::Sample) {
        setting.shape = request.shape;
    } else if (request.source == Source::Constant) {
        setting.shape = request.shape;
        setting.fill = filledTensor(parseFeed(model, value, Fact::tensorOf(wanted.dtype), text).tensor(), {});
    } else if (request.source == Source::Literal) {
        setting.data = parseFeed(model, value, wanted, text);
    } else if (isImagePath(text) && wanted.dtype != DType::String) {
        wanted.shape = request.shape ? toDims(*request.shape) : wanted.shape;
        setting.data = readImage(text, wanted, request.image, notes.emplace_back());
    } else {
        setting.data = readFeed(model, value, wanted, text, &notes);
    }
    return setting;
}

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

Runner::Runner(Session& session) : m_session(session), m_debugger(session, *this)
{
    session.watch(m_reading);
    connect(&session, &Session::modelChanged, this, [this] {
        m_reading.cancel();
        m_state = {};
        // The conversion is made after this object.
        connect(&m_session.conversion(), &ConversionControl::changed, this, &Runner::followEdits, Qt::UniqueConnection);
        emit inputsChanged();
    });
    connect(&m_debugger, &Debugger::evaluated, this, [this](const std::shared_ptr<const Evaluation>& evaluation) {
        m_state.evaluation = evaluation;
        emit evaluationChanged();
    });
}

std::function<Feeds()> Runner::feedMaker() const
{
    InputSettings inputs = m_state.inputs;
    std::erase_if(inputs, [this](const auto& input) { return isOverride(*m_session.state().original, input.first); });
    return [original = m_session.state().original, inputs, seed = m_state.seed] {
        return feedsFor(*original, *original, inputs, seed);
    };
}

void Runner::saveTensor(const Tensor& tensor, const QString& path)
{
    m_session.write(path,
                    [tensor, file = path.toStdString()] { (isCsvPath(file) ? writeCsv : writeNpy)(tensor, file); });
}

void Runner::setInput(ValueId value, const InputRequest& request, const Answer& answer)
{
    const SessionState& session = m_session.state();
    const bool isInput = isModelInput(*session.original, value);
    const std::shared_ptr<const Model> model =
        isInput ? session.original : std::shared_ptr<const Model>(session.stage, &session.stage->model);
    InputRequest complete = request;
    if (isInput && !request.shape && request.source <= Source::Constant)
        complete.shape = fedShape(*model, m_state.inputs, value);
    const Answer tell = answer ? answer : [this](const QString& problem) {
        if (!problem.isEmpty())
            emit m_session.failed(problem);
    };
    if (!model->find(value))
        return tell(tr("This step of the conversion does not have that value."));
    m_reading.start(tr("Reading the value"),
                    [this, model, value, complete, tell,
                     wanted = feedFact(*model, value, session.stage->facts.of(value))]() -> JobLane::Completion {
                        try {
                            std::vector<std::string> notes;
                            const InputSetting setting = fulfil(*model, value, wanted, complete, notes);
                            return [this, value, setting, notes, tell] {
                                adopt({{value, setting}}, notes);
                                tell({});
                            };
                        } catch (const Error& error) {
                            return [tell, problem = QString::fromUtf8(error.what())] { tell(problem); };
                        }
                    });
}

void Runner::loadInputs(ValueId input, const QString& path)
{
    const InputRequest request{.source = Source::File, .text = path};
    if (input != ValueId::None)
        return setInput(input, request, {});
    const QString name = QFileInfo(path).fileName();
    m_reading.start(tr("Reading %1").arg(name), [this, original = m_session.state().original, request, name] {
        std::vector<std::string> notes{tr("Inputs were read from %1").arg(name).toStdString()};
        InputSettings settings;
        for (const auto& [id, data] : readFeeds(*original, request.text.toStdString(), &notes))
            settings[id] = {.data = data, .request = request, .name = valueName(*original, id)};
        return [this, settings, notes] { adopt(settings, notes); };
    });
}

bool Runner::offerFile(const QString& path)
{
    static const QRegularExpression tensorName(R"((\.npy|^input_\d+\.pb)$)", QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (!m_session.state().original)
        return false;
    if (file.suffix().toLower() == "npz" || QFileInfo::exists(path + "/input_0.pb")) {
        loadInputs(ValueId::None, path);
        return true;
    }
    const bool isImage = isImagePath(path.toStdString());
    // A GraphDef has the same ending.
    const bool isMessage =
        file.suffix().toLower() == "pb" && inputNamedLike(*m_session.state().original, file) != ValueId::None;
    const bool isSound = file.suffix().toLower() == "wav";
    if (!isImage && !isSound && !isMessage && !isCsvPath(path.toStdString()) && !file.fileName().contains(tensorName))
        return false;
    if (const ValueId input = inputFor(*m_session.state().original, file); input == ValueId::None || isImage)
        emit fileNeedsChoice(input == ValueId::None ? std::nullopt : std::optional(input), path);
    else
        loadInputs(input, path);
    return true;
}

void Runner::adopt(const InputSettings& settings, const std::vector<std::string>& notes)
{
    const Model& original = *m_session.state().original;
    DimensionSizes sizes;
    for (const auto& [id, setting] : settings) {
        m_state.inputs[id] = setting;
        if (!isModelInput(original, id))
            continue;
        // Only a symbol promises that two inputs have one size.
        const Dims dims = original.value(id).declared.shape.value_or(Dims());
        const Shape shape = fedShape(original, settings, id).value_or(Shape());
        for (size_t axis = 0; dims.size() == shape.size() && axis < dims.size(); ++axis)
            sizes[dims[axis].symbolName()] = shape[axis];
    }
    resizeSamples(sizes);
    takeInputs();
    if (!notes.empty())
        emit m_session.noted(sentence(lineText(join(notes, "; "))));
}

void Runner::resizeSamples(const DimensionSizes& sizes)
{
    const Model& original = *m_session.state().original;
    for (const Port& port : original.mainGraph().inputs) {
        const std::optional<Shape> shape = fedShape(original, m_state.inputs, port.value);
        if (shape && isResizable(original, m_state.inputs, port.value) &&
            resizedShape(original, port.value, *shape, sizes) != shape)
            resize(port.value, resizedShape(original, port.value, *shape, sizes));
    }
}

void Runner::resize(ValueId input, const Shape& shape)
{
    InputSetting& setting = m_state.inputs[input];
    setting.shape = setting.request.shape = shape;
    setting.name = valueName(*m_session.state().original, input);
}

void Runner::followEdits()
{
    const ConversionState& conversion = m_session.conversion().state();
    const bool isNew = std::exchange(m_followed, conversion.history).lock() != conversion.history;
    if (!isNew || !conversion.history || conversion.options.edits.empty())
        return;
    const Model& original = *m_session.state().original;
    const Model& edited = conversion.history->result;
    bool hasResized = false;
    for (const Port& port : original.mainGraph().inputs) {
        const std::optional<Shape> shape = fedShape(original, m_state.inputs, port.value);
        if (!shape || !isResizable(original, m_state.inputs, port.value) || !isModelInput(edited, port.value))
            continue;
        const Fact& declared = edited.value(port.value).declared;
        Shape wanted = sampleShape(edited, port.value);
        for (size_t axis = 0; wanted.size() == shape->size() && axis < wanted.size(); ++axis)
            wanted[axis] = declared.dims()[axis].isNumber() ? wanted[axis] : (*shape)[axis];
        if (declared.shape && wanted != shape) {
            resize(port.value, wanted);
            hasResized = true;
        }
    }
    if (hasResized)
        takeInputs();
}

void Runner::setDimension(const std::string& name, int64_t size)
{
    resizeSamples({{name, size}});
    takeInputs();
}

void Runner::resetInputs(const std::vector<ValueId>& values)
{
    for (const ValueId value : values)
        m_state.inputs.erase(value);
    takeInputs();
}

void Runner::useSamples(uint64_t seed, bool keepsGiven)
{
    const Model& original = *m_session.state().original;
    m_state.seed = seed;
    for (const Port& port : original.mainGraph().inputs) {
        const std::optional<Shape> shape = fedShape(original, m_state.inputs, port.value);
        if (!keepsGiven && m_state.inputs.erase(port.value) > 0 && shape && !original.value(port.value).initializer)
            resize(port.value, *shape);
    }
    takeInputs();
}

void Runner::takeInputs()
{
    emit inputsChanged();
    // Conversion learns from the inputs only the ranks that the file leaves open.
    const Model& original = *m_session.state().original;
    ConversionOptions options = m_session.conversion().state().options;
    options.ranks.clear();
    for (const Port& port : original.mainGraph().inputs) {
        const std::optional<Shape> shape = fedShape(original, m_state.inputs, port.value);
        if (shape && m_state.inputs.contains(port.value) && !original.value(port.value).declared.shape)
            options.ranks[port.value] = shape->size();
    }
    if (options.ranks != m_session.conversion().state().options.ranks)
        m_session.conversion().setOptions(options);
}

} // namespace opscope
