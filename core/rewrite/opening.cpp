#include "core/rewrite/opening.h"

#include "core/analysis/tensors/difference.h"
#include "core/ir/walk.h"
#include "core/ops/tensors/movement.h"
#include "core/rewrite/step_runs.h"
#include "core/run/names.h"
#include "core/run/overrides.h"

#include <algorithm>
#include <array>

namespace opscope {
namespace {

/// Whether `whole` holds the parts side by side along one axis, perhaps merged with an axis before it.
bool holdsSideBySide(const Tensor& whole, const std::vector<Tensor>& parts)
{
    const auto agrees = [&](const Tensor& expected) {
        return agreementOf(differenceOf(expected, whole)) != Agreement::Different;
    };
    const Shape& shape = parts.front().shape();
    if (std::ranges::any_of(parts, [&](const Tensor& part) { return part.shape() != shape; }) ||
        whole.rank() != std::ssize(shape))
        return false;
    if (whole.shape() == shape)
        return std::ranges::all_of(parts, agrees);
    const int64_t axis = std::ranges::mismatch(shape, whole.shape()).in1 - shape.begin();
    if (whole.size() != parts.front().size() * std::ssize(parts) || whole.size() == 0)
        return whole.size() == 0 && parts.front().size() == 0;
    for (int64_t outer = 1; outer <= shape[axis]; ++outer) {
        if (shape[axis] % outer != 0)
            continue;
        const int64_t rows = elementCount(std::span(shape).first(axis)) * outer;
        std::vector<Tensor> flat;
        flat.reserve(parts.size());
        for (const Tensor& part : parts)
            flat.push_back(part.reshaped({rows, part.size() / rows}));
        if (agrees(concatTensors(flat, 1).reshaped(whole.shape())))
            return true;
    }
    return false;
}

std::unordered_map<ValueId, Tensor> tensorsOf(const StepRun& run)
{
    std::unordered_map<ValueId, Tensor> tensors;
    for (const auto& [number, kept] : run.trace.values) {
        for (size_t i = 0; kept.place.callers.empty() && i < kept.run.outputs.size(); ++i) {
            if (kept.run.outputs[i].isTensor())
                tensors[kept.node->outputs[i]] = kept.run.outputs[i].tensor();
        }
    }
    for (size_t i = 0; i < run.trace.results.size(); ++i) {
        if (run.trace.results[i].isTensor())
            tensors[run.outputs[i].value] = run.trace.results[i].tensor();
    }
    return tensors;
}

/// Where someone has opened only the inputs: the first likely size at which no node fails that does not fail anyway.
int64_t sizeFrozenInside(const Model& model, std::vector<OpenedAxis> axes, const std::string& name)
{
    constexpr int64_t largestTried = 256;
    std::erase_if(axes, [&](const OpenedAxis& opened) { return opened.name != name; });
    Model named = model;
    for (Value& value : withOpenedAxes(model, axes))
        named.put(std::move(value));
    const Facts open = inferFacts(named, {});
    Ints sizes{1};
    for (const Port& port : model.mainGraph().outputs) {
        if (const Dims dims = open.of(port.value).shape.value_or(Dims());
            !dims.empty() && dims.front().isNumber() && dims.front() != 0)
            sizes.push_back(dims.front().number());
    }
    for (int64_t size = 2; size <= largestTried; size *= 2)
        sizes.push_back(size);
    for (const int64_t size : sizes) {
        if (factsAtSizes(named, {}, {{name, size}}).problems.size() <= open.problems.size())
            return size;
    }
    throw Invalid(
        tr("“%1” is open in the inputs already, and the size that the nodes are frozen to was not found", name));
}

} // namespace

std::vector<OpenedAxis> resolveAxes(const Model& model, const std::vector<OpenDimension>& dimensions)
{
    std::vector<OpenedAxis> axes;
    std::map<std::string, int64_t> sizes;
    for (const OpenDimension& wanted : dimensions) {
        const ValueId input = findValue(model, wanted.input, Use::Fed);
        const Value& value = model.value(input);
        if (!isModelInput(model, input) || !value.declared.shape || value.initializer)
            throw Invalid(tr("“%1” is not an input with a stated shape and without a default", wanted.input));
        const int64_t axis =
            withContext(wanted.input, [&] { return normalizeAxis(wanted.axis, value.declared.rank()); });
        const Dim& size = value.declared.dim(axis);
        if (size == 0)
            throw Invalid(tr("axis %1 of the input “%2” is empty", axis, wanted.input));
        if (size.isNumber() && sizes.try_emplace(wanted.name, size.number()).first->second != size.number())
            throw Invalid(
                tr("“%1” cannot name both a size of %2 and one of %3", wanted.name, sizes.at(wanted.name), size));
        axes.push_back({input, axis, wanted.name, 0});
    }
    for (OpenedAxis& opened : axes) {
        if (!sizes.contains(opened.name))
            sizes[opened.name] = sizeFrozenInside(model, axes, opened.name);
        opened.frozenSize = sizes.at(opened.name);
    }
    return axes;
}

std::vector<Value> withOpenedAxes(const Model& model, const std::vector<OpenedAxis>& axes)
{
    std::vector<Value> values;
    for (const GraphId graph : axes.empty() ? std::vector<GraphId>() : model.graphs()) {
        for (const ValueId id : model.valuesOf(graph)) {
            Value value = model.value(id);
            if (!value.declared.shape || value.initializer)
                continue;
            if (!isModelInput(model, id))
                value.declared.shape = Dims(value.declared.shape->size());
            for (const OpenedAxis& opened : axes) {
                if (opened.input == id)
                    (*value.declared.shape)[opened.axis] = Dim::symbol(opened.name);
            }
            values.push_back(std::move(value));
        }
    }
    return values;
}

int64_t sampleCount(const Feeds& feeds, const std::vector<OpenedAxis>& axes)
{
    const auto feed = axes.empty() ? feeds.end() : feeds.find(axes.front().input);
    return feed == feeds.end()
               ? 1
               : std::max<int64_t>(1, feed->second.tensor().dim(axes.front().axis) / axes.front().frozenSize);
}

Feeds frozenSample(Feeds feeds, const std::vector<OpenedAxis>& axes, int64_t index)
{
    for (const OpenedAxis& opened : axes) {
        const auto feed = feeds.find(opened.input);
        const int64_t size = feed == feeds.end() ? 0 : feed->second.tensor().dim(opened.axis);
        if (size == 0)
            continue;
        Ints places = countUp(index * opened.frozenSize, (index + 1) * opened.frozenSize);
        for (int64_t& place : places)
            place %= size;
        feed->second = gatherTensor(feed->second.tensor(), opened.axis, places);
    }
    return feeds;
}

std::optional<NodeError> findMixing(const Model& model, const Registry& registry, const std::vector<OpenedAxis>& axes,
                                    const std::vector<Feeds>& samples)
{
    // What is not opened is the same for all.
    std::vector<Feeds> singles(samples.size(), samples.front());
    Feeds batch = samples.front();
    for (const OpenedAxis& opened : axes) {
        std::vector<Tensor> parts;
        for (size_t i = 0; i < samples.size() && batch.contains(opened.input); ++i)
            parts.push_back((singles[i][opened.input] = samples[i].at(opened.input)).tensor());
        if (!parts.empty())
            batch[opened.input] = concatTensors(parts, opened.axis);
    }
    const size_t budget = tensorMemoryLimit() / 8 / samples.size();
    std::vector<std::unordered_map<ValueId, Tensor>> alone;
    for (const Feeds& feeds : singles) {
        const StepRun run = runStep(model, registry, feeds, budget);
        if (run.trace.failure)
            throw Error(run.trace.failure->message);
        alone.push_back(tensorsOf(run));
    }
    const StepRun together = runStep(model, registry, batch, budget * samples.size());
    const std::unordered_map<ValueId, Tensor> tensors = tensorsOf(together);
    const auto isMixed = [&](ValueId value) {
        std::vector<Tensor> parts;
        for (const auto& sample : alone) {
            if (!sample.contains(value) || !tensors.contains(value))
                return false;
            parts.push_back(sample.at(value));
        }
        return !holdsSideBySide(tensors.at(value), parts);
    };
    const std::optional<RunFailure>& failure = together.trace.failure;
    if (!failure && std::ranges::none_of(together.outputs, isMixed, &Port::value))
        return std::nullopt;
    const std::string& name = axes.front().name;
    // What follows from sizes alone is meant to change with them.
    std::unordered_set<ValueId> ofSamples;
    std::ranges::transform(axes, std::inserter(ofSamples, ofSamples.end()), &OpenedAxis::input);
    for (const NodeId id : ancestors(model, resultNodes(model, model.mainGraph())).nodes) {
        const Node& node = model.node(id);
        const auto isOfSamples = [&](ValueId value) { return ofSamples.contains(value); };
        if (!hasRole(node, Role::ReadsShape) && std::ranges::any_of(valuesRead(model, node), isOfSamples))
            ofSamples.insert(node.outputs.begin(), node.outputs.end());
        if (std::ranges::any_of(node.outputs, [&](ValueId value) {
                return (isOfSamples(value) || !model.graphsReturning(value).empty()) && isMixed(value);
            }))
            return NodeError(
                model, {}, node,
                tr("it mixes the samples along “%1”: together, they do not give what each gives alone", name));
    }
    if (!failure || !failure->place)
        throw Error(failure ? failure->message : tr("an output does not follow “%1”", name));
    const Node& failed = model.node(failure->place->node);
    std::string cause = failure->message;
    if (const std::string subject = NodeError(model, {}, failed, {}).what(); cause.starts_with(subject))
        cause.erase(0, subject.size());
    return NodeError(model, {}, failed, tr("it cannot take another size of “%1” (%2)", name, cause));
}

std::optional<NodeError> findFrozenNode(const Model& model, const Registry& registry,
                                        const std::vector<OpenedAxis>& axes)
{
    const Facts frozen = factsAtSizes(model, registry, frozenSizes(axes));
    const Facts tried = factsAtSizes(model, registry, trialSizes(frozenSizes(axes)));
    for (const NodeId id : topologicalOrder(model, model.mainGraph().id).nodes) {
        if (tried.problems.contains(id) && !frozen.problems.contains(id))
            return NodeError(model, {}, model.node(id),
                             tr("it cannot take another size of “%1” (%2)", axes.front().name, tried.problems.at(id)));
    }
    return std::nullopt;
}

Facts factsAtSizes(const Model& model, const Registry& registry, const std::map<std::string, int64_t>& sizes)
{
    Model fixed = model;
    for (const Port& port : model.mainGraph().inputs) {
        Value input = model.value(port.value);
        for (const auto& entry : sizes)
            input.declared =
                input.declared.withSizes([&](const Dim& size) { return size.substituted(entry.first, entry.second); });
        fixed.put(std::move(input));
    }
    return inferFacts(fixed, registry);
}

std::map<std::string, int64_t> trialSizes(std::map<std::string, int64_t> frozen)
{
    constexpr std::array primes{7, 11, 13, 17, 19};
    size_t count = 0;
    for (auto& [name, size] : frozen)
        size *= primes[count++ % primes.size()];
    return frozen;
}

std::map<std::string, int64_t> frozenSizes(const std::vector<OpenedAxis>& axes)
{
    std::map<std::string, int64_t> sizes;
    for (const OpenedAxis& opened : axes)
        sizes[opened.name] = opened.frozenSize;
    return sizes;
}

} // namespace opscope
