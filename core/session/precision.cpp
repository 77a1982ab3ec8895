#include "core/session/precision.h"

#include "core/analysis/tensors/difference.h"
#include "core/precision/narrowed_model.h"
#include "core/session/data_set.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>

namespace opscope {
namespace {

Samples samplesFor(const ModelSession& session, const std::shared_ptr<const Model>& step)
{
    const InputSet inputs = session.inputs.withoutOverrides();
    const auto isMadeUp = [&](const Port& port) { return inputs.isSampled(port.value) && step->isUsed(port.value); };
    if (std::ranges::any_of(step->mainGraph().inputs, isMadeUp))
        throw Invalid(tr("ranges and errors need real inputs; give a data set, a folder of .npz files or of pictures"));
    std::vector<std::string> names = samplesOf(inputs, session.pictures);
    for (std::string& name : names)
        name = std::filesystem::path(name).filename();
    names.resize(std::max<size_t>(names.size(), 1));
    return {names, [inputs, step, pictures = session.pictures](size_t index) {
                InputSet sample = inputs;
                sample.give(readSample(inputs, pictures, index));
                return sample.feedsFor(*step);
            }};
}

} // namespace

Narrower makeNarrower(ModelSession session, DType type, Calibration calibration)
{
    session.options = withoutNarrowing(session.options);
    const Conversion conversion = session.convert();
    session.prepareExport(conversion);
    return {conversion, session.registry, samplesFor(session, std::make_shared<const Model>(conversion.result)), type,
            calibration};
}

Study studyNarrowed(const ModelSession& session, const Model& narrow)
{
    const Samples samples = samplesFor(session, session.original);
    return studyNarrowed(
        compareModels(*session.original, narrow, session.registry, samples.read(0), {.pairsEveryRounding = true}),
        session.registry, samples);
}

Pins pinsOfWideLayers(const Study& study)
{
    Pins pins;
    for (const Layer& layer : study.layers) {
        // Of a node that came from a function, the calls come first.
        if (!layer.isNarrow)
            pins[study.model->node(layer.node).origins().back()] = false;
    }
    return pins;
}

ConversionOptions withoutNarrowing(ConversionOptions options)
{
    options.narrowing = nullptr;
    std::erase_if(options.edits, [](const UserEdit& edit) { return edit.after.pass == Narrowing::pass; });
    return options;
}

ConversionOptions withNarrowing(const ConversionOptions& options, const Study& study, bool narrowsPorts)
{
    ConversionOptions narrowed = withoutNarrowing(options);
    narrowed.narrowing = study.narrowing;
    if (!narrowsPorts)
        return narrowed;
    const Model& model = *study.model;
    const Facts facts = inferFacts(model, {});
    std::set<ValueId> ports;
    for (const auto* side : {&model.mainGraph().inputs, &model.mainGraph().outputs}) {
        for (const Port& port : *side) {
            if (facts.of(port.value).dtype == DType::Float32 && !model.value(port.value).initializer &&
                ports.insert(port.value).second)
                narrowed.edits.push_back({.kind = UserEdit::Kind::SetType,
                                          .target = targetOf(model, NodeId::None, port.value),
                                          .after = {Narrowing::pass},
                                          .dtype = DType::Float16});
        }
    }
    return narrowed;
}

std::string wideListOf(const Model& original, const Study& study)
{
    if (!isCommon(dialectOf(original)))
        throw Invalid(tr("ONNX Runtime's converters take ONNX files; convert the model first, and open the result"));
    std::set<std::string> names;
    for (const Layer& layer : study.layers) {
        for (const NodeId id : layer.isNarrow ? std::vector<NodeId>() : study.model->node(layer.node).origins()) {
            const auto& node = original.find(id);
            if (node && node->name.empty())
                throw Invalid(tr("the node that makes “%1” has no name by which to list it", original.label(*node)));
            if (node)
                names.insert(node->name);
        }
    }
    const nlohmann::json list{{study.type == DType::Float16 ? "node_block_list" : "nodes_to_exclude", names}};
    return list.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

std::string summaryOf(const Study& study)
{
    const std::string error = errorText(study.errors.worst());
    const std::string& worst = study.samples[study.errors.samplesInOrder().front()];
    return tr("In %1: %2 % of the multiply-adds. Nodes kept wide: %3. Weights: %4, from %5.", study.type,
              std::floor(study.narrowShare() * 1000 + 1e-6) / 10,
              std::ranges::count(study.layers, false, &Layer::isNarrow), toString(Amount{study.narrowBytes}, "B"),
              toString(Amount{study.wideBytes}, "B")) +
           ' ' +
           (worst.empty()
                ? tr("The error is %1.", error)
                : tr("The error is %1 on “%2”, the worst of %3 samples.", error, worst, study.samples.size()));
}

} // namespace opscope
