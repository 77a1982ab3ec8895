#include "core/run/interpreter.h"

#include "core/base/job.h"
#include "core/infer/binding.h"
#include "core/infer/inference.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/ops/apply.h"
#include "core/ops/registry.h"
#include "core/ops/signature_check.h"
#include "core/run/cached_run.h"
#include "core/run/frame.h"
#include "core/run/node_failure.h"
#include "core/run/plan.h"
#include "core/run/state_use.h"

#include <algorithm>

namespace opscope {
namespace {

/// Unwinds the run once the probed node has its values.
struct ProbeFinished : std::exception {};

/// One run: its variables, and the stack of bodies that are executing.
class Execution : public Runtime {
public:
    Execution(const Model& model, const Registry& registry, const Feeds& feeds, RunObserver observer, ValueCache* cache,
              const std::shared_ptr<Plans>& plans = nullptr)
        : m_model(model), m_registry(registry), m_feeds(feeds), m_observer(std::move(observer)),
          m_cached(model, feeds, cache), m_usesCache(cache != nullptr), m_plans(plans && !cache ? plans : newPlans())
    {
    }

    std::vector<Data> runMain(const std::vector<ValueId>& fetches, const std::vector<NodeId>& targets,
                              const std::function<bool(NodeId)>& isIdle = {})
    {
        Frame frame = mainFrame();
        if (m_usesCache && seesStoredState(m_model, m_registry, m_feeds, fetches, targets))
            m_cached.trustState();
        // A probe shows a node's inputs as well, and must enter a body to see inside it.
        const auto isCached = [&](const Node& node) {
            if (m_probePath.empty() || node.id != m_probePath.front())
                return m_cached.reserve(node.id);
            if (m_probePath.size() == 1)
                m_cached.reserve(node.id);
            return false;
        };
        const GraphId main = m_model.mainGraph().id;
        if (!m_plans->byGraph.contains(main)) {
            m_plans->byGraph[main] = makePlan(m_model, main, fetches, targets, m_feeds, isCached, isIdle);
            m_plans->needsSetup = needsSetup(m_model, m_registry, m_plans->byGraph[main]);
        }
        if (m_plans->needsSetup)
            setUp();
        execute(frame, m_plans->byGraph[main]);

        std::vector<Data> results;
        for (const ValueId id : fetches) {
            results.push_back(readVariable(frame.read(id)));
            if (results.back().isDead())
                throw Invalid(tr("“%1” has no value, as it is on a branch that was not taken", m_model.value(id).name));
        }
        return results;
    }

    Probe probe(std::vector<NodeId> path)
    {
        m_probePath = std::move(path);
        try {
            runMain({}, {m_probePath.front()});
        } catch (const ProbeFinished&) {
            // The probe holds the result.
        } catch (const NodeError& error) {
            m_probe.error = error;
        }
        return std::move(m_probe);
    }

    std::vector<Data> call(const Body& body, std::vector<Data> arguments) override
    {
        checkCancelled();
        const Graph& graph = body.model->graph(body.graph);
        checkArgumentCount(graph, arguments.size());
        if (std::ssize(m_stack) > deepestNesting)
            throw LimitExceeded(tr("calls and subgraphs nest more than %1 deep", deepestNesting));

        const Frame& caller = *m_stack.back().frame;
        const bool isSubgraph = graph.kind == GraphKind::Subgraph;
        const Attributes attributes = callAttributes(graph, body.attributes);
        Frame frame{*body.model, isSubgraph ? &caller : nullptr, isSubgraph ? caller.attributes : &attributes};
        arguments.resize(graph.inputs.size());
        for (size_t i = 0; i < arguments.size(); ++i)
            frame.values[graph.inputs[i].value] = std::move(arguments[i]);
        for (const auto& [id, data] : m_feeds) {
            if (const auto& fed = body.model->find(id); fed && fed->graph == graph.id)
                frame.values[id] = data;
        }

        std::vector<ValueId> outputs;
        std::ranges::transform(graph.outputs, std::back_inserter(outputs), &Port::value);
        if (const NodeId next = nextOnProbePath(); next != NodeId::None && m_model.node(next).graph == graph.id) {
            // The probed node may be in a later run of this body, which needs all of this one.
            Frame trial = frame;
            const auto before = std::pair(m_state, m_draws);
            execute(trial, makePlan(m_model, graph.id, {}, {next}, m_feeds));
            std::tie(m_state, m_draws) = before;
        }
        if (!m_plans->byGraph.contains(graph.id))
            m_plans->byGraph[graph.id] = makePlan(*body.model, graph.id, outputs, graph.controlOutputs, m_feeds);
        execute(frame, m_plans->byGraph[graph.id]);

        std::vector<Data> results;
        results.reserve(outputs.size());
        for (const ValueId id : outputs)
            results.push_back(readVariable(frame.read(id)));
        return results;
    }

