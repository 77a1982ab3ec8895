#include "views/run/debugger.h"

#include "core/infer/symbol_conflicts.h"
#include "core/ops/registry.h"
#include "core/run/value_cache.h"
#include "views/common/display_text.h"
#include "views/graph/graph_control.h"
#include "views/run/memory_dialog.h"
#include "views/run/run_control.h"
#include "views/run/run_measures.h"
#include "views/steps/conversion_control.h"

#include <algorithm>

namespace opscope {
namespace {

/// A recording gets half of the budget. The other half is for the cache of single nodes or, while a recording is made,
/// for the last one.
size_t halfBudget()
{
    return cacheBudget() / 2;
}

GraphPath pathOf(const Model& model, const RunPlace& place)
{
    GraphPath path;
    for (size_t i = 0; i < place.callers.size(); ++i)
        path.push_back(
            {place.callers[i], model.node(i + 1 < place.callers.size() ? place.callers[i + 1] : place.node).graph});
    return path;
}

} // namespace

Debugger::Debugger(Session& session, RunControl& inputs) : m_session(session), m_inputs(inputs)
{
    session.watch(m_recording);
    session.watch(m_evaluating);
    connect(&session, &Session::modelChanged, this, [this] {
        m_breakpoints.clear();
        m_commandForNextStage = {};
        m_state = {};
    });
    connect(&session, &Session::stageChanged, this, [this] {
        m_cache.reset();
        forgetRun();
        // Queued, since the signals that follow this one drop the evaluation.
        if (m_commandForNextStage)
            QMetaObject::invokeMethod(this, std::exchange(m_commandForNextStage, {}), Qt::QueuedConnection);
    });
    connect(&inputs, &RunControl::inputsChanged, this, [this] {
        forgetRun();
        followSelection();
    });
    // The same node has other values under another call.
    connect(&session, &Session::viewChanged, this, &Debugger::followSelection);
    connect(&session, &Session::selectionChanged, this, &Debugger::followSelection);
}

bool Debugger::isReady(const std::function<void()>& command)
{
    // What is asked for right after a step of the conversion is meant for that step.
    if (m_session.conversion().isMoving())
        m_commandForNextStage = command;
    return m_session.state().stage && !m_session.conversion().isMoving();
}

void Debugger::record(TraceOptions options, const std::function<void()>& then)
{
    if (!isReady([this, options, then] { record(options, then); }))
        return;
    m_evaluating.cancel();
    m_cache.reset();
    options.budget = halfBudget();
    m_recording.start(tr("Running the model"),
                      [this, options, then, stage = m_session.state().stage, inputs = m_inputs.state().inputs] {
                          const Feeds feeds = inputs.feedsFor(stage->model);
                          const auto trace = std::make_shared<const RunTrace>(
                              traceRun(stage->model, stage->registry, feeds, wholeModel(stage->model), options));
                          return [this, trace, then, measures = measuresOf(*trace),
                                  conflicts = join(symbolConflicts(stage->model, feeds), "; ")] {
                              m_state.trace = trace;
                              m_measures = measures;
                              then();
                              publish();
                              if (!conflicts.empty())
                                  emit m_session.noted(sentence(lineText(conflicts)));
                          };
                      });
}

void Debugger::withTrace(bool mayBeCutShort, const std::function<void()>& then)
{
    if (m_state.trace && (mayBeCutShort || !m_state.trace->isCutShort) && !m_session.conversion().isMoving()) {
        m_recording.cancel();
        then();
        publish();
    } else {
        record({.stopsWhenFull = mayBeCutShort}, then);
    }
}

void Debugger::deliver(bool isAsked, const std::function<Evaluation()>& work)
{
    const SessionState& session = m_session.state();
    const InputSet& inputs = m_inputs.state().inputs;
    const bool usedSamples = inputs.usesSamples() && !session.stage->facts.of(session.selection.value).value;
    QString doubt;
    const std::vector<Port>& ports = inputs.model()->mainGraph().inputs;
    if (const auto input =
            std::ranges::find_if(ports, [&](const Port& port) { return inputs.isShapeGuessed(port.value); });
        input != ports.end()) {
        doubt = tr("The file states no shape for “%1”, so its sample is a scalar. You can set the shape under Inputs.")
                    .arg(lineText(input->name));
    }
    m_evaluating.start(tr("Evaluating"), [this, isAsked, work, usedSamples, doubt, selected = session.selection.value] {
        Evaluation evaluation = work();
        evaluation.usedSamples = usedSamples;
        if (!evaluation.problem.empty() && evaluation.verdict.empty())
            evaluation.verdict = doubt.toStdString();
        if (const auto value = std::ranges::find(evaluation.values, selected, &PortValue::id);
            value != evaluation.values.end())
            evaluation.shownValue = value - evaluation.values.begin();
        return [this, isAsked, result = std::make_shared<const Evaluation>(std::move(evaluation))] {
            emit evaluated(result);
            if (isAsked)
                emit valuesWanted();
        };
    });
}

void Debugger::evaluate()
{
    if (!isReady([this] { evaluate(); }))
        return;
    if (!m_session.state().selection.isEmpty() || m_session.state().hasGroup())
        return evaluateSelection(true);
    m_state.paused.reset();
    resume();
}

void Debugger::setAutomatic(bool isAutomatic)
{
    m_isAutomatic = isAutomatic;
    if (!m_inputs.state().evaluation)
        followSelection();
}

void Debugger::measure()
{
    withTrace(false, [this] { followSelection(); });
}

void Debugger::followSelection()
{
    const SessionState& session = m_session.state();
    if (m_isLanding || !session.stage)
        return;
    m_evaluating.cancel();
    emit evaluated(nullptr);
    // What takes no run is shown unasked.
    const RunPlace* place = placeOfSelection();
    const auto& value = session.stage->model.find(session.selection.value);
    const bool isAtHand =
        place ? m_state.trace->valuesAt(place->number) != nullptr
        : session.selection.isEmpty()
            ? m_state.trace && !m_state.trace->isCutShort && !session.hasGroup()
            : value && (value->initializer || (m_state.trace && session.stage->model.isInput(value->id)));
    if (isAtHand || (m_isAutomatic && !m_recording.isBusy()))
        evaluateSelection(false);
}

void Debugger::evaluateSelection(bool isAsked)
{
    const SessionState& session = m_session.state();
    const auto& node = session.stage->model.find(subject());
    const bool hasTrace = m_state.trace && (node || !m_state.trace->isCutShort);
    if (const RunPlace* place = placeOfSelection()) {
        const bool isOrigin = m_state.origin &&
                              m_state.search->origins[*m_state.origin].place.number == place->number &&
                              session.selection.node == place->node;
        show(*place, isAsked, isOrigin ? std::optional(m_state.search->origins[*m_state.origin]) : std::nullopt);
    } else if (session.hasGroup()) {
        probeSelection(isAsked);
    } else if (session.selection.isEmpty() && hasTrace) {
        deliver(isAsked,
                [stage = session.stage, trace = m_state.trace] { return evaluationOfOutputs(*stage, *trace); });
    } else if (session.selection.isEmpty() || (node && !hasTrace && mayRunRepeatedly(session.stage->model, *node))) {
        // Only a recording tells how often a node runs.
        withTrace(node != nullptr, [this, isAsked] { evaluateSelection(isAsked); });
    } else {
        probeSelection(isAsked);
    }
}

void Debugger::probeSelection(bool isAsked)
{
    const SessionState& session = m_session.state();
    if (!m_cache)
        m_cache = std::make_shared<ValueCache>(halfBudget());
    const Model& model = session.stage->model;
    const GraphId graph =
        graphOf(model, session.hasGroup() ? Selection{session.selectedNodes.front()} : session.selection);
    deliver(isAsked,
            [stage = session.stage, selection = session.selection, inputs = m_inputs.state().inputs, cache = m_cache,
             nodes = session.selectedNodes, title = session.hasGroup() ? m_session.graph().selectionTitle() : QString(),
             path = graph == graphAt(model, session.path) ? session.path : pathTo(model, graph)] {
                const Feeds feeds = inputs.feedsFor(stage->model);
                Evaluation evaluation = selection.isEmpty()
                                            ? evaluateGroup(*stage, feeds, path, nodes, *cache)
                                            : opscope::evaluateSelection(*stage, feeds, path, selection, *cache);
                if (selection.isEmpty())
                    evaluation.subject = title.toStdString();
                if (evaluation.problem.empty())
                    evaluation.problem = join(symbolConflicts(stage->model, feeds), "; ");
                return evaluation;
            });
}

NodeId Debugger::subject() const
{
    const Model& model = m_session.state().stage->model;
    const Selection& selection = m_session.state().selection;
    const auto& value = model.find(selection.value);
    if (selection.node != NodeId::None || !value || value->initializer)
        return selection.node;
    if (const Node* producer = model.producer(value->id))
        return producer->id;
    // A body's argument shows where a node of that body reads it.
    for (const NodeId user : model.users(value->id)) {
        if (value->graph != model.mainGraph().id && model.node(user).graph == value->graph)
            return user;
    }
    return NodeId::None;
}

const RunPlace* Debugger::placeOfSelection() const
{
    const NodeId node = subject();
    if (!m_state.trace || node == NodeId::None)
        return nullptr;
    // Under the call on show, and in the iteration last visited; then the last before that place, or else the first.
    const RunPlace* best = nullptr;
    std::pair<bool, bool> bestFit;
    for (const RunPlace& place : m_state.trace->places) {
        if (place.node != node)
            continue;
        const std::pair fit(std::ranges::equal(place.callers, m_session.state().path, {}, {}, &PathEntry::caller),
                            m_visited && place.sharesIteration(*m_visited));
        if (!best || (fit == bestFit ? m_visited && place.number <= m_visited->number : fit > bestFit)) {
            best = &place;
            bestFit = fit;
        }
    }
    return best;
}

void Debugger::show(const RunPlace& place, bool isAsked, const std::optional<NonFiniteOrigin>& origin)
{
    if (!m_state.trace->valuesAt(place.number)) {
        record({.focus = place.number, .stopsWhenFull = m_state.trace->isCutShort}, [this, place, isAsked, origin] {
            if (subject() == place.node && m_state.trace->valuesAt(place.number))
                show(place, isAsked, origin);
        });
        return;
    }
    deliver(isAsked, [stage = m_session.state().stage, trace = m_state.trace, place, origin] {
        return evaluationAt(*stage, *trace, place, origin);
    });
}

void Debugger::land(const RunPlace& place, const std::optional<NonFiniteOrigin>& origin)
{
    m_visited = place;
    const bool movesOn = m_session.state().selection.node != place.node;
    m_isLanding = true;
    if (const GraphPath path = pathOf(m_session.state().stage->model, place); path != m_session.state().path)
        m_session.showGraph(path);
    m_session.reveal({place.node});
    m_isLanding = false;
    m_evaluating.cancel();
    if (movesOn && !m_state.trace->valuesAt(place.number))
        emit evaluated(nullptr);
    show(place, true, origin);
}

void Debugger::finish()
{
    const std::optional<RunFailure>& failure = m_state.trace->failure;
    m_state.origin.reset();
    m_state.paused.reset();
    m_visited.reset();
    if (failure && failure->place) {
        m_state.paused = failure->place->number;
        return land(*failure->place);
    }
    m_isLanding = true;
    m_session.select({});
    m_isLanding = false;
    evaluateSelection(true);
}

void Debugger::resume()
{
    withTrace(!m_breakpoints.empty(), [this] {
        const std::unordered_set<NodeId>& breakpoints = m_session.state().runMarks->breakpoints;
        const std::vector<RunPlace>& places = m_state.trace->places;
        for (size_t next = m_state.paused.value_or(-1) + 1; next < places.size(); ++next) {
            if (breakpoints.contains(places[next].node))
                return pauseAt(places[next].number);
        }
        withTrace(false, [this] { finish(); });
    });
}

void Debugger::step(Step step)
{
    withTrace(true, [this, step] {
        const std::vector<RunPlace>& places = m_state.trace->places;
        const int64_t here =
            std::min(m_state.paused.value_or(step == Step::Back ? std::ssize(places) : -1), std::ssize(places));
        // A constant is drawn inside the nodes that read it.
        const auto isWorthAStop = [&](const RunPlace& place) {
            return !hasRole(m_session.state().stage->model.node(place.node), Role::Constant);
        };
        if (step == Step::Back) {
            const auto last = std::find_if(places.rend() - std::max<int64_t>(here, 0), places.rend(), isWorthAStop);
            return pauseAt(last != places.rend() ? last->number : here);
        }
        const size_t depth = here >= 0 && here < std::ssize(places) ? places[here].callers.size() : 0;
        const auto stops = [&](const RunPlace& place) {
            const bool isAtDepth = step == Step::Into || place.callers.size() + (step == Step::Out ? 1 : 0) <= depth;
            return (isAtDepth && isWorthAStop(place)) || hasBreakpoint(place.node);
        };
        const auto next = std::find_if(places.begin() + std::min(here + 1, std::ssize(places)), places.end(), stops);
        if (next != places.end() || m_state.trace->isCutShort)
            pauseAt(next != places.end() ? next->number : places.back().number);
        else
            finish();
    });
}

void Debugger::pauseAt(int64_t number)
{
    if (!m_state.trace || number >= std::ssize(m_state.trace->places))
        return;
    m_state.paused = number;
    m_state.origin.reset();
    showPlace(number);
    publish();
}

void Debugger::showPlace(int64_t number)
{
    if (const auto trace = m_state.trace; trace && number < std::ssize(trace->places))
        land(trace->places[number]);
}

void Debugger::search(NonFinite sought)
{
    record({.searches = {sought}}, [this] {
        m_state.search = std::make_shared<const NonFiniteReport>(m_state.trace->searches.front());
        const NonFiniteReport& report = *m_state.search;
        const auto made = std::ranges::find(report.origins, NonFiniteOrigin::Kind::Made, &NonFiniteOrigin::kind);
        if (report.origins.empty())
            finish();
        else
            showOrigin(made == report.origins.end() ? 0 : made - report.origins.begin());
    });
}

void Debugger::showOrigin(size_t index)
{
    if (!m_state.search || index >= m_state.search->origins.size())
        return;
    const NonFiniteOrigin& origin = m_state.search->origins[index];
    m_state.origin = index;
    m_state.paused = origin.place.number;
    land(origin.place, origin);
    publish();
}

bool Debugger::hasBreakpoint(NodeId node) const
{
    return m_session.state().runMarks->breakpoints.contains(node);
}

void Debugger::toggleBreakpoint(NodeId node)
{
    const Model& model = m_session.state().stage->model;
    if (std::erase_if(m_breakpoints, [&](const auto& set) { return counterpartOf(model, *set).node == node; }) == 0)
        m_breakpoints.push_back(model.find(node));
    publish();
}

void Debugger::clearBreakpoints()
{
    m_breakpoints.clear();
    publish();
}

void Debugger::stop()
{
    m_cache.reset();
    forgetRun();
    followSelection();
}

void Debugger::forgetRun()
{
    m_recording.cancel();
    m_state = {};
    m_visited.reset();
    m_measures.clear();
    publish();
}

void Debugger::publish()
{
    const SessionState& session = m_session.state();
    if (!session.stage)
        return;
    const Model& model = session.stage->model;
    RunMarks marks{.measures = m_measures};
    for (const std::shared_ptr<const Node>& node : m_breakpoints)
        marks.breakpoints.insert(counterpartOf(model, *node).node);
    marks.breakpoints.erase(NodeId::None);
    for (const auto& [id, setting] : m_inputs.state().inputs.settings()) {
        if (!model.find(id) || !m_inputs.state().inputs.isOverride(id))
            continue;
        // A weight is drawn inside the nodes that read it.
        if (const Node* producer = model.producer(id))
            marks.overridden.insert(producer->id);
        else
            marks.overridden.insert(model.users(id).begin(), model.users(id).end());
    }
    if (const auto& trace = m_state.trace) {
        marks.dead = trace->dead;
        for (const auto& [node, profile] : trace->profiles) {
            if (profile.hasNan)
                marks.nan.insert(node);
        }
        if (trace->failure && trace->failure->place)
            marks.failed = trace->failure->place->node;
        if (m_state.paused && *m_state.paused < std::ssize(trace->places))
            marks.paused = trace->places[*m_state.paused].node;
    }
    m_session.setRunMarks(std::make_shared<const RunMarks>(std::move(marks)));
    emit changed();
}

} // namespace opscope
