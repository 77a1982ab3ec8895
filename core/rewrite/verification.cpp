#include "core/rewrite/verification.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/job.h"
#include "core/base/search.h"
#include "core/ops/tensors/movement.h"
#include "core/rewrite/step_runs.h"
#include "core/run/samples.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace opscope {
namespace {

using Verdict = PassCheck::Verdict;

/// Each step whose rounding is magnified costs a bisection.
constexpr int mostExcuses = 32;

class Verifier {
public:
    Verifier(const Model& original, const Registry& registry, const Conversion& conversion, const Feeds& feeds)
        : m_model(original), m_registry(registry), m_conversion(conversion),
          m_feeds(withNewInputs(original, registry, conversion, feeds))
    {
    }

    Verification run()
    {
        Verification result{std::vector<PassCheck>(m_conversion.passes.size())};
        std::optional<StepRun> before;
        for (size_t i = 0; i < m_conversion.passes.size(); ++i) {
            reportProgress(static_cast<int64_t>(i), std::ssize(m_conversion.passes));
            const PassRun& pass = m_conversion.passes[i];
            if (pass.firstStep == pass.endStep || pass.name == PassRun::boundary)
                continue;
            if (pass.place.pass == Narrowing::pass) {
                result.passes[i] = {.verdict = Verdict::Unchecked,
                                    .note = tr("narrowing is meant to round; the Precision panel measures it")};
                continue;
            }
            if (!before)
                before = recordAt(pass.firstStep);
            if (!before->trace.failure)
                noteUnreached(pass, *before, result.unreached);
            StepRun after = recordAt(pass.endStep);
            result.passes[i] = check(pass, std::move(*before), after);
            before = std::move(after);
        }
        return result;
    }

private:
    const Model& modelAt(size_t position)
    {
        m_conversion.seek(m_model, std::exchange(m_position, position), position);
        return m_model;
    }

    StepRun recordAt(size_t position, const std::unordered_set<ValueId>* only = nullptr)
    {
        // The job's progress is that of the passes, not of each run.
        JobState* job = JobScope::current();
        const std::pair<int64_t, int64_t> progress(job ? job->done.load() : 0, job ? job->total.load() : 0);
        // Three records may be alive at once.
        StepRun record = runStep(modelAt(position), m_registry, m_feeds, tensorMemoryLimit() / 8, only);
        reportProgress(progress.first, progress.second);
        return record;
    }

    void noteUnreached(const PassRun& pass, const StepRun& before, std::unordered_set<size_t>& steps)
    {
        const Model& model = modelAt(pass.firstStep);
        for (size_t step = pass.firstStep; step < pass.endStep; ++step) {
            const auto& node = m_conversion.steps[step].node;
            if (node && model.find(node->id) && !before.trace.finished.contains(node->id))
                steps.insert(step);
        }
    }

    bool departs(const StepRun& record, size_t position, const StepRun& reference)
    {
        return record.trace.failure || compareSteps(reference, record, modelAt(position)).first;
    }

    PassCheck check(const PassRun& pass, StepRun reference, const StepRun& after)
    {
        if (reference.trace.failure)
            return {.verdict = Verdict::Unchecked, .note = reference.trace.failure->message};
        const StepComparison whole = compareSteps(reference, after, modelAt(pass.endStep));
        PassCheck result{Verdict::Rounding, whole.outputError};
        if (!after.trace.failure && !whole.first) {
            const std::span steps =
                std::span(m_conversion.steps).subspan(pass.firstStep, pass.endStep - pass.firstStep);
            const bool hasDefinitions =
                std::ranges::any_of(steps, [](const Step& step) { return step.rewrite.isByDefinition; });
            if (whole.outputError == 0)
                result.verdict = hasDefinitions ? Verdict::ByDefinition : Verdict::Exact;
            return result;
        }

        for (size_t start = pass.firstStep, excuses = 0; excuses < mostExcuses; ++excuses) {
            const size_t step =
                bisect(start, pass.endStep,
                       [&](size_t position) { return departs(recordAt(position), position, reference); }) -
                1;
            result.bad = judge(step, reference, result.note);
            if (result.bad) {
                result.verdict = Verdict::Bad;
                result.note.clear();
                return result;
            }
            start = step + 1;
            reference = recordAt(start);
            if (reference.trace.failure)
                return {Verdict::Unchecked, whole.outputError, reference.trace.failure->message};
            if (!departs(after, pass.endStep, reference))
                return result;
        }
        return {
            Verdict::Unchecked, whole.outputError,
            tr("the model magnifies the rounding of more than %1 steps, and the rest were not looked at", mostExcuses)};
    }

    /// The values that a step's own nodes make, and those made from a weight that it alters.
    std::unordered_set<ValueId> touchedBy(size_t step)
    {
        const Model& after = modelAt(step + 1);
        const Patch& patch = m_conversion.steps[step].rewrite.patch;
        std::unordered_set<ValueId> values;
        const auto addOutputs = [&](const Node& node) { values.insert(node.outputs.begin(), node.outputs.end()); };
        for (const Change<Node>& change : patch.nodes)
            addOutputs(change.after ? *change.after : *change.before);
        for (const Change<Value>& change : patch.values) {
            const bool wasGiven = change.before && !values.contains(change.id());
            for (const NodeId user : wasGiven ? after.users(change.id()) : std::vector<NodeId>())
                addOutputs(after.node(user));
        }
        return values;
    }