    Data& state(const std::string& name) override
    {
        m_used.state = true;
        return m_state[name];
    }

    uint64_t nextSeed() override
    {
        m_used.randomness = true;
        // Conversion keeps a node's origin, so that it draws the same numbers at every step.
        const uint64_t origin = m_model.ordinal(m_stack.back().node->origins().back());
        return origin << 32U ^ m_draws.byOrigin[origin]++;
    }

    uint64_t& drawCount() override
    {
        m_used.randomness = true;
        return m_draws.byPath[runningNodes()];
    }

    std::vector<Fact> inferOutputs() override
    {
        const auto [frame, node] = m_stack.back();
        Facts facts;
        for (const ValueId id : valuesRead(frame->model, *node))
            facts.values[id] = Fact::of(frame->read(id));
        inferNode(frame->model, m_registry, *node, facts);
        std::vector<Fact> outputs;
        outputs.reserve(node->outputs.size());
        for (const ValueId id : node->outputs)
            outputs.push_back(facts.of(id));
        return outputs;
    }

private:
    struct Activation {
        const Frame* frame;
        const Node* node;
    };

    Frame mainFrame() const
    {
        Frame frame{m_model, nullptr, nullptr};
        for (const auto& [id, data] : m_feeds) {
            checkFeed(m_model, id, data);
            frame.values[id] = data;
        }
        return frame;
    }

    /// Runs the initialisers, unobserved, and takes over the state that they leave.
    void setUp()
    {
        Execution setup(m_model, m_registry, m_feeds, {}, nullptr);
        Frame frame = mainFrame();
        setup.execute(frame, makePlan(m_model, m_model.mainGraph().id, {}, m_model.mainGraph().setup, m_feeds));
        m_state = std::move(setup.m_state);
    }

    void execute(Frame& frame, const Plan& plan)
    {
        for (size_t i = 0; i < plan.steps.size(); ++i) {
            if (m_stack.empty() && frame.iterations.empty())
                reportProgress(static_cast<int64_t>(i), std::ssize(plan.steps));
            const Plan::Step& step = plan.steps[i];
            if (step.loop)
                executeLoop(frame, *step.loop);
            else if (step.memo.constant && !m_observer && m_probePath.empty())
                frame.values[step.node->outputs.front()] = step.memo.constant;
            else
                executeStep(frame, *step.node, step.memo);
            for (const ValueId id : step.lastUses)
                frame.values.erase(id);
        }
    }

