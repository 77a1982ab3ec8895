#include "views/run/evaluation.h"

#include "core/analysis/tensors/scaling.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "views/common/port_names.h"

#include <algorithm>
#include <chrono>

namespace opscope {
namespace {

/// Puts values into an evaluation, with what is shown of them.
class Reporter {
public:
    Reporter(const Stage& stage, Evaluation& result) : m_stage(stage), m_result(result) {}

    void addNode(const Node& node, const NodeRun& run)
    {
        m_result.subject = m_stage.model.label(node);
        for (size_t i = 0; i < run.inputs.size(); ++i)
            m_known[node.inputs[i]] = run.inputs[i];
        for (size_t i = 0; i < run.outputs.size(); ++i)
            m_known[node.outputs[i]] = run.outputs[i];
        addPorts(true, outputNames(m_stage, node), node.outputs, run.outputs);
        addPorts(false, inputNames(m_stage, node), node.inputs, run.inputs);
    }

    void add(bool isOutput, const std::string& port, ValueId id, const Data& data)
    {
        PortValue& value =
            m_result.values.emplace_back(PortValue{isOutput, port, m_stage.model.value(id).name, id, data});
        try {
            if (data.isTensor()) {
                value.statistics = statisticsOf(data.tensor());
                for (const Dialect& dialect : dialects()) {
                    if (dialect.dequantize && !value.real)
                        value.real = dialect.dequantize(m_stage.model, m_stage.facts, id, data.tensor(), m_known);
                }
                if (value.real) {
                    value.scaling = scalingOf(m_stage.model, id);
                    if (!m_stage.model.value(id).initializer)
                        value.clipped = clippedCount(data.tensor(), value.scaling);
                }
            }
        } catch (const Error& error) {
            if (m_result.problem.empty())
                m_result.problem = error.what();
        }
    }

    void failHere(const Node& node, const std::string& cause)
    {
        m_result.culprit = node.id;
        const bool isFalse =
            hasRole(node, Role::Assert) && !m_result.values.empty() && m_result.values.front().statistics.zeros == 1;
        m_result.problem = isFalse ? tr("The assertion does not hold on these inputs: %1", cause) : cause;
    }

    void succeed(const Node& node)
    {
        if (hasRole(node, Role::Assert))
            m_result.verdict = tr("The assertion holds on these inputs.");
    }

    /// TensorFlow puts an Assert on a branch that is taken only when its condition is false.
    void skip(const Node& node, const std::string& reason)
    {
        if (hasRole(node, Role::Assert))
            m_result.verdict =
                tr("The assertion does not fail on these inputs: the branch that would raise it is not taken.");
        else
            m_result.problem = reason;
    }

private:
    void addPorts(bool isOutput, const std::vector<PortName>& names, const std::vector<ValueId>& ids,
                  const std::vector<Data>& data)
    {
        for (size_t i = 0; i < data.size(); ++i) {
            if (ids[i] != ValueId::None && data[i])
                add(isOutput, names[i].name, ids[i], data[i]);
        }
    }

    const Stage& m_stage;
    Evaluation& m_result;
    std::map<ValueId, Data> m_known;
};

class Evaluator {
public:
    Evaluator(const Stage& stage, const Feeds& feeds, const GraphPath& path, ValueCache& cache, Evaluation& result)
        : m_stage(stage), m_model(stage.model), m_feeds(feeds), m_path(path), m_cache(cache), m_result(result),
          m_reporter(stage, result)
    {
    }

    void ofNode(const Node& node)
    {
        m_result.subject = m_model.label(node);
        const Probe probed = probeNode(node.id);
        m_reporter.addNode(node, probed.values);
        if (probed.error && probed.error->node() == node.id)
            m_reporter.failHere(node, probed.error->what());
        else if (!probed.error && !probed.reached)
            m_reporter.skip(node, tr("It did not run: it is in a body that these inputs do not reach."));
        else if (!probed.error && probed.values.isDead)
            m_reporter.skip(node, tr("It did not run: it is on a branch that these inputs do not take."));
        else if (!probed.error)
            m_reporter.succeed(node);
    }

    void ofGroup(const std::vector<NodeId>& nodes)
    {
        int64_t nodesRun = 0;
        for (const ValueId id : crossingsOf(m_model, nodes).leaving) {
            const Node& producer = *m_model.producer(id);
            const Probe probed = probeNode(producer.id);
            m_result.nodesRun = nodesRun += probed.nodesRun;
            if (probed.error)
                return;
            const size_t index = std::ranges::find(producer.outputs, id) - producer.outputs.begin();
            if (const auto fed = m_feeds.find(id); fed != m_feeds.end())
                m_reporter.add(true, m_model.value(id).name, id, fed->second);
            else if (index < probed.values.outputs.size())
                m_reporter.add(true, m_model.value(id).name, id, probed.values.outputs[index]);
        }
        if (m_result.values.empty())
            m_result.verdict = tr("No value leaves these nodes on these inputs.");
    }

