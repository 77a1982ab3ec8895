// ModelSession::compare().

#include "core/compare/bodies.h"
#include "core/compare/explanation.h"
#include "core/compare/ports.h"
#include "core/precision/narrowed_model.h"
#include "core/run/names.h"
#include "core/session/data_set.h"
#include "core/session/live_comparison.h"

namespace opscope {
namespace {

Comparison compareOn(const InputSet& inputs, const Model& step, const Model& other, const Registry& registry,
                     const CompareOptions& choices)
{
    Feeds feeds = inputs.feedsFor(step);
    const auto isMereSample = [&](const auto& feed) { return !inputs.settings().contains(feed.first); };
    std::vector<std::string> notes;
    const bool hasSamples = std::ranges::any_of(feeds, isMereSample);
    const Feeds suitable = hasSamples ? pairing::sampleInputsForBoth(step, other) : Feeds();
    for (auto& feed : feeds) {
        const auto sample = suitable.find(feed.first);
        if (!isMereSample(feed) || sample == suitable.end() || !sample->second.isTensor() ||
            sample->second.tensor().shape() == feed.second.tensor().shape())
            continue;
        feed.second = sample->second;
        notes.push_back(tr("The sample for “%1” is %2, which suits both models.", valueName(step, feed.first),
                           Fact::of(feed.second).withoutContents()));
    }
    Comparison comparison = compareModels(step, other, registry, feeds, choices);
    comparison.notes.insert(comparison.notes.end(), notes.begin(), notes.end());
    return comparison;
}

Comparison compareWithModel(const ModelSession& session, const Model& step, const Model& other,
                            const CompareOptions& choices)
{
    const auto gravity = [](const Comparison& comparison) {
        return std::tuple(comparison.firstDifference.has_value(), comparison.a.failure || comparison.b.failure,
                          outputErrorOf(comparison));
    };
    Comparison worst;
    size_t count = 0;
    size_t differing = 0;
    forEachSample(session.inputs, session.pictures, [&](const InputSet& sample, const std::string& name) {
        Comparison comparison = compareOn(sample, step, other, session.registry, choices);
        comparison.worstSample = name;
        differing += comparison.firstDifference ? 1 : 0;
        if (count++ == 0 || gravity(comparison) > gravity(worst))
            worst = std::move(comparison);
    });
    if (!worst.worstSample.empty())
        worst.notes.push_back(tr("This is for “%1”, the worst of %2 samples; those that differ: %3.", worst.worstSample,
                                 count, differing));
    if (worst.firstDifference) {
        if (const std::string inside = differenceInBodies(worst, worst.pairs[*worst.firstDifference], session.registry);
            !inside.empty())
            worst.notes.insert(worst.notes.begin(), inside);
    }
    worst.costliest = costliestQuantization(worst, session.registry);
    return worst;
}

/// Only the worst sample is looked into.
Comparison compareWithRuntime(const ModelSession& session, const Model& step, const RuntimeChoice& choice,
                              const CompareOptions& choices)
{
    const UserRuntime runtime(choice);
    LiveModel live(session, step, runtime);
    InputSet worst = session.inputs;
    std::string worstName;
    double worstError = -1;
    size_t count = 0;
    forEachSample(session.inputs, session.pictures, [&](const InputSet& sample, const std::string& name) {
        if (name.empty())
            return;
        ++count;
        live.feed(sample);
        const RuntimeResult result = runtime.run(live.job);
        const double error = result.end == RuntimeResult::End::Ran
                                 ? outputError(live.expected(session.registry), result.tensors, 0)
                                 : HUGE_VAL;
        if (error > worstError)
            std::tie(worst, worstName, worstError) = std::tie(sample, name, error);
    });
    live.feed(worst);
    Comparison comparison = compareLive(live, session.registry, runtime, choices);
    comparison.worstSample = worstName;
    if (count > 0)
        comparison.notes.push_back(tr("This is for “%1”, the worst of %2 samples.", worstName, count));
    return comparison;
}

} // namespace

Comparison ModelSession::compare(const Model& step, const Counterpart& other, const CompareOptions& choices) const
{
    if (const auto* model = std::get_if<Model>(&other))
        return compareWithModel(*this, step, *model, choices);
    if (const auto* runtime = std::get_if<RuntimeChoice>(&other))
        return compareWithRuntime(*this, step, *runtime, choices);
    // A sample is not what the recording was made with, and everything would differ.
    InputSet given = inputs;
    given.sampleOnly({});
    return compareWithRecording(step, std::get<Recording>(other), registry, given.feedsFor(step), choices);
}

} // namespace opscope