    bool drawsRandomNumbers(size_t step) const
    {
        return std::ranges::any_of(m_conversion.steps[step].rewrite.patch.nodes, [&](const Change<Node>& change) {
            return !(change.before && change.after) &&
                   m_registry.resolve((change.after ? change.after : change.before)->op).has(Trait::Random);
        });
    }

    static BadStep blame(size_t step, const Discrepancy& found)
    {
        return {step,
                found.surroundings.empty() ? tr("“%1” changes: %2", found.name, differenceOf(found.before, found.after))
                                           : tr("“%1” changes %2: %3", found.name, found.surroundings,
                                                differenceOf(found.before, found.after)),
                found.value,
                found.name,
                found.before,
                found.after};
    }

    /// Nothing, with the reason in `excuse`, if the step is not at fault although the run departs after it.
    std::optional<BadStep> judge(size_t step, const StepRun& reference, std::string& excuse)
    {
        if (!m_conversion.steps[step].edit && drawsRandomNumbers(step)) {
            excuse = tr("step %1 rewrites a random op, which then draws other numbers", step + 1);
            return std::nullopt;
        }
        const std::unordered_set<ValueId> touched = touchedBy(step);
        const StepRun before = recordAt(step, &touched);
        const StepRun after = recordAt(step + 1, &touched);
        const StepComparison near = compareSteps(before, after, m_model);
        if (near.first)
            return blame(step, *near.first);
        if (!near.isExact) {
            excuse = tr("step %1 only rounds differently, and later nodes magnify that", step + 1);
            return std::nullopt;
        }
        if (after.trace.failure)
            return BadStep{step, tr("the model no longer runs: %1", after.trace.failure->message)};
        // With no rounding to magnify, the step has changed what runs, or in which order.
        return blame(step, compareSteps(reference, recordAt(step + 1), m_model).first.value());
    }

    Model m_model;
    size_t m_position = 0;
    const Registry& m_registry;
    const Conversion& m_conversion;
    const Feeds m_feeds;
};

} // namespace

std::string toString(const PassCheck& check)
{
    switch (check.verdict) {
    case Verdict::Exact: return tr("exact");
    case Verdict::ByDefinition: return tr("by definition");
    case Verdict::Unchecked: return tr("not checked");
    case Verdict::Rounding: return errorText(check.error);
    // Its error may be as small as that of rounding, where later nodes hide it.
    case Verdict::Bad: return tr("differs");
    case Verdict::Idle: break;
    }
    return {};
}

const BadStep* Verification::firstBadStep() const
{
    const auto found = std::ranges::find(passes, Verdict::Bad, &PassCheck::verdict);
    return found == passes.end() ? nullptr : &*found->bad;
}

void Verification::add(Verification other)
{
    const auto gravity = [](const PassCheck& check) {
        return std::tuple(check.bad ? SIZE_MAX - check.bad->step : 0, check.verdict == Verdict::Unchecked, check.error);
    };
    const auto worstOf = [&](const std::vector<PassCheck>& checks) {
        auto worst = gravity({});
        for (const PassCheck& check : checks)
            worst = std::max(worst, gravity(check));
        return worst;
    };
    if (worstOf(other.passes) > worstOf(passes))
        worstSample = other.worstSample;
    for (size_t i = 0; i < passes.size(); ++i) {
        if (gravity(other.passes[i]) > gravity(passes[i]))
            passes[i] = std::move(other.passes[i]);
    }
    std::erase_if(unreached, [&](size_t step) { return !other.unreached.contains(step); });
}

Feeds withNewInputs(const Model& original, const Registry& registry, const Conversion& conversion, Feeds feeds)
{
    for (size_t step = 0; step < conversion.steps.size(); ++step) {
        const Patch& patch = conversion.steps[step].rewrite.patch;
        for (const auto& [before, after] : conversion.steps[step].edit ? patch.values : std::vector<Change<Value>>()) {
            if (before || after->relayoutOf == ValueId::None || !after->declared.shape)
                continue;
            Model model = original;
            conversion.seek(model, 0, step);
            Feeds taken = feeds;
            std::erase_if(taken, [&](const auto& feed) { return !isFeedable(model, feed.first); });
            try {
                const Data old = run(model, registry, taken, {.fetches = {after->relayoutOf}}).front();
                if (old.tensor().rank() == std::ssize(after->permutation))
                    feeds[after->id] = transposeTensor(old.tensor(), after->permutation);
            } catch (const Error&) {
                // What is cut off often cannot run. A sample lets the passes after the cut be checked.
                conversion.seek(model, step, step + 1);
                feeds.try_emplace(after->id, sampleInput(model, after->id));
            }
        }
    }
    return feeds;
}

Verification verify(const Model& original, const Registry& registry, const Conversion& conversion, const Feeds& feeds)
{
    return Verifier(original, registry, conversion, feeds).run();
}

} // namespace opscope