    void ofValue(const Value& value)
    {
        m_result.subject = value.name;
        if (const auto fed = m_feeds.find(value.id); fed != m_feeds.end())
            m_reporter.add(true, tr("value"), value.id, fed->second);
        else if (value.initializer)
            m_reporter.add(true, tr("weight"), value.id, value.initializer);
        else if (const Node* producer = m_model.producer(value.id))
            ofNode(*producer);
        else if (value.graph == m_model.mainGraph().id)
            m_reporter.add(true, tr("value"), value.id,
                           run(m_model, m_stage.registry, m_feeds, {.fetches = {value.id}}).front());
        else
            ofArgument(value);
    }

private:
    /// A body's input shows where a node of the body reads it.
    void ofArgument(const Value& value)
    {
        for (const NodeId id : m_model.users(value.id)) {
            const Node& user = m_model.node(id);
            if (user.graph != graphAt(m_model, m_path))
                continue;
            const Probe probed = probeNode(id);
            const auto index = static_cast<size_t>(std::ranges::find(user.inputs, value.id) - user.inputs.begin());
            if (index < probed.values.inputs.size())
                m_reporter.add(true, tr("value"), value.id, probed.values.inputs[index]);
            else if (!probed.error)
                m_result.problem = tr("It has no value: it is in a body that these inputs do not reach.");
            return;
        }
        m_result.problem = tr("No node of this body reads it. Evaluate the node that calls the body.");
    }

    Probe probeNode(NodeId node)
    {
        // The node may be one of an enclosing graph.
        std::vector<NodeId> callers;
        GraphId graph = m_model.mainGraph().id;
        for (size_t i = 0; i < m_path.size() && graph != m_model.node(node).graph; graph = m_path[i++].graph)
            callers.push_back(m_path[i].caller);
        if (std::ranges::count(callers, NodeId::None) > 0)
            throw Error(tr("It is in a function that nothing calls."));

        Probe probed = probe(m_model, m_stage.registry, m_feeds, callers, node, &m_cache);
        m_result.nodesRun = probed.nodesRun;
        if (probed.error) {
            m_result.problem = probed.error->what();
            m_result.culprit = probed.error->node();
        }
        return probed;
    }

    const Stage& m_stage;
    const Model& m_model;
    const Feeds& m_feeds;
    const GraphPath& m_path;
    ValueCache& m_cache;
    Evaluation& m_result;
    Reporter m_reporter;
};

Evaluation timed(const std::function<void(Evaluation&)>& evaluate)
{
    const auto start = std::chrono::steady_clock::now();
    Evaluation result;
    try {
        evaluate(result);
    } catch (const NodeError& error) {
        result.problem = error.what();
        result.culprit = error.node();
    } catch (const Error& error) {
        result.problem = error.what();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

} // namespace

Evaluation evaluateSelection(const Stage& stage, const Feeds& feeds, const GraphPath& path, const Selection& selection,
                             ValueCache& cache)
{
    return timed([&](Evaluation& result) {
        Evaluator evaluator(stage, feeds, path, cache, result);
        if (selection.node != NodeId::None)
            evaluator.ofNode(stage.model.node(selection.node));
        else
            evaluator.ofValue(stage.model.value(selection.value));
    });
}

Evaluation evaluateGroup(const Stage& stage, const Feeds& feeds, const GraphPath& path,
                         const std::vector<NodeId>& nodes, ValueCache& cache)
{
    return timed([&](Evaluation& result) { Evaluator(stage, feeds, path, cache, result).ofGroup(nodes); });
}

Evaluation evaluationAt(const Stage& stage, const RunTrace& trace, const RunPlace& place,
                        const std::optional<NonFiniteOrigin>& origin)
{
    const Node& node = stage.model.node(place.node);
    const bool hasFailed = trace.failedAt(place.number);
    Evaluation result{.subject = {}, .place = place};
    Reporter reporter(stage, result);
    reporter.addNode(node, *trace.valuesAt(place.number));
    for (const RunPlace& other : trace.places) {
        if (other.node == place.node)
            result.visits.push_back(other.number);
    }
    if (hasFailed) {
        reporter.failHere(node, trace.failure->message);
    } else if (trace.failure && trace.failure->place && trace.failure->place->node == node.id) {
        result.problem = tr("It fails later in the run: %1", trace.failure->message);
    } else {
        reporter.succeed(node);
    }
    if (origin) {
        result.problem = origin->cause;
        const ValueId id = (origin->isOutput ? node.outputs : node.inputs)[origin->port];
        result.shownValue = std::ranges::find(result.values, id, &PortValue::id) - result.values.begin();
        result.shownElement = origin->index;
    }
    return result;
}

Evaluation evaluationOfOutputs(const Stage& stage, const RunTrace& trace)
{
    Evaluation result{.subject = tr("The model's outputs"), .nodesRun = trace.executed, .seconds = trace.seconds};
    Reporter reporter(stage, result);
    const std::vector<Port>& outputs = stage.model.mainGraph().outputs;
    for (size_t i = 0; i < trace.results.size(); ++i)
        reporter.add(true, outputs[i].name, outputs[i].value, trace.results[i]);
    if (trace.failure) {
        result.problem = trace.failure->message;
        result.culprit = trace.failure->place ? trace.failure->place->node : NodeId::None;
    } else if (outputs.empty()) {
        result.verdict = tr("The model ran, and yields no value.");
    }
    return result;
}

} // namespace opscope
