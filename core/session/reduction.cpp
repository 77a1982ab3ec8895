#include "core/session/reduction.h"

#include "core/analysis/tensors/statistics.h"
#include "core/base/job.h"
#include "core/base/search.h"
#include "core/compare/explanation.h"
#include "core/compare/schedule.h"
#include "core/ir/walk.h"
#include "core/ops/dialect.h"
#include "core/ops/tensors/movement.h"
#include "core/session/live_comparison.h"
#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/onnx/test_folder.h"
#include "importers/runtimes/child_process.h"

#include <algorithm>
#include <random>

namespace opscope {
namespace {

using Fails = std::function<bool(const Extract&)>;

Feeds feedsOf(const Extract& test)
{
    Feeds feeds;
    for (size_t i = 0; i < test.inputs.size(); ++i)
        feeds[test.model.mainGraph().inputs[i].value] = test.inputs[i];
    return feeds;
}

/// As a shell would report it, or "hung".
std::string statusOf(const CheckCommand& command, const Extract& test, std::string* lastWords = nullptr)
{
    const auto scratch = makeScratchFolder();
    writeTestFolder(test, *scratch / "test", {}, false);
    ChildProcess child({"/bin/sh", "-c", command.text + " \"$1\"", "sh", *scratch / "test"}, *scratch / "log");
    const std::optional<int> status = child.exitStatus(command.patience);
    if (lastWords)
        *lastWords = child.lastWords();
    return status ? std::to_string(*status) : "hung";
}

Fails judgeBy(const CheckCommand& command, Reduction& whole)
{
    std::string words;
    const std::string status = statusOf(command, whole.test, &words);
    if (status == "0")
        throw Invalid(tr("the command succeeds on the whole model, so there is nothing to reduce"));
    if (status == "126" || status == "127")
        throw Invalid(tr("the shell cannot run the command: %1", words));
    whole.symptom = status == "hung" ? tr("The command does not end in %1 s.", command.patience)
                                     : tr("The command ends with the status %1.", status);
    whole.files["repeat.sh"] = "#!/bin/sh\n" + command.text + " \"$(dirname \"$0\")\"\n";
    return [command, status](const Extract& test) { return statusOf(command, test) == status; };
}

RuntimeJob written(const Extract& test, const std::string& path)
{
    writeOnnx(test.model, test.facts, test.opset, path);
    return jobFor(path, test.model, feedsOf(test));
}

/// Without what stands between apostrophes, or in parentheses.
std::string unquoted(std::string text)
{
    bool isInside = false;
    std::erase_if(text, [&](char c) {
        const bool isMark = c == '\'' || c == '(' || c == ')';
        isInside = isMark ? !isInside : isInside;
        return isMark || isInside;
    });
    return text;
}

/// A wrong number counts only if the same optimisers cause it or, without such, the same node makes it.
Fails judgeBy(const UserRuntime& runtime, const LiveModel& live, const Registry& registry, Reduction& whole)
{
    const Comparison comparison = compareLive(live, registry, runtime, {});
    if (!comparison.fault)
        throw Invalid(tr("%1 runs the whole model rightly, so there is nothing to reduce", runtime.title()));
    const RuntimeFault& fault = *comparison.fault;
    whole.symptom = headlineOf(comparison) + ' ' + fault.message;
    whole.files["versions.txt"] = runtime.versions();
    if (const std::string script = runtime.script(); !script.empty())
        whole.files["repeat.py"] = script;
    std::string symptom;
    if (!fault.failure.empty()) {
        // Writing gives every node a name, which the message may quote.
        const RuntimeJob job = written(whole.test, *live.scratch / "whole.onnx");
        const std::string own = symptomOf(runtime.run(live.job), live.job.model);
        const std::string anew = symptomOf(runtime.run(job), job.model);
        symptom = unquoted(anew) == unquoted(own) ? anew : own;
    }
    const TensorPair* first = comparison.firstDifference ? &comparison.pairs[*comparison.firstDifference] : nullptr;
    const NodeId culprit = first && !fault.isOfOptimizing ? comparison.a.pathOf(first->a.node).front() : NodeId::None;
    const double least = first ? std::min(first->own.relative / 10, 0.05) : 0;

    return [=](const Extract& test) {
        if (symptom.empty() && (!test.failure.empty() || (culprit != NodeId::None && !test.model.find(culprit))))
            return false;
        const auto scratch = makeScratchFolder();
        RuntimeJob job = written(test, *scratch / "model.onnx");
        const NamedTensors expected = namedOutputs(test.model, test.outputs);
        const RuntimeResult result = runtime.run(job);
        const double error = result.end == RuntimeResult::End::Ran ? outputError(expected, result.tensors) : 0;
        if (symptomOf(result, job.model) != symptom || (symptom.empty() && error <= least))
            return false;
        if (!fault.isOfOptimizing)
            return true;
        job.optimizes = !fault.optimizers.empty();
        job.disabled = fault.optimizers;
        const RuntimeResult cured = runtime.run(job);
        return cured.end == RuntimeResult::End::Ran &&
               (!symptom.empty() || outputError(expected, cured.tensors) < std::min(error / 2, 1.0));
    };
}

/// With the same mean and deviation. Positive numbers, such as variances and scales, stay positive.
Tensor randomLike(const Tensor& tensor, std::mt19937_64& engine)
{
    const Statistics statistics = statisticsOf(tensor);
    std::vector<double> numbers(tensor.size());
    std::uniform_real_distribution<double> unit(-std::sqrt(3.0), std::sqrt(3.0));
    for (double& number : numbers) {
        number = statistics.mean.value_or(0) + unit(engine) * statistics.deviation.value_or(0);
        number = statistics.minimum.value_or(0) >= 0 ? std::abs(number) : number;
    }
    return Tensor::fromDoubles(tensor.dtype(), tensor.shape(), numbers);
}

class Reducer {
public:
    Reducer(Reduction whole, const Registry& registry, Fails fails,
            const std::function<void(const Reduction&)>& onProgress)
        : m_best(std::move(whole)), m_registry(registry), m_fails(std::move(fails)), m_onProgress(onProgress)
    {
    }

