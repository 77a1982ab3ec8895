#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/analysis/tensors/difference.h"
#include "core/session/precision.h"
#include "importers/files.h"
#include "views/precision/study_sheets.h"

namespace opscope::cli {
namespace {

void pin(Pins& pins, const Model& model, const std::vector<std::string>& names, bool isNarrow)
{
    for (const std::string& name : names) {
        bool isFound = false;
        for (const NodeId id : model.nodes()) {
            const std::string label = model.label(model.node(id));
            if (label == name || label.starts_with(name.ends_with('/') ? name : name + '/')) {
                pins[id] = isNarrow;
                isFound = true;
            }
        }
        if (!isFound)
            throw Invalid(tr("there is no node or scope “%1”", name));
    }
}

void printStudy(const Study& study, bool listsAll)
{
    constexpr size_t few = 10;
    Sheet outputs = outputSheet(study);
    Sheet layers = layerSheet(study);
    if (!listsAll) {
        sortSheet(outputs, {"error", Qt::DescendingOrder});
        outputs.rows.resize(std::min(few, outputs.rows.size()));
        layers.rows.resize(std::min(few, layers.rows.size()));
    }
    printSheet(outputs);
    printLine();
    printSheet(layers);
    printLine();
    for (const size_t index : layers.rows) {
        const Layer& layer = study.layers[index];
        if (!layer.isNarrow || (!layer.reason.sentence.empty() && index == layers.rows.front()))
            printLine(tr("%1: %2", layer.name, explanationOf(layer)));
    }
    for (const std::string& note : study.notes)
        printLine(note);
    printLine(summaryOf(study));
}

Study narrowed(const ModelSession& session, const Options& options, double maxError, const Study* before)
{
    const DType type = before ? before->type : options.narrowType == "int8" ? DType::Int8 : DType::Float16;
    if (type != DType::Int8 && type != DType::Float16)
        throw Unsupported(tr("only float16 and int8 can be repaired, and this is %1", type));
    if (type != DType::Float16 && options.narrowsPorts)
        throw Invalid(tr("--narrow-ports is for float16"));
    Pins pins = before ? pinsOfWideLayers(*before) : Pins();
    pin(pins, *session.original, options.narrow, true);
    pin(pins, *session.original, options.wide, false);
    const auto calibration = options.calibration == "percentile" ? Calibration::Percentile : Calibration::MinMax;
    return makeNarrower(session, type, calibration).search(maxError, pins);
}

} // namespace

Status precisionCommand(const Options& options)
{
    if (options.other.empty() && options.narrowType.empty())
        throw Invalid(tr("precision needs --to float16, --to int8, or a second model"));
    for (const std::string* path : {&options.output, &options.csv, &options.wideList})
        checkOutputPath(options, *path);
    ModelSession session = openSession(options);
    giveInputs(session, options);
    session.options.shapes = givenShapes(*session.original, options);
    if (!options.fetches.empty() && !options.other.empty())
        throw Invalid(tr("--fetch is for --to"));
    if (!options.fetches.empty())
        session.options.outputs = fetchedPorts(*session.original, options);
    const std::optional<Model> other =
        options.other.empty() ? std::nullopt : std::optional(openNamedModel(options.other, options));

    return withContext(options.model, [&] {
        const double maxError = options.maxError.value_or(usualMaxError);
        std::unique_ptr<const Study> before;
        if (other)
            before = std::make_unique<const Study>(studyNarrowed(session, *other));
        const bool searches = !before || !options.output.empty() || !options.wideList.empty();
        const Study study = searches ? narrowed(session, options, maxError, before.get()) : *before;
        const bool isMet = meetsGoal(study, maxError);
        const std::string wideList = isMet && !options.wideList.empty() ? wideListOf(*session.original, study) : "";
        std::vector<std::string> written;
        if (isMet && !options.output.empty()) {
            session.options = withNarrowing(session.options, study, options.narrowsPorts);
            const Conversion conversion = session.convert();
            const Export prepared = session.prepareExport(conversion);
            written = session.write(conversion, prepared, options.output);
            for (const std::string& caveat : prepared.caveats)
                printNote(tr("%1: %2", options.model, caveat));
        }
        if (!wideList.empty())
            writeFileAtomically(written.emplace_back(options.wideList), wideList);
        writeSheet(layerSheet(study), options.csv);

        if (options.json) {
            printStudyJson(study, searches ? before.get() : nullptr);
        } else {
            if (searches && before)
                printLine(tr("%1: %2", options.other, summaryOf(*before)));
            printStudy(study, options.all);
            if (!written.empty())
                printLine(tr("Wrote %1.", join(written, " and ")));
        }
        if (!isMet && searches)
            printNote(tr("no narrowing keeps the error within %1, so nothing was written", errorText(maxError)));
        return isMet ? Status::Done : Status::Found;
    });
}

} // namespace opscope::cli
