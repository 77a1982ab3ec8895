#include "core/session/live_model.h"

#include "core/ops/dialect.h"
#include "core/run/names.h"
#include "importers/runtimes/child_process.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

bool hasRecordsOf(const Model& step, const Model& original)
{
    const auto isSame = [&](auto id) { return step.find(id) == original.find(id); };
    return step.nodeCount() == original.nodeCount() && std::ranges::all_of(step.nodes(), isSame) &&
           std::ranges::all_of(step.valuesOf(step.mainGraph().id), isSame);
}

} // namespace

LiveModel::LiveModel(const ModelSession& session, const Model& step, const UserRuntime& runtime)
    : scratch(makeScratchFolder()),
      model(step), job{.model = step.info().unpackedPath.empty() ? step.info().path : step.info().unpackedPath}
{
    std::error_code ignored;
    const bool isItsOwn = runtime.dialect() == dialectOf(step).domain;
    // A sample is no file.
    if (!isItsOwn || !hasRecordsOf(step, *session.original) || !std::filesystem::exists(job.model, ignored)) {
        if (!isCommon(dialectOf(runtime.dialect())))
            throw Unsupported(
                tr("%1 runs only a %2 file as it was opened", runtime.title(), dialectOf(runtime.dialect()).title));
        ModelSession writing = session;
        writing.original = std::make_shared<const Model>(step);
        writing.options = {};
        if (isItsOwn)
            writing.options.passes = {"upgrade-opset"};
        const Conversion conversion = writing.convert();
        job.model = *scratch / "model.onnx";
        writing.write(conversion, writing.prepareExport(conversion), job.model);
        model = conversion.result;
        isConverted = !isItsOwn;
    }
    // The members of an archive only count as signatures.
    if (isItsOwn && !step.info().signature.ends_with(".tflite"))
        job.signature = step.info().signature;
    feed(session.inputs);
}

void LiveModel::feed(const InputSet& inputs)
{
    feeds = inputs.withoutOverrides().feedsFor(model);
    const std::string signature = job.signature;
    job = jobFor(job.model, model, feeds);
    job.signature = signature;
}

NamedTensors LiveModel::expected(const Registry& registry) const
{
    return namedOutputs(model, run(model, registry, feeds, wholeModel(model)));
}

RuntimeJob jobFor(const std::string& path, const Model& model, const Feeds& feeds)
{
    RuntimeJob job{.model = path};
    for (const Port& port : model.mainGraph().inputs) {
        const auto fed = feeds.find(port.value);
        if (fed != feeds.end() && !fed->second.isTensor())
            throw Unsupported(tr("the input “%1” is no tensor, and cannot be passed to a runtime", port.name));
        if (fed != feeds.end())
            job.inputs.emplace_back(port.name, fed->second.tensor());
    }
    std::ranges::transform(model.mainGraph().outputs, std::back_inserter(job.outputs), &Port::name);
    return job;
}

NamedTensors namedOutputs(const Model& model, const std::vector<Data>& outputs)
{
    NamedTensors tensors;
    for (size_t i = 0; i < outputs.size(); ++i)
        addTensors(tensors, model.mainGraph().outputs[i].name, outputs[i]);
    return tensors;
}

double outputError(const NamedTensors& expected, const Recording& tensors, std::optional<double> given)
{
    double error = 0;
    for (const auto& [name, tensor] : expected) {
        const auto found = std::ranges::find(tensors.names, name);
        if (found == tensors.names.end())
            return HUGE_VAL;
        const Difference difference = differenceOf(tensor, tensors.read(found - tensors.names.begin()));
        if (given ? difference.relative > *given : agreementOf(difference, {.anyType = true}) == Agreement::Different)
            error = std::max(error, difference.relative);
    }
    return error;
}

std::string symptomOf(const RuntimeResult& result, const std::string& path)
{
    if (result.end != RuntimeResult::End::Failed)
        return result.message;
    std::string text = result.message;
    for (size_t at = text.find(path); at != std::string::npos; at = text.find(path))
        text.erase(at, path.size());
    std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
    return text + '!';
}

} // namespace opscope
