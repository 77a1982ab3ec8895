#include "core/rewrite/step_runs.h"

#include "core/analysis/tensors/difference.h"
#include "core/ops/tensors/movement.h"
#include "core/rewrite/user_edit.h"

#include <algorithm>

namespace opscope {
namespace {

/// Later iterations show in the loop's results, and are kept only of the few values that one step touches.
constexpr size_t mostTimes = 16;
constexpr size_t bytesOfAPlace = 512;
/// In those, rounding has built up from turn to turn; a fault is a leap by this factor.
constexpr double leap = 100;
/// A result that cancels to almost nothing keeps an error of a few last digits of its operands.
constexpr double operandShare = 0.01;

bool isComparable(const Data& data)
{
    return data.isTensor() && data.dtype() != DType::Resource && data.dtype() != DType::Variant;
}

/// A weight that a node only hands on, which would fill the budget and tell nothing.
bool isHandedOn(const Tensor& output, const NodeRun& run)
{
    return run.inputs.empty() || std::ranges::any_of(run.inputs, [&](const Data& input) {
               return input.isTensor() && input.tensor().sharesElementsWith(output);
           });
}

double operandScale(const NodeRun& run)
{
    double scale = 0;
    for (const Data& input : run.inputs) {
        if (input.isTensor() && roundingOf(input.dtype()) > 0)
            scale = std::max(scale, scaleOf(input));
    }
    return scale;
}

size_t hashOf(const std::vector<NodeId>& callers)
{
    size_t hash = 0;
    for (const NodeId id : callers)
        hash = hash * 1'000'003 + static_cast<size_t>(id);
    return hash;
}

/// A value, and a hash of the calls and loops that it is inside.
using Key = std::pair<ValueId, size_t>;
/// A time that a value was computed.
struct Result {
    Key key;
    const NodeRun* run;
    const Data* data;
    const RunPlace* place = nullptr;
};

bool counts(const Node& node, const NodeRun& run, size_t port, const std::unordered_set<ValueId>* only)
{
    return node.outputs[port] != ValueId::None && isComparable(run.outputs[port]) &&
           (only ? only->contains(node.outputs[port]) : !isHandedOn(run.outputs[port].tensor(), run));
}

std::vector<Result> resultsOf(const StepRun& step)
{
    std::vector<Result> results;
    for (const auto& [number, kept] : step.trace.values) {
        for (size_t i = 0; i < kept.run.outputs.size(); ++i) {
            if (counts(*kept.node, kept.run, i, step.only))
                results.push_back({{kept.node->outputs[i], hashOf(kept.place.callers)},
                                   &kept.run,
                                   &kept.run.outputs[i],
                                   &kept.place});
        }
    }
    return results;
}

} // namespace

StepRun runStep(const Model& model, const Registry& registry, Feeds feeds, size_t budget,
                const std::unordered_set<ValueId>* only)
{
    size_t bytes = 0;
    std::map<std::pair<NodeId, size_t>, size_t> times;
    const auto keeps = [&](const RunPlace& place, const NodeRun& run) {
        size_t size = 0;
        for (size_t i = 0; i < run.outputs.size(); ++i)
            size += counts(model.node(place.node), run, i, only) ? run.outputs[i].byteSize() + 1 : 0;
        const bool runsOnce = place.callers.empty() && place.frameIterations.empty();
        const bool isEarly = runsOnce || size == 0 || ++times[{place.node, hashOf(place.callers)}] <= mostTimes;
        const bool isKept = size > 0 && (only ? isEarly || bytes <= budget : isEarly && bytes <= budget);
        bytes += isKept ? size + (isEarly ? 0 : bytesOfAPlace) : 0;
        return isKept;
    };
    std::erase_if(feeds, [&](const auto& feed) { return !isFeedable(model, feed.first); });
    StepRun step{traceRun(model, registry, feeds, wholeModel(model), {.keeps = keeps}), model.mainGraph().outputs,
                 only};
    for (const auto& [id, data] : feeds) {
        if (const Node* placeholder = model.producer(id))
            step.trace.finished.insert(placeholder->id);
    }
    return step;
}

StepComparison compareSteps(const StepRun& earlier, const StepRun& later, const Model& model)
{
    StepComparison comparison;
    std::map<Key, size_t> times;
    double largest = 0;
    const auto hold = [&](ValueId id, const std::string& name, const Result& before, const Data& after,
                          const RunPlace* place = nullptr) {
        const Difference difference = differenceOf(*before.data, after);
        const double scale = earlier.only && before.run ? operandScale(*before.run) : 0;
        const bool isLate = place && ++times[before.key] > mostTimes;
        const Agreement agreement =
            agreementOf(difference, {.relative = isLate ? leap * largest : 0, .scale = scale * operandShare});
        comparison.isExact = comparison.isExact && agreement == Agreement::Exact;
        if (agreement == Agreement::Different && !comparison.first)
            comparison.first = {id, name, *before.data, after, place ? describeSurroundings(model, *place) : ""};
        largest = std::max(largest, difference.relative);
        return difference.relative;
    };

    std::multimap<Key, Result> unmatched;
    for (const Result& before : resultsOf(earlier)) {
        // What has become a weight is computed no more, and comes before all that reads it.
        const auto& value = model.find(before.key.first);
        if (value && value->initializer && !model.isInput(value->id) && !unmatched.contains(before.key))
            hold(value->id, value->name, before, value->initializer);
        unmatched.emplace(before.key, before);
    }
    std::unordered_map<std::string_view, Result> outputs;
    for (size_t i = 0; i < earlier.trace.results.size(); ++i) {
        const Key key(earlier.outputs[i].value, hashOf({}));
        const auto made = unmatched.find(key);
        outputs.emplace(earlier.outputs[i].name,
                        Result{key, made == unmatched.end() ? nullptr : made->second.run, &earlier.trace.results[i]});
    }
    for (const Result& after : resultsOf(later)) {
        const auto before = unmatched.lower_bound(after.key);
        if (!comparison.first && before != unmatched.end() && before->first == after.key)
            hold(after.key.first, model.value(after.key.first).name, unmatched.extract(before).mapped(), *after.data,
                 after.place);
    }
    for (size_t i = 0; i < later.trace.results.size(); ++i) {
        const auto& [name, value] = later.outputs[i];
        const auto before = outputs.find(name);
        if (before == outputs.end() ||
            (later.only && !(later.only->contains(value) && later.only->contains(before->second.key.first))))
            continue;
        // The user may have given an output another layout.
        Data after = later.trace.results[i];
        if (const Value& now = model.value(value); now.relayoutOf == before->second.key.first && after.isTensor())
            after = transposeTensor(after.tensor(), inversePermutation(now.permutation));
        comparison.outputError = std::max(comparison.outputError, hold(value, name, before->second, after));
    }
    return comparison;
}

} // namespace opscope
