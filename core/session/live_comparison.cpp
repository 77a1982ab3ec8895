#include "core/session/live_comparison.h"

#include "core/base/search.h"
#include "core/compare/schedule.h"
#include "core/infer/inference.h"
#include "core/ir/walk.h"
#include "importers/open_model.h"

#include <algorithm>
#include <deque>
#include <set>

namespace opscope {
namespace {

using Names = std::vector<std::string>;

/// All that an optimiser may change of a node.
std::string formOf(const Model& model, const Node& node)
{
    std::string text = toString(node.op);
    for (const auto* values : {&node.inputs, &node.outputs}) {
        for (const ValueId value : *values)
            text += '\n' + (value == ValueId::None ? "" : model.value(value).name);
    }
    std::set<std::string> attributes;
    for (const auto& [name, value] : node.attributes)
        attributes.insert(value.kind() == AttributeKind::Graph ? name : name + '=' + toString(value));
    return text + join({attributes.begin(), attributes.end()});
}

std::vector<NodeId> nodesNotIn(const Model& model, const Model& other)
{
    std::set<std::string> forms;
    for (const NodeId id : other.nodes())
        forms.insert(formOf(other, other.node(id)));
    std::vector<NodeId> nodes = model.nodes();
    std::erase_if(nodes, [&](NodeId id) { return forms.contains(formOf(model, model.node(id))); });
    return nodes;
}

class Inquiry {
public:
    Inquiry(const LiveModel& live, const Registry& registry, const UserRuntime& runtime, const CompareOptions& options)
        : m_live(live), m_registry(registry), m_runtime(runtime), m_options(options), m_job(live.job),
          m_plain(runtime.run(m_job))
    {
    }

    Comparison compare()
    {
        if (m_plain.end != RuntimeResult::End::Ran) {
            const auto model = std::make_shared<const Model>(m_live.model);
            Comparison comparison{{titleOf(*model), model, model, m_live.feeds}, {.title = m_runtime.title()}};
            comparison.fault = blame();
            return comparison;
        }
        m_expected = m_live.expected(m_registry);
        m_error = outputError(m_expected, m_plain.tensors, m_options.tolerance);
        if (m_error == 0) {
            Comparison comparison = compareWith(m_plain, {m_options.memoryBudget, 1.0});
            comparison.notes.push_back(tr("Since the outputs agree, no other tensor was looked at."));
            return comparison;
        }
        Comparison comparison = watch(true);
        if (!comparison.firstDifference)
            return comparison;
        RuntimeFault fault = blame();
        // Without fusions, every node can be seen.
        if (!fault.isOfOptimizing && comparison.pairs[*comparison.firstDifference].a.nodes.size() > 1) {
            if (Comparison finer = watch(false); finer.firstDifference && finer.pairs.size() >= comparison.pairs.size())
                comparison = std::move(finer);
        }
        if (!fault.optimizers.empty())
            showRewriting(fault, comparison.pairs[comparison.firstDifference.value_or(0)].a);
        comparison.fault = std::move(fault);
        return comparison;
    }

private:
    Comparison compareWith(const RuntimeResult& result, const CompareOptions& options) const
    {
        return compareWithRecording(m_live.model, result.tensors, m_registry, m_live.feeds, options);
    }

    RuntimeResult runWith(const std::function<void(RuntimeJob&)>& change) const
    {
        RuntimeJob job = m_job;
        change(job);
        return m_runtime.run(job);
    }

    /// Whether the outputs are nearer to the right ones than the wrong ones were. Amplified rounding may be left.
    bool isCured(const RuntimeResult& result) const
    {
        return result.end == RuntimeResult::End::Ran &&
               (m_error == 0 ||
                outputError(m_expected, result.tensors, m_options.tolerance) < std::min(m_error / 2, 1.0));
    }