    /// A Merge finds the value that is not for this iteration dead: at first the NextIteration's, later the Enter's.
    void executeLoop(Frame& frame, const Plan::Loop& loop)
    {
        const auto kill = [&](const Node* node) {
            store(frame, *node, {std::vector(node->outputs.size(), Data::dead()), true});
        };
        const auto isLive = [&](const Node* node) { return !frame.deadNodes.contains(node->id); };
        const auto hasLiveInput = [&](const Node* node) {
            const auto found = node->inputs.empty() ? frame.values.end() : frame.values.find(node->inputs.front());
            return found == frame.values.end() || !found->second.isDead();
        };
        const bool wasLeaving = frame.isLeavingLoop;
        StepMemo unshared;
        for (const Node* enter : loop.enters)
            executeStep(frame, *enter, unshared = {});
        std::ranges::for_each(loop.nextIterations, kill);

        frame.iterations.push_back(0);
        for (;;) {
            execute(frame, loop.body);
            if (std::ranges::any_of(loop.exits, hasLiveInput) || std::ranges::none_of(loop.nextIterations, isLive))
                break;
            for (const Node* enter : loop.enters) {
                if (frame.iterations.back() == 0 && !entersConstant(*enter))
                    kill(enter);
            }
            ++frame.iterations.back();
            frame.isLeavingLoop = wasLeaving;
        }
        frame.iterations.pop_back();
        frame.isLeavingLoop = wasLeaving;
        for (const Node* exit : loop.exits)
            executeStep(frame, *exit, unshared = {});
    }

    void executeStep(Frame& frame, const Node& node, StepMemo& memo)
    {
        m_stack.push_back({&frame, &node});
        try {
            executeNode(frame, node, memo);
        } catch (const NodeError&) {
            throw;
        } catch (const Error& error) {
            throw errorHere(error.what());
        } catch (const std::bad_alloc&) {
            throw errorHere(tr("there is not enough memory"));
        }
        m_stack.pop_back();
    }

    void executeNode(Frame& frame, const Node& written, StepMemo& memo)
    {
        checkCancelled();
        const bool isInMain = m_stack.size() == 1;
        const bool isProbed = m_stack.size() == m_probePath.size() && isOnProbePath();
        const auto cached = isInMain && m_usesCache ? m_cached.take(written.id) : nullptr;
        if (cached && !isProbed)
            return store(frame, written, *cached);
        if (isInMain)
            m_used = {.state = cached && cached->readsState};

        NodeRun values;
        ValueCache::Result result = compute(frame, written, memo, values, isProbed, cached.get());
        result.outputs.resize(written.outputs.size());
        for (size_t i = 0; i < written.outputs.size(); ++i) {
            if (const auto fed = m_feeds.find(written.outputs[i]); fed != m_feeds.end())
                result.outputs[i] = fed->second;
        }
        store(frame, written, result);
        if (isInMain && m_usesCache)
            m_cached.offer(written, result, m_used, !frame.iterations.empty() || isEnter(written));
        if (!frame.iterations.empty() && frame.iterations.back() > 0 && hasRole(written, Role::LoopCondition))
            frame.isLeavingLoop = frame.isLeavingLoop || isFalse(result.outputs);

        values.outputs = std::move(result.outputs);
        if (m_observer && &frame.model == &m_model && !(result.isDead && frame.isLeavingLoop))
            m_observer(callers(), written, shown(values));
        if (isProbed) {
            m_probe.values.outputs = shown(values).outputs;
            // A node that is dead now may run in a later iteration or call.
            if (!result.isDead)
                throw ProbeFinished();
        }
    }

    static bool isFalse(const std::vector<Data>& outputs)
    {
        return !outputs.empty() && outputs.front().isTensor() && outputs.front().tensor().toInt() == 0;
    }

