// opscope._core: what the package needs of the program. Tensors cross as the bytes of .npy files.

#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/model_options.h"
#include "core/base/job.h"
#include "core/base/platform.h"
#include "core/compare/value_source.h"
#include "core/run/names.h"
#include "importers/runtimes/environments.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/npy.h"

#include <QCoreApplication>
// Qt's macro would hide a member of Python's headers.
#undef slots
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cfenv>
#include <clocale>
#include <future>

namespace opscope {
namespace {

namespace py = pybind11;

/// Works on another thread without the GIL, while this one runs Python's signal handlers. If one raises, the work is
/// cancelled.
template <class Work>
auto interruptibly(const Work& work)
{
    JobState job;
    auto result = std::async(std::launch::async, [&] {
        const JobScope scope(&job);
        // The caller may have chosen a decimal comma, or had small numbers flushed to zero.
        static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
        uselocale(plain);
        std::fesetenv(FE_DFL_ENV);
        return work();
    });
    const auto isReady = [&] {
        const py::gil_scoped_release released;
        return result.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
    };
    while (!isReady()) {
        if (PyErr_CheckSignals() != 0) {
            job.cancelled = true;
            while (!isReady()) {
            }
            throw py::error_already_set();
        }
    }
    return result.get();
}

/// A model's names need not be UTF-8. Python escapes the other bytes as it does in a file's name.
py::object toText(const std::string& bytes)
{
    return py::bytes(bytes).attr("decode")("utf-8", "surrogateescape");
}

py::list toTexts(const std::vector<std::string>& list)
{
    py::list texts;
    for (const std::string& bytes : list)
        texts.append(toText(bytes));
    return texts;
}

/// A list for a sequence, a pair for a map, and None for an empty optional.
py::object toPython(const Data& data)
{
    if (data.isTensor())
        return py::bytes(toNpy(data.tensor()));
    py::list items;
    for (const Data& item : data.items())
        items.append(item ? toPython(item) : py::none());
    if (data.kind() == DataKind::Optional)
        return items.empty() ? py::object(py::none()) : py::object(items[0]);
    return data.kind() == DataKind::Map ? py::object(py::tuple(items)) : py::object(items);
}

Data fromPython(const py::handle& given)
{
    if (given.is_none())
        return Data::optional({});
    if (py::isinstance<py::bytes>(given))
        return parseNpy(given.cast<std::string_view>());
    std::vector<Data> items;
    for (const py::handle item : given)
        items.push_back(fromPython(item));
    if (py::isinstance<py::tuple>(given))
        return Data::map(items.at(0).tensor(), items.at(1).tensor());
    return Data::sequence(items.empty() ? DType::Unknown : items.front().dtype(), items);
}

ModelSession openModelFile(const std::string& path, const std::string& signature, const std::string& weights,
                           const std::string& ops, bool wholeGraph, const std::string& python)
{
    cli::Options options;
    std::tie(options.model, options.signature, options.weights, options.ops, options.wholeGraph, options.python) =
        std::tie(path, signature, weights, ops, wholeGraph, python);
    return interruptibly([&] { return cli::openSession(options); });
}

/// Without `inputs`, it takes samples.
DataByName evaluate(ModelSession session, const std::optional<DataByName>& inputs,
                    const std::vector<std::string>& fetches, bool keepsAll)
{
    const Model& model = *session.original;
    if (inputs) {
        std::vector<std::string> notes;
        InputSettings settings;
        for (const auto& [value, data] : fitFeeds(model, *inputs, &notes, session.registry))
            settings[value] = {.request = {InputRequest::Source::Held}, .data = data, .name = valueName(model, value)};
        std::ranges::for_each(notes, cli::printNote);
        session.inputs.give(settings);
        session.inputs.sampleOnly({});
    }
    cli::noteSamples(session.inputs);

    std::vector<Port> ports = fetches.empty() ? model.mainGraph().outputs : std::vector<Port>();
    for (const std::string& name : fetches)
        ports.push_back({name, findValue(model, name, Use::Fetched)});
    RunRequest request{.targets = fetches.empty() ? model.mainGraph().controlOutputs : std::vector<NodeId>()};
    std::ranges::transform(ports, std::back_inserter(request.fetches), &Port::value);
    DataByName others;
    if (keepsAll) {
        request.observer = [&](const std::vector<NodeId>& callers, const Node& node, const NodeRun& ran) {
            for (size_t i = 0; callers.empty() && ran.iterations.empty() && i < ran.outputs.size(); ++i) {
                if (node.outputs[i] != ValueId::None && pairing::standsAlone(ran.outputs[i]))
                    others.emplace_back(model.value(node.outputs[i]).name, ran.outputs[i]);
            }
        };
    }
    DataByName results;
    for (const Data& data : run(model, session.registry, session.inputs.feedsFor(model), request))
        results.emplace_back(ports[results.size()].name, data);
    results.insert(results.end(), others.begin(), others.end());
    return results;
}

/// Returns the results by name, and the notes.
py::tuple runModel(const ModelSession& session, const std::optional<py::dict>& given,
                   const std::vector<std::string>& fetches, bool keepsAll)
{
    std::optional<DataByName> inputs;
    if (given) {
        inputs.emplace();
        for (const auto& item : *given) {
            const auto name = item.first.cast<std::string>();
            inputs->emplace_back(name, withContext(tr("“%1”", name), [&] { return fromPython(item.second); }));
        }
    }
    const auto [results, notes] = interruptibly([&] {
        const cli::Transcript transcript;
        DataByName made =
            withContext(session.original->info().path, [&] { return evaluate(session, inputs, fetches, keepsAll); });
        return std::pair(std::move(made), transcript.notes);
    });
    py::dict named;
    for (const auto& [name, data] : results)
        named.attr("setdefault")(toText(name), toPython(data));
    return py::make_tuple(named, toTexts(notes));
}

/// Of the main graph: the name, op, inputs, outputs and metadata of each.
py::list nodesOf(const ModelSession& session)
{
    const Model& model = *session.original;
    const auto namesOf = [&](const std::vector<ValueId>& values) {
        py::list names;
        for (const ValueId value : values)
            names.append(toText(value == ValueId::None ? "" : model.value(value).name));
        return names;
    };
    py::list nodes;
    for (const NodeId id : model.nodesOf(model.mainGraph().id)) {
        const Node& node = model.node(id);
        py::dict metadata;
        for (const auto& [key, text] : node.metadata)
            metadata[toText(key)] = toText(text);
        nodes.append(py::make_tuple(toText(model.label(node)), toText(toString(node.op)), namesOf(node.inputs),
                                    namesOf(node.outputs), metadata));
    }
    return nodes;
}

/// Returns the exit status, what was printed, and the notes.
py::tuple runArguments(const std::vector<std::string>& arguments)
{
    const auto [status, output, notes] = interruptibly([&] {
        const cli::Transcript transcript;
        const int ending = runSubcommand(arguments);
        return std::tuple(ending, transcript.output, transcript.notes);
    });
    return py::make_tuple(status, toText(output), toTexts(notes));
}

void raiseInPython(std::exception_ptr thrown) // NOLINT(performance-unnecessary-value-param)
{
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        const py::object type = py::module_::import("opscope.results").attr("Error");
        const py::object node = error.nodeName().empty() ? py::none() : toText(error.nodeName());
        PyErr_SetObject(type.ptr(), type(toText(error.what()), node).ptr());
    }
}

void define(py::module_& module)
{
    py::register_local_exception_translator(raiseInPython);
    module.def("has_display", platform::hasDisplay);
    module.def("use_python", setDefaultPython);
    module.def("command", runArguments);
    module.def("use_plugins_of",
               [](const std::string& folder) { QCoreApplication::setLibraryPaths({QString::fromStdString(folder)}); });
    py::class_<ModelSession>(module, "Session", py::module_local())
        .def(py::init(&openModelFile))
        .def("run", runModel)
        .def("nodes", nodesOf);
}

} // namespace
} // namespace opscope

PYBIND11_MODULE(_core, module) // NOLINT
{
    opscope::define(module);
}
