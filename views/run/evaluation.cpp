#include "views/run/evaluation.h"

#include "views/common/port_names.h"

#include <algorithm>
#include <chrono>

namespace opscope {
namespace {

class Evaluator {
public:
    Evaluator(const Stage& stage, const Feeds& feeds, const GraphPath& path, ValueCache& cache, Evaluation& result)
        : m_stage(stage), m_model(stage.model), m_feeds(feeds), m_path(path), m_cache(cache), m_result(result)
    {
    }

    void ofNode(const Node& node)
    {
        m_result.subject = m_model.label(node);
        const NodeRun values = probeNode(node.id);
        addPorts(true, outputNames(m_stage, node), node.outputs, values.outputs);
        addPorts(false, inputNames(m_stage, node), node.inputs, values.inputs);
        if (!values.outputs.empty() && std::ranges::all_of(values.outputs, &Data::isDead))
            m_result.problem = tr("It did not run: it is on a branch that these inputs do not take.");
    }

    void ofValue(const Value& value)
    {
        m_result.subject = value.name;
        if (value.initializer && !m_feeds.contains(value.id)) {
            add(true, tr("weight"), value.id, value.initializer);
        } else if (value.graph == m_model.mainGraph().id) {
            add(true, tr("value"), value.id, runMain({.fetches = {value.id}}).front());
        } else if (const Node* producer = m_model.producer(value.id)) {
            ofNode(*producer);
        } else {
            ofArgument(value);
        }
    }

    void ofOutputs()
    {
        m_result.subject = tr("The model's outputs");
        const std::vector<Data> results = runMain(wholeModel(m_model));
        for (size_t i = 0; i < results.size(); ++i)
            add(true, m_model.mainGraph().outputs[i].name, m_model.mainGraph().outputs[i].value, results[i]);
    }

private:
    /// A body's input shows where a node of the body reads it.
    void ofArgument(const Value& value)
    {
        for (const NodeId id : m_model.users(value.id)) {
            const Node& user = m_model.node(id);
            if (user.graph != graphAt(m_model, m_path))
                continue;
            const NodeRun values = probeNode(id);
            const auto index = static_cast<size_t>(std::ranges::find(user.inputs, value.id) - user.inputs.begin());
            if (index < values.inputs.size())
                add(true, tr("value"), value.id, values.inputs[index]);
            return;
        }
        m_result.problem = tr("No node of this body reads it. Evaluate the node that calls the body.");
    }

    std::vector<Data> runMain(RunRequest request)
    {
        request.observer = [this](const std::vector<NodeId>&, const Node&, const NodeRun&) { ++m_result.nodesRun; };
        return run(m_model, m_stage.registry, m_feeds, request, &m_cache);
    }

    NodeRun probeNode(NodeId node)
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
        } else if (!probed.reached) {
            m_result.problem = tr("It did not run: it is in a body that these inputs do not reach.");
        }
        return std::move(probed.values);
    }

    void addPorts(bool isOutput, const std::vector<PortName>& names, const std::vector<ValueId>& ids,
                  const std::vector<Data>& data)
    {
        for (size_t i = 0; i < data.size(); ++i) {
            if (ids[i] != ValueId::None && data[i])
                add(isOutput, names[i].name, ids[i], data[i]);
        }
    }

    void add(bool isOutput, const std::string& port, ValueId id, const Data& data)
    {
        constexpr size_t mostItemsListed = 256;
        m_result.values.push_back({isOutput, port, m_model.value(id).name, data});
        if (data.isTensor()) {
            m_result.values.back().statistics = statisticsOf(data.tensor());
        } else if (data.kind() != DataKind::Dead && data.kind() != DataKind::Reference) {
            for (size_t i = 0; i < std::min(data.items().size(), mostItemsListed); ++i)
                add(isOutput, port + '[' + std::to_string(i) + ']', id, data.items()[i]);
        }
    }

    const Stage& m_stage;
    const Model& m_model;
    const Feeds& m_feeds;
    const GraphPath& m_path;
    ValueCache& m_cache;
    Evaluation& m_result;
};

} // namespace

Evaluation evaluateSelection(const Stage& stage, const Feeds& feeds, const GraphPath& path, const Selection& selection,
                             ValueCache& cache)
{
    const auto start = std::chrono::steady_clock::now();
    Evaluation result;
    Evaluator evaluator(stage, feeds, path, cache, result);
    try {
        if (selection.node != NodeId::None)
            evaluator.ofNode(stage.model.node(selection.node));
        else if (selection.value != ValueId::None)
            evaluator.ofValue(stage.model.value(selection.value));
        else
            evaluator.ofOutputs();
    } catch (const NodeError& error) {
        result.problem = error.what();
        result.culprit = error.node();
    } catch (const Error& error) {
        result.problem = error.what();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

} // namespace opscope