    /// Whether a run has the wrong outputs of the user's own, so that watching it has not changed what went wrong.
    bool isAsWrong(const RuntimeResult& result) const
    {
        NamedTensors wrong;
        for (size_t i = 0; i < m_plain.tensors.names.size(); ++i) {
            if (std::ranges::count(m_expected, m_plain.tensors.names[i], &NamedTensors::value_type::first) > 0)
                wrong.emplace_back(m_plain.tensors.names[i], m_plain.tensors.read(i));
        }
        return result.end == RuntimeResult::End::Ran && outputError(wrong, result.tensors) < std::min(m_error / 4, 1.0);
    }

    /// The tensors between the first wrong one and the right ones before it; then the integers among them, at which
    /// the fusions of a quantised model end.
    std::deque<Names> hiddenIn(const Comparison& comparison, const Names& seen) const
    {
        std::deque<Names> pieces(2);
        const Model& model = *comparison.a.model;
        for (const NodeId id : comparison.pairs[comparison.firstDifference.value_or(0)].a.nodes) {
            for (const ValueId value : model.node(id).outputs) {
                if (value == ValueId::None || std::ranges::count(seen, model.value(value).name) > 0)
                    continue;
                pieces[0].push_back(model.value(value).name);
                if (isInteger(m_facts.of(value).dtype))
                    pieces[1].push_back(model.value(value).name);
            }
        }
        std::erase(pieces, Names());
        return pieces;
    }

    /// First with the tensors that the runtime keeps anyway. Then it is made to keep more of those before the first
    /// wrong one, as long as that does not change the outputs.
    Comparison watch(bool optimizes) const
    {
        constexpr int mostTries = 32;
        RuntimeJob job = m_job;
        job.optimizes = optimizes;
        const pairing::Schedule schedule(m_live.model, m_registry, m_live.feeds);
        for (const ValueId value : schedule.values()) {
            if (m_live.model.producer(value))
                job.watched.push_back(m_live.model.value(value).name);
        }
        RuntimeResult first = m_runtime.run(job);
        if (!isAsWrong(first))
            first = m_plain;
        Comparison best = compareWith(first, m_options);
        Names tried = job.watched = first.tensors.names;
        std::deque<Names> pieces = hiddenIn(best, tried);
        for (int tries = 0; tries < mostTries && best.firstDifference && !pieces.empty(); ++tries) {
            const Names piece = std::move(pieces.front());
            pieces.pop_front();
            RuntimeJob wider = job;
            for (Names* names : {&wider.watched, &wider.pinned})
                names->insert(names->end(), piece.begin(), piece.end());
            const RuntimeResult result = m_runtime.run(wider);
            const bool isKept = isAsWrong(result);
            if (isKept || piece.size() == 1)
                tried.insert(tried.end(), piece.begin(), piece.end());
            if (isKept) {
                job = std::move(wider);
                best = compareWith(result, m_options);
                pieces = hiddenIn(best, tried);
            } else if (piece.size() > 1) {
                pieces.emplace_back(piece.begin(), piece.begin() + std::ssize(piece) / 2);
                pieces.emplace_back(piece.begin() + std::ssize(piece) / 2, piece.end());
            }
        }
        return best;
    }

    RuntimeFault blame()
    {
        RuntimeFault fault{.failure = std::string(trimmed(m_plain.message + '\n' + m_plain.log, "\n"))};
        const RuntimeResult bare = runWith([](RuntimeJob& job) { job.optimizes = false; });
        fault.isOfOptimizing = isCured(bare);
        if (!fault.isOfOptimizing) {
            fault.message = symptomOf(bare, m_job.model) == symptomOf(m_plain, m_job.model)
                                ? tr("The fault stays with optimisations off.")
                                : tr("With optimisations off, it goes wrong in another way.");
            return fault;
        }
        // A run that crashes tells no names, but one that only optimises, or does not optimise, may.
        m_lists = runWith([&](RuntimeJob& job) {
                      job.listsOptimizers = true;
                      job.saveAs = *m_live.scratch / "listed.onnx";
                  }).optimizers;
        if (m_lists.empty())
            m_lists = runWith([](RuntimeJob& job) {
                          std::tie(job.listsOptimizers, job.optimizes) = std::pair(true, false);
                      }).optimizers;
        const auto cures = [&](const Names& names) {
            return isCured(runWith([&](RuntimeJob& job) { job.disabled = names; }));
        };
        for (const Names& names : m_lists) {
            if (fault.optimizers.empty() && !names.empty() && cures(names))
                fault.optimizers = itemsAt(names, leastSubset(names.size(), [&](const auto& places) {
                                               return cures(itemsAt(names, places));
                                           }));
        }
        fault.message =
            fault.optimizers.empty()
                ? tr("The fault goes with optimisations off, but no optimiser that can be named is its cause.")
                : tr("The fault goes when %1 is switched off.", join(fault.optimizers, " + "));
        fault.remedy = m_runtime.switchOff(fault.optimizers);
        return fault;
    }