    /// Gathers the inputs into `values` and, unless the result is `known`, evaluates the node.
    ValueCache::Result compute(const Frame& frame, const Node& written, StepMemo& memo, NodeRun& values, bool isProbed,
                               const ValueCache::Result* known)
    {
        std::optional<Node> changed = frame.attributes ? bindNode(written, *frame.attributes) : std::nullopt;
        if (!memo.op)
            memo.op = m_registry.resolve(frame.model, written.op);
        const ResolvedOp op = *memo.op;
        const bool isFed = isReplacedByFeeds(written, m_feeds);
        values.inputs.reserve(written.inputs.size());
        for (size_t i = 0; i < written.inputs.size(); ++i) {
            const bool isRead = written.inputs[i] != ValueId::None && !isFed;
            values.inputs.push_back(isRead ? frame.read(written.inputs[i]) : Data());
            if (isRead && !values.inputs.back()) {
                changed = changed.value_or(written);
                changed->inputs[i] = ValueId::None;
            }
        }
        const Node& node = changed ? *changed : written;
        const bool isDead = !isFed && goesDead(frame, node, op, values.inputs);
        const std::vector<Fact> inputs = isDead ? std::vector<Fact>() : inputFacts(node, op, values.inputs);
        values.isDead = isDead;
        values.iterations = frame.iterations;
        if (isProbed)
            m_probe = {.reached = true, .values = shown(values), .error = {}, .nodesRun = m_probe.nodesRun};

        if (known)
            return *known;
        if (isDead)
            return {std::vector(node.outputs.size(), Data::dead()), true};
        if (isFed)
            return {};
        const Environment environment{frame.model, m_registry, {}, this};
        const OpCall call{environment, node, op, inputs};
        StepMemo unshared;
        ValueCache::Result result{checkAndEvaluate(call, changed ? unshared : memo)};
        if (!changed && op.definition->has(Role::Constant) && node.controlInputs.empty() && node.outputs.size() == 1 &&
            node.inputs.empty())
            memo.constant = result.outputs.front();
        ++m_probe.nodesRun;
        return result;
    }

    static std::vector<Data> checkAndEvaluate(const OpCall& call, StepMemo& memo)
    {
        const auto isTensorOf = [](const Fact& input, DType dtype) {
            return input.kind <= DataKind::Tensor && input.dtype == dtype;
        };
        if (!memo.inputTypes || !std::ranges::equal(call.inputs, *memo.inputTypes, isTensorOf)) {
            checkNode(call);
            memo.inputTypes.emplace();
            for (const Fact& input : call.inputs)
                memo.inputTypes->push_back(input.kind <= DataKind::Tensor ? input.dtype : DType::Variant);
            memo.outputTypes.clear();
            for (const Fact& output : outputTypes(*call.op.signature, call.node, call.inputs))
                memo.outputTypes.push_back(output.dtype);
        }
        return evaluateOp(call, &memo.outputTypes);
    }

    static void store(Frame& frame, const Node& node, const ValueCache::Result& result)
    {
        if (result.isDead)
            frame.deadNodes.insert(node.id);
        else if (!frame.deadNodes.empty())
            frame.deadNodes.erase(node.id);
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (node.outputs[i] != ValueId::None)
                frame.values[node.outputs[i]] = result.outputs[i];
        }
    }

    static bool goesDead(const Frame& frame, const Node& node, ResolvedOp op, const std::vector<Data>& inputs)
    {
        if (op.has(Trait::TakesDeadInputs))
            return !inputs.empty() && std::ranges::all_of(inputs, &Data::isDead);
        return std::ranges::any_of(inputs, &Data::isDead) ||
               std::ranges::any_of(node.controlInputs, [&](NodeId id) { return frame.deadNodes.contains(id); });
    }

    /// Reads the variables among `inputs`, except where the op takes the variable itself.
    std::vector<Fact> inputFacts(const Node& node, ResolvedOp op, std::vector<Data>& inputs)
    {
        std::vector<Fact> facts;
        facts.reserve(inputs.size());
        for (size_t i = 0; i < inputs.size(); ++i) {
            if (inputs[i].kind() == DataKind::Reference && op.signature) {
                const PortSpec* port = assignPorts(op.signature->inputs, node.attributes, inputs.size())[i].spec;
                // One that is shared must have a value too.
                const Data held = port && port->isReference ? Data() : readVariable(inputs[i]);
                if (held && !(i == 0 && sharesVariable(node)))
                    inputs[i] = held;
            }
            facts.push_back(Fact::of(inputs[i]));
        }
        return facts;
    }

    /// In TensorFlow these hand on the variable's own memory, so that their readers see later writes.
    static bool sharesVariable(const Node& node)
    {
        return hasRole(node, {Role::Identity, Role::Switch}) || (isEnter(node) && entersConstant(node));
    }

