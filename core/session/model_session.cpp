#include "core/session/model_session.h"

#include "core/analysis/targets/kernel_table.h"
#include "core/infer/input_shapes.h"
#include "core/ops/dialect.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/opening.h"
#include "core/run/names.h"
#include "core/run/overrides.h"
#include "core/session/data_set.h"
#include "importers/runtimes/environments.h"
#include "importers/source_file.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/feeds.h"

#include <filesystem>

namespace opscope {
namespace {

constexpr size_t samplesInBatch = 3;

/// With the reason why the node was not made to follow, if one was given.
std::string explainFrozen(const Conversion& conversion, const NodeError& error)
{
    const auto run = std::ranges::find(conversion.passes, Pass::opening, &PassRun::name);
    const std::vector<NodeId> origins = conversion.result.node(error.node()).origins();
    for (const Decline& decline : run->declines) {
        if (decline.node && std::ranges::find_first_of(origins, decline.node->origins()) != origins.end())
            return tr("%1: %2", error.what(), decline.reason);
    }
    return error.what();
}

/// The verdict on the step that opens the axes, which is the first.
PassCheck checkBatches(const Conversion& conversion, const Registry& registry, const std::vector<OpenedAxis>& axes,
                       const std::vector<Feeds>& samples)
{
    const Model& result = conversion.result;
    try {
        if (samples.size() < 2)
            throw Error(tr("there are no two samples of one shape"));
        for (const auto& entry : frozenSizes(axes)) {
            std::vector<OpenedAxis> named = axes;
            std::erase_if(named, [&](const OpenedAxis& opened) { return opened.name != entry.first; });
            if (const std::optional<NodeError> mixing = findMixing(result, registry, named, samples))
                return {.verdict = PassCheck::Verdict::Bad,
                        .bad = BadStep{.step = 0,
                                       .message = explainFrozen(conversion, *mixing),
                                       .mixers = result.node(mixing->node()).origins()}};
        }
    } catch (const Error& error) {
        return {.verdict = PassCheck::Verdict::Unchecked, .note = error.what()};
    }
    return {.verdict = PassCheck::Verdict::Exact,
            .note = tr("a batch of %1 gives what its samples give alone", samples.size())};
}

} // namespace

InputSettings ModelSession::readInputs(const std::string& path, std::vector<std::string>& notes,
                                       const ImageOptions& image) const
{
    const InputRequest request{.source = InputRequest::Source::File, .text = path, .image = image};
    const std::vector<std::string> samples = samplesIn(path, pictures);
    if (!samples.empty() && pictures.isPicture && pictures.isPicture(samples.front())) {
        const ValueId input = withContext(path, [&] { return inputForPictures(*inputs.model()); });
        return {{input, fulfil(*inputs.model(), input, {}, request, pictures, notes)}};
    }
    InputSettings settings;
    for (const auto& [id, data] :
         readFeeds(*inputs.model(), samples.empty() ? path : samples.front(), &notes, registry))
        settings[id] = {.request = request, .data = data, .name = valueName(*inputs.model(), id)};
    if (!samples.empty())
        notes.push_back(dataSetNote(samples));
    return settings;
}

std::string ModelSession::tokenizerNearby() const
{
    const std::filesystem::path folder = std::filesystem::path(original->info().path).parent_path();
    for (const auto& file : {folder / "tokenizer.json", folder / "../tokenizer.json"}) {
        if (std::error_code ignored; is_regular_file(file, ignored))
            return file.lexically_normal();
    }
    return {};
}

InputSettings ModelSession::readText(const std::string& text, const std::string& tokenizer,
                                     const std::string& python) const
{
    const Model& model = *inputs.model();
    const std::vector<ValueId> required = requiredInputs(model);
    const ValueId input =
        inputs.language().tokens == ValueId::None && required.size() == 1 ? required.front() : inputs.language().tokens;
    if (input == ValueId::None || !isInteger(model.value(input).declared.dtype))
        throw Invalid(tr("the model has no input for token ids"));
    const std::string file = tokenizer.empty() ? tokenizerNearby() : tokenizer;
    if (file.empty())
        throw Invalid(tr("there is no tokenizer.json beside the model; name one"));
    Tokens tokens = tokenize(python, file, text);
    const size_t rank = model.value(input).declared.shape.value_or(Dims(2)).size();
    const size_t outer = std::max<size_t>(rank, 1) - 1;
    const InputRequest request{.source = InputRequest::Source::Literal,
                               .text =
                                   std::string(outer, '[') + TextArgument(tokens.ids).text + std::string(outer, ']'),
                               .tokens = std::move(tokens.texts)};
    std::vector<std::string> notes;
    return {{input, fulfil(model, input, {}, request, pictures, notes)}};
}

Inspection ModelSession::inspect() const
{
    const Model& model = *original;
    const Facts facts = inferFacts(model, registry);

    Inspection inspection{.findings = analyse(model, registry, facts), .costs = costsOf(model, registry)};
    for (const Port& port : model.mainGraph().inputs)
        inspection.inputs.push_back({port.name, port.value, facts.of(port.value)});
    for (const Port& port : model.mainGraph().outputs)
        inspection.outputs.push_back(
            {port.name, port.value, refine(facts.of(port.value), model.value(port.value).declared)});
    for (const NodeId id : model.nodes())
        ++inspection.ops[toString(model.node(id).op)];
    return inspection;
}

Conversion ModelSession::convert() const
{
    ConversionOptions complete = options;
    complete.ranks = inputs.ranks();
    return opscope::convert(*original, registry, complete);
}

std::shared_ptr<const Model> ModelSession::withEditedInputs(const Conversion& conversion) const
{
    std::shared_ptr<Model> edited;
    const auto copy = [&]() -> Model& { return *(edited = edited ? edited : std::make_shared<Model>(*original)); };
    for (Value& value : withOpenedAxes(*original, resolveAxes(*original, options.goal.opened))) {
        if (isModelInput(*original, value.id))
            copy().put(std::move(value));
    }
    for (const Step& step : conversion.steps) {
        const UserEdit* edit = step.edit ? &options.edits[*step.edit] : nullptr;
        for (const auto& [before, after] : edit ? step.rewrite.patch.values : std::vector<Change<Value>>()) {
            const bool isNew = after && after->id == edit->newInput;
            if (!isNew && !(after && isModelInput(edited ? *edited : *original, after->id) &&
                            (edit->kind == UserEdit::Kind::SetShape || edit->kind == UserEdit::Kind::Rename)))
                continue;
            Value input = isNew ? *after : copy().value(after->id);
            Graph main = copy().mainGraph();
            if (isNew)
                main.inputs.push_back({input.name, input.id});
            else if (edit->kind == UserEdit::Kind::SetShape)
                input.declared.shape = after->declared.shape;
            else
                std::ranges::find(main.inputs, input.id, &Port::value)->name = input.name = after->name;
            edited->put(std::move(input));
            edited->put(std::move(main));
        }
    }
    return edited ? edited : original;
}

Verification ModelSession::verify(const Conversion& conversion) const
{
    const std::vector<OpenedAxis> axes = resolveAxes(*original, options.goal.opened);
    std::optional<Verification> all;
    std::vector<Feeds> batch;
    const auto addToBatch = [&](const Feeds& feeds) {
        for (int64_t i = 0; !axes.empty() && i < sampleCount(feeds, axes) && batch.size() < samplesInBatch; ++i) {
            Feeds one = withNewInputs(*original, registry, conversion, frozenSample(feeds, axes, i));
            const auto fits = [&](const OpenedAxis& opened) {
                return !one.contains(opened.input) ||
                       one.at(opened.input).tensor().shape() == batch.front().at(opened.input).tensor().shape();
            };
            if (batch.empty() || std::ranges::all_of(axes, fits))
                batch.push_back(std::move(one));
        }
    };
    forEachSample(inputs.withoutOverrides(), pictures, [&](const InputSet& sample, const std::string& name) {
        const Feeds feeds = sample.feedsFor(*original);
        Verification one = opscope::verify(*original, registry, conversion, frozenSample(feeds, axes, 0));
        addToBatch(feeds);
        one.worstSample = name;
        if (all)
            all->add(std::move(one));
        else
            all = std::move(one);
    });
    if (!all || axes.empty() || all->firstBadStep())
        return all.value_or(Verification());
    InputSet more = inputs.withoutOverrides();
    for (size_t i = 1; i < samplesInBatch; ++i) {
        more.useSamples(inputs.seed() + i, false);
        addToBatch(more.feedsFor(*original));
    }
    all->passes.front() = checkBatches(conversion, registry, axes, batch);
    return *all;
}

Export ModelSession::prepareExport(const Conversion& conversion) const
{
    Export prepared{exportOpset(conversion, registry), conversion.facts, caveatsOf(*original, registry, conversion)};
    if (!conversion.goal.dialect.empty())
        return prepared;
    if (const std::vector<OpenedAxis> axes = resolveAxes(*original, conversion.goal.opened); !axes.empty()) {
        if (const std::optional<NodeError> frozen = findFrozenNode(conversion.result, registry, axes))
            throw Unsupported(explainFrozen(conversion, *frozen));
    }
    // ONNX needs the rank of every output. One that depends on the inputs' sizes, as after a Squeeze without axes, is
    // taken from the inputs that were chosen.
    std::vector<Port> open = conversion.result.mainGraph().outputs;
    std::erase_if(open, [&](const Port& port) { return conversion.facts.of(port.value).shape.has_value(); });
    if (open.empty())
        return prepared;
    Model fixed = conversion.result;
    std::map<ValueId, Shape> shapes = inputs.chosenShapes();
    std::erase_if(shapes, [&](const auto& given) {
        return !isModelInput(fixed, given.first) ||
               contradicts(fixed.value(given.first).declared, Fact::tensorOf(DType::Unknown, toDims(given.second)));
    });
    fixShapes(fixed, shapes);
    const Facts facts = inferFacts(fixed, registry);
    for (const Port& port : open) {
        if (const std::optional<Dims>& shape = facts.of(port.value).shape) {
            prepared.facts.values[port.value].shape = Dims(shape->size());
            prepared.caveats.push_back(tr("the output “%1” is written with rank %2, which it has for the given inputs",
                                          port.name, shape->size()));
        }
    }
    return prepared;
}

std::vector<std::string> ModelSession::write(const Conversion& conversion, const Export& prepared,
                                             const std::string& path) const
{
    return targetOf(conversion.goal).write(conversion.result, prepared.facts, prepared.opset, path, *original);
}

Extract ModelSession::extract(const Model& step, const Cut& cut) const
{
    return opscope::extract(step, registry, inputs.feedsFor(step), cut);
}

std::vector<Finding> ModelSession::refusals(const Model& step, const KernelTable& table) const
{
    if (isCommon(dialectOf(step)))
        return table.refusals(step, inferFacts(step, registry));
    const Conversion conversion = opscope::convert(step, registry, {.ranks = inputs.ranks()});
    std::vector<Finding> findings = table.refusals(conversion.result, conversion.facts);
    for (Finding& finding : findings) {
        finding.nodes = step.find(finding.node) ? finding.nodes : conversion.result.node(finding.node).origins();
        std::erase_if(finding.nodes, [&](NodeId id) { return !step.find(id); });
        finding.node = finding.nodes.empty() ? NodeId::None : finding.nodes.back();
    }
    return findings;
}

KernelTable openTarget(const std::string& name)
{
    if (const KernelTable* table = KernelTable::builtIn(name))
        return *table;
    if (std::error_code ignored; !std::filesystem::exists(name, ignored))
        throw Invalid(tr("a target is one of %1, or a file; not “%2”", join(KernelTable::builtInNames()), name));
    return withContext(name, [&] {
        std::vector<std::string> lines;
        const Tensor cells = parseLines(FileSlice::whole(name).bytes()).cells;
        std::ranges::copy(cells.values<std::string>(), std::back_inserter(lines));
        return KernelTable(join(lines, "\n"));
    });
}

void aimAt(Goal& goal, const std::string& name)
{
    goal.kernels = name.empty() ? nullptr : std::make_shared<const KernelTable>(openTarget(name));
    goal.kernelsName = name.empty() || KernelTable::builtIn(name) ? name : std::filesystem::absolute(name).string();
}

} // namespace opscope