    /// Null if the runtime does not save its graph.
    std::shared_ptr<const Model> optimizedWithout(const Names& disabled, const std::string& name) const
    {
        const std::string path = *m_live.scratch / name;
        runWith([&](RuntimeJob& job) { std::tie(job.disabled, job.saveAs) = std::tie(disabled, path); });
        if (std::error_code ignored; !std::filesystem::exists(path, ignored))
            return nullptr;
        Model model = openModel(path);
        ModelInfo info = model.info();
        info.heldFiles.push_back(m_live.scratch);
        model.setInfo(std::move(info));
        return std::make_shared<const Model>(std::move(model));
    }

    /// With the other optimisers off where the guilty ones act without them, so that only their work is seen.
    void showRewriting(RuntimeFault& fault, const PairEnd& wrong) const
    {
        for (const Names& disabled : {m_lists.front(), Names()}) {
            Names after = disabled;
            std::erase_if(after,
                          [&](const std::string& name) { return std::ranges::count(fault.optimizers, name) > 0; });
            Names before = after;
            before.insert(before.end(), fault.optimizers.begin(), fault.optimizers.end());
            const std::string number = std::to_string(disabled.size());
            const auto without = optimizedWithout(before, "before" + number + ".onnx");
            const auto with = without ? optimizedWithout(after, "after" + number + ".onnx") : nullptr;
            if (!with)
                return;
            fault.before = {without, nodesNotIn(*without, *with)};
            fault.after = {with, nodesNotIn(*with, *without)};
            if (!fault.before.nodes.empty())
                break;
        }
        // Those at the first wrong tensor come first.
        std::set<std::string> near;
        for (const NodeId id : wrong.nodes) {
            for (const ValueId value : m_live.model.find(id) ? m_live.model.node(id).outputs : std::vector<ValueId>())
                near.insert(value == ValueId::None ? "" : m_live.model.value(value).name);
        }
        for (RuntimeFault::Form* form : {&fault.before, &fault.after}) {
            const Model& model = *form->model;
            std::stable_partition(form->nodes.begin(), form->nodes.end(), [&](NodeId id) {
                return std::ranges::any_of(model.node(id).outputs, [&](ValueId value) {
                    return value != ValueId::None && near.contains(model.value(value).name);
                });
            });
        }
    }

    const LiveModel& m_live;
    const Registry& m_registry;
    const UserRuntime& m_runtime;
    const CompareOptions& m_options;
    const RuntimeJob& m_job;
    const RuntimeResult m_plain;
    const Facts m_facts = inferFacts(m_live.model, m_registry);
    NamedTensors m_expected;
    double m_error = 0;
    std::vector<Names> m_lists;
};

} // namespace

Comparison compareLive(const LiveModel& live, const Registry& registry, const UserRuntime& runtime,
                       const CompareOptions& options)
{
    Comparison comparison = Inquiry(live, registry, runtime, options).compare();
    if (live.isConverted)
        comparison.notes.push_back(tr("Both sides ran the model's conversion to ONNX."));
    return comparison;
}

} // namespace opscope