    Reduction run(const Model& model, const Feeds& feeds)
    {
        m_onProgress(m_best);
        // What follows from constants alone becomes weights, unless the fault needs it.
        const pairing::Schedule schedule(model, m_registry, feeds);
        std::vector<NodeId> nodes = m_best.nodes;
        std::erase_if(nodes, [&](NodeId id) {
            return std::ranges::none_of(model.node(id).outputs, [&](ValueId value) { return schedule.varies(value); });
        });
        if (nodes.size() < m_best.nodes.size())
            improves(model, feeds, nodes);

        // Each part is cut from the best so far, which is quicker to run than the model.
        nodes = m_best.nodes;
        leastSubset(nodes.size(), [&](const auto& places) {
            return improves(m_best.test.model, feedsOf(m_best.test), itemsAt(nodes, places));
        });
        while (shrinksAnAxis()) {
        }
        tryRandomWeights();
        m_best.isFinished = true;
        return m_best;
    }

private:
    std::optional<Extract> failingPart(const Model& model, const Feeds& feeds, const std::vector<NodeId>& nodes)
    {
        checkCancelled();
        std::optional<Extract> test;
        try {
            test = extract(model, m_registry, feeds, {.nodes = nodes, .fixesSizes = true});
        } catch (const Error&) {
            return std::nullopt;
        }
        if (!test->failure.empty() && m_best.test.failure.empty())
            return std::nullopt;
        ++m_best.tries;
        return m_fails(*test) ? test : std::nullopt;
    }

    bool improves(const Model& model, const Feeds& feeds, std::vector<NodeId> nodes)
    {
        std::erase_if(nodes, [&](NodeId id) { return !model.find(id); });
        std::optional<Extract> test = failingPart(model, feeds, nodes);
        if (!test)
            return false;
        m_best.test = std::move(*test);
        m_best.nodes = std::move(nodes);
        m_onProgress(m_best);
        return true;
    }

    /// Inputs that have one size on an axis probably must have, so they shrink together.
    bool shrinksTo(int64_t axis, int64_t from, int64_t to)
    {
        Model model = m_best.test.model;
        Feeds feeds = feedsOf(m_best.test);
        for (auto& [id, data] : feeds) {
            if (!data.isTensor() || axis >= data.tensor().rank() || data.tensor().dim(axis) != from)
                continue;
            data = sliceTensor(data.tensor(), axis, 0, to);
            Value value = model.value(id);
            value.declared = Fact::of(data).withoutContents();
            model.put(std::move(value));
        }
        return improves(model, feeds, m_best.nodes);
    }

