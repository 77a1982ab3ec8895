#include "core/analysis/runs/run_trace.h"

#include "core/analysis/tensors/statistics.h"
#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/run/node_failure.h"

#include <algorithm>
#include <chrono>

namespace opscope {
namespace {

using Clock = std::chrono::steady_clock;

/// Unwinds a run whose list of places is full.
struct TraceFull : std::exception {};

/// Inputs are the outputs of earlier nodes, or weights, and so cost nothing more. Nor does a sequence hold much that
/// was not counted as a tensor.
size_t costOf(const NodeRun& run)
{
    constexpr size_t bookkeeping = sizeof(Data) * 2;
    size_t bytes = sizeof(RunPlace) + sizeof(NodeRun) + bookkeeping * (run.inputs.size() + run.outputs.size());
    for (const Data& output : run.outputs)
        bytes += output.isTensor() ? output.byteSize() : output.kind() == DataKind::Sequence ? output.itemCount() : 0;
    return bytes;
}

/// Reads the weights that the run will need, so that no node is charged with the time.
void readWeights(const Model& model, const Feeds& feeds, const RunRequest& request)
{
    std::vector<NodeId> targets = request.targets;
    for (const ValueId id : request.fetches) {
        if (const Node* producer = model.producer(id))
            targets.push_back(producer->id);
    }
    for (const NodeId node : ancestors(model, targets).nodes) {
        for (const ValueId id : valuesRead(model, model.node(node))) {
            checkCancelled();
            try {
                if (const Tensor& weight = model.value(id).initializer; weight && !feeds.contains(id))
                    weight.data();
            } catch (const Error&) {
                // The node that reads it fails, if it runs.
            }
        }
    }
}

class Recorder {
public:
    Recorder(const Model& model, const Feeds& feeds, const TraceOptions& options) : m_model(model), m_options(options)
    {
        for (const NonFinite sought : options.searches)
            m_searches.emplace_back(model, feeds, sought);
    }

    void hear(const std::vector<NodeId>& callers, const Node& node, const NodeRun& run)
    {
        const double seconds = std::chrono::duration<double>(Clock::now() - m_resumed).count();
        const RunPlace place = m_tracker.advance(callers, node.id, run);
        m_entered.insert(node.graph);
        if (run.isDead) {
            m_trace.dead.insert(node.id);
        } else {
            if (!m_options.keeps)
                measure(place, seconds, run);
            for (NonFiniteSearch& search : m_searches)
                search.hear(place, run);
            record(place, run);
            m_trace.finished.insert(node.id);
            if (m_options.stopsWhenFull && place.number >= m_options.focus &&
                m_trace.places.size() == RunTrace::mostPlaces)
                throw TraceFull();
        }
        m_resumed = Clock::now();
    }

    RunTrace runModel(const Registry& registry, const Feeds& feeds, const RunRequest& request)
    {
        try {
            m_resumed = Clock::now();
            m_trace.results = run(m_model, registry, feeds, request);
        } catch (const TraceFull&) {
            m_trace.isCutShort = true;
        } catch (const NodeFailure& failure) {
            fail(failure, failure.values());
        } catch (const NodeError& error) {
            fail(error, {});
        } catch (const Error& error) {
            m_trace.failure = {error.what()};
        }
        markDead();
        for (const NonFiniteSearch& search : m_searches)
            m_trace.searches.push_back(search.report());
        return std::move(m_trace);
    }

private:
    void measure(const RunPlace& place, double seconds, const NodeRun& run)
    {
        m_trace.seconds += seconds;
        for (const NodeId caller : place.callers)
            m_trace.profiles[caller].seconds += seconds;
        NodeProfile& profile = m_trace.profiles[place.node];
        profile.seconds += seconds;
        for (const Data& output : run.outputs) {
            try {
                const Extent extent = output.isTensor() ? extentOf(output.tensor()) : Extent();
                profile.largestMagnitude = std::max(profile.largestMagnitude, extent.largestMagnitude);
                profile.hasNan = profile.hasNan || extent.nans > 0;
            } catch (const Error&) {
                // A constant that cannot be read is the fault of the node that needs its elements.
            }
        }
    }

    void record(const RunPlace& place, const NodeRun& run)
    {
        ++m_trace.executed;
        auto& kept = m_trace.values;
        if (m_options.keeps) {
            if (m_options.keeps(place, run))
                kept[place.number] = {place, m_model.find(place.node), run};
            return;
        }
        if (m_trace.places.size() < RunTrace::mostPlaces)
            m_trace.places.push_back(place);

        const size_t cost = costOf(run);
        const bool followsOn = kept.empty() || kept.rbegin()->first + 1 == place.number;
        if (place.number > m_options.focus && (!followsOn || m_bytes + cost > m_options.budget))
            return;
        kept.emplace_hint(kept.end(), place.number, KeptRun{place, m_model.find(place.node), run});
        m_bytes += cost;
        // Half of the budget is for what comes before the focus.
        while (place.number <= m_options.focus && kept.size() > 1 && m_bytes > m_options.budget / 2)
            m_bytes -= costOf(kept.extract(kept.begin()).mapped().run);
    }

    void fail(const NodeError& error, const NodeRun& values)
    {
        const RunPlace place = m_tracker.advance(error.callers(), error.node(), values);
        m_entered.insert(m_model.node(error.node()).graph);
        for (const NodeId caller : error.callers())
            m_entered.insert(m_model.node(caller).graph);
        record(place, values);
        m_trace.failure = {tr("%1: %2", describePlace(m_model, place), error.cause()), place, values};
    }

    void markDead()
    {
        std::erase_if(m_trace.dead, [this](NodeId id) { return m_trace.finished.contains(id); });
        std::vector<NodeId> owners(m_trace.finished.begin(), m_trace.finished.end());
        owners.insert(owners.end(), m_trace.dead.begin(), m_trace.dead.end());
        for (size_t i = 0; i < owners.size(); ++i) {
            for (const auto& [attribute, body] : bodiesOf(m_model, m_model.node(owners[i]))) {
                // A body that only hands on its arguments runs without a word.
                if (resultNodes(m_model, m_model.graph(body)).empty() || !m_entered.insert(body).second)
                    continue;
                for (const NodeId id : m_model.nodesOf(body)) {
                    m_trace.dead.insert(id);
                    owners.push_back(id);
                }
            }
        }
    }

    const Model& m_model;
    const TraceOptions& m_options;
    RunTrace m_trace;
    PlaceTracker m_tracker;
    std::vector<NonFiniteSearch> m_searches;
    Clock::time_point m_resumed;
    size_t m_bytes = 0;
    std::unordered_set<GraphId> m_entered;
};

} // namespace

const NodeRun* RunTrace::valuesAt(int64_t number) const
{
    if (failedAt(number))
        return &failure->values;
    const auto found = values.find(number);
    return found == values.end() ? nullptr : &found->second.run;
}

RunTrace traceRun(const Model& model, const Registry& registry, const Feeds& feeds, RunRequest request,
                  const TraceOptions& options)
{
    if (!options.keeps)
        readWeights(model, feeds, request);
    Recorder recorder(model, feeds, options);
    request.observer = [&](const std::vector<NodeId>& callers, const Node& node, const NodeRun& run) {
        recorder.hear(callers, node, run);
    };
    return recorder.runModel(registry, feeds, request);
}

} // namespace opscope