    Data readVariable(const Data& data)
    {
        if (data.kind() != DataKind::Reference)
            return data;
        if (!state(data.variableName()))
            throw Invalid(tr("the variable “%1” is read before it has a value", data.variableName()));
        return state(data.variableName());
    }

    /// The values as a user sees them: a variable as what it holds, if it holds anything yet.
    NodeRun shown(NodeRun values)
    {
        for (std::vector<Data>* list : {&values.inputs, &values.outputs}) {
            for (Data& data : *list) {
                if (data.kind() == DataKind::Reference && state(data.variableName()))
                    data = readVariable(data);
            }
        }
        return values;
    }

    bool isOnProbePath() const
    {
        return m_stack.size() <= m_probePath.size() &&
               std::equal(m_stack.begin(), m_stack.end(), m_probePath.begin(),
                          [](const Activation& active, NodeId id) { return active.node->id == id; });
    }

    NodeId nextOnProbePath() const
    {
        return m_stack.size() < m_probePath.size() && isOnProbePath() ? m_probePath[m_stack.size()] : NodeId::None;
    }

    /// The running nodes of the user's model. What a mapping's body holds is not the user's to select.
    std::vector<NodeId> runningNodes() const
    {
        std::vector<NodeId> nodes;
        for (size_t i = 0; i < m_stack.size() && &m_stack[i].frame->model == &m_model; ++i)
            nodes.push_back(m_stack[i].node->id);
        return nodes;
    }

    std::vector<NodeId> callers() const
    {
        std::vector<NodeId> nodes = runningNodes();
        nodes.pop_back();
        return nodes;
    }

    NodeFailure errorHere(const std::string& cause)
    {
        const bool isInMapping = &m_stack.back().frame->model != &m_model;
        const auto [frame, node] = m_stack[runningNodes().size() - 1];
        NodeRun values{
            .inputs = std::vector<Data>(node->inputs.size()), .outputs = {}, .iterations = frame->iterations};
        for (size_t i = 0; i < node->inputs.size(); ++i) {
            try {
                values.inputs[i] = node->inputs[i] == ValueId::None ? Data() : frame->read(node->inputs[i]);
            } catch (const Invalid&) {
                // That an input is missing may be the very cause.
            }
        }
        return {{m_model, callers(), *node,
                 isInMapping ? tr("in its mapping, %1: %2", m_stack.back().node->op, cause) : cause},
                shown(std::move(values))};
    }

    const Model& m_model;
    const Registry& m_registry;
    const Feeds& m_feeds;
    const RunObserver m_observer;
    CachedRun m_cached;
    const bool m_usesCache;
    const std::shared_ptr<Plans> m_plans;
    /// By the running node of the main graph, so far.
    HiddenInputs m_used;
    std::vector<Activation> m_stack;
    std::unordered_map<std::string, Data> m_state;
    struct {
        std::unordered_map<uint64_t, uint64_t> byOrigin;
        std::map<std::vector<NodeId>, uint64_t> byPath;
    } m_draws;
    std::vector<NodeId> m_probePath;
    Probe m_probe;
};

} // namespace

std::vector<Data> run(const Model& model, const Registry& registry, const Feeds& feeds, const RunRequest& request,
                      ValueCache* cache)
{
    return Execution(model, registry, feeds, request.observer, cache, request.plans)
        .runMain(request.fetches, request.targets, request.isIdle);
}

std::shared_ptr<Plans> newPlans()
{
    return std::make_shared<Plans>();
}

RunRequest wholeModel(const Model& model)
{
    RunRequest request{.targets = model.mainGraph().controlOutputs};
    std::ranges::transform(model.mainGraph().outputs, std::back_inserter(request.fetches), &Port::value);
    return request;
}

Probe probe(const Model& model, const Registry& registry, const Feeds& feeds, const std::vector<NodeId>& callers,
            NodeId node, ValueCache* cache)
{
    std::vector<NodeId> path = callers;
    path.push_back(node);
    return Execution(model, registry, feeds, {}, cache).probe(std::move(path));
}

} // namespace opscope