    bool shrinksAnAxis()
    {
        for (const Data& data : std::vector(m_best.test.inputs)) {
            for (int64_t axis = 0; data.isTensor() && axis < data.tensor().rank(); ++axis) {
                const int64_t size = data.tensor().dim(axis);
                if (size > 1 && m_stuck.insert({axis, size}).second &&
                    (shrinksTo(axis, size, 1) || (size > 3 && shrinksTo(axis, size, size / 2))))
                    return true;
            }
        }
        return false;
    }

    void tryRandomWeights()
    {
        std::mt19937_64 engine; // NOLINT(bugprone-random-generator-seed, cert-msc32-c, cert-msc51-cpp)
        // A single number, such as an epsilon, is part of the op.
        const auto isTrained = [](const Tensor& tensor) {
            return tensor.size() > 4 && (isFloat(tensor.dtype()) || bitWidth(tensor.dtype()) <= 8) &&
                   !holdsStrings(tensor.dtype());
        };
        Model model = m_best.test.model;
        Feeds feeds = feedsOf(m_best.test);
        for (const GraphId graph : model.graphs()) {
            for (const ValueId id : model.valuesOf(graph)) {
                if (Value value = model.value(id); isTrained(value.initializer)) {
                    value.initializer = randomLike(value.initializer, engine);
                    model.put(std::move(value));
                }
            }
        }
        for (const NodeId id : model.nodes()) {
            Node node = model.node(id);
            for (Attribute& attribute : node.attributes) {
                if (attribute.value.kind() == AttributeKind::Tensor && !attribute.value.isList() &&
                    isTrained(attribute.value.toTensor()))
                    attribute.value = randomLike(attribute.value.toTensor(), engine);
            }
            model.put(std::move(node));
        }
        for (auto& [id, data] : feeds)
            data = data.isTensor() && isTrained(data.tensor()) ? randomLike(data.tensor(), engine) : data;
        m_best.randomized = failingPart(model, feeds, m_best.nodes);
    }

    Reduction m_best;
    const Registry& m_registry;
    const Fails m_fails;
    const std::function<void(const Reduction&)>& m_onProgress;
    std::set<std::pair<int64_t, int64_t>> m_stuck;
};

} // namespace

Reduction reduce(const ModelSession& session, const Model& step, const ReductionJudge& judge,
                 const std::function<void(const Reduction&)>& onProgress)
{
    const auto* choice = std::get_if<RuntimeChoice>(&judge);
    const auto runtime = choice ? std::optional(UserRuntime(*choice)) : std::nullopt;
    if (runtime && !isCommon(dialectOf(runtime->dialect())))
        throw Unsupported(tr("a reduced test is an ONNX model, which %1 does not run", runtime->title()));
    const auto live = runtime ? std::optional<LiveModel>(std::in_place, session, step, *runtime) : std::nullopt;
    const Model model = live ? live->model : isCommon(dialectOf(step)) ? step : convert(step, session.registry).result;
    const Feeds feeds = session.inputs.withoutOverrides().feedsFor(model);

    const std::vector<NodeId> nodes = topologicalOrder(model, model.mainGraph().id).nodes;
    Reduction whole{extract(model, session.registry, feeds, {.nodes = nodes}), nodes, 1};
    Fails fails = runtime && live ? judgeBy(*runtime, *live, session.registry, whole)
                                  : judgeBy(std::get<CheckCommand>(judge), whole);
    if (runtime && !fails(whole.test))
        throw Invalid(tr("the model's file fails, but not once opscope has written it anew: %1", whole.symptom));
    whole.files["versions.txt"] += "opscope " OPSCOPE_VERSION "\n";
    whole.files["symptom.txt"] = whole.symptom + '\n';
    return Reducer(std::move(whole), session.registry, std::move(fails), onProgress).run(model, feeds);
}

void writeReduction(const Reduction& reduction, const std::string& folder, const std::string& source, bool replaces)
{
    writeTestFolder(reduction.test, folder, source, replaces);
    for (const auto& [name, text] : reduction.files)
        writeFileAtomically(std::filesystem::path(folder) / name, text);
}

} // namespace opscope
