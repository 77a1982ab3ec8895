#include "views/steps/conversion_control.h"

#include "core/ops/expander.h"
#include "core/rewrite/verification.h"
#include "core/session/model_session.h"
#include "views/common/display_text.h"
#include "views/graph/graph_control.h"
#include "views/steps/pending_stage.h"
#include "views/steps/story.h"

#include <algorithm>

namespace opscope {
namespace {

auto landingOnEdit(size_t index)
{
    return [index](const Conversion& conversion) {
        const size_t step = std::ranges::find(conversion.steps, index, &Step::edit) - conversion.steps.begin();
        return StepRange{step, step + 1};
    };
}

} // namespace

ConversionControl::ConversionControl(Session& session) : m_session(session)
{
    for (JobLane* lane : {&m_moving, &m_placing, &m_verifying, &m_converting})
        session.watch(*lane);
    connect(&session, &Session::modelChanged, this, &ConversionControl::takeModel);
    connect(&m_moving, &JobLane::abandoned, this, [this] {
        m_state.wantedPosition = m_session.state().stage->position;
        m_nextMove.reset();
        m_announcesBadStep = false;
        if (std::exchange(m_isRestarting, false)) {
            m_state.registry = m_session.state().stage->registry;
            m_state.isConverting = false;
        }
        emit changed();
    });
    connect(&m_converting, &JobLane::abandoned, this, [this] {
        std::tie(m_state.options, m_changes) = m_settled;
        m_state.isConverting = m_verifiesNext = false;
        emit changed();
    });
}

void ConversionControl::takeInputs(const InputSet& inputs)
{
    forgetVerification();
    // The inputs hear of a new model first.
    if (m_converted.lock() == m_session.state().original && inputs.ranks() != m_ranks)
        convertAgain(samePlace());
    else
        emit changed();
}

void ConversionControl::takeModel()
{
    m_isRestarting = false;
    for (JobLane* lane : {&m_moving, &m_placing, &m_verifying})
        lane->cancel();
    expectNothing();
    const ConversionOptions& before = m_state.options;
    m_state = {m_state.registry, {.passes = before.passes, .skip = before.skip, .keepAsserts = before.keepAsserts}};
    m_changes = {};
    m_settled = {m_state.options, {}};
    convertAgain({});
}

void ConversionControl::goToStep(const StepRange& range, const Selection& shown)
{
    if (!m_state.history)
        return;
    m_state.wantedPosition = range.to;
    m_toReveal = shown;
    m_announcesBadStep = false;
    if (m_moving.isBusy())
        m_nextMove = range;
    else
        move(range);
}

void ConversionControl::move(const StepRange& range)
{
    const std::shared_ptr<const Stage>& from = m_session.state().stage;
    if (!m_expected || !m_expected->isOf(*m_state.history, range))
        expectNothing();
    const auto pending = m_expected ? m_expected : std::make_shared<PendingStage>(from, m_state.history, range);
    const size_t following = range.to + 1 == from->position ? range.to - 1 : range.to + 1;
    const auto node = range.from + 1 == range.to ? m_state.history->steps[range.from].node : nullptr;
    m_moving.start(tr("Going to step %1").arg(range.to), [this, pending, following, node] {
        return [this, stage = pending->get(), following, node] {
            // A single rewrite is shown in the graph where it happened.
            GraphPath path = survivingPath(stage->model, m_session.state().path);
            if (node && stage->model.find(node->graph) && node->graph != graphAt(stage->model, path))
                path = pathTo(stage->model, node->graph);
            m_session.setStage(stage, path);
            if (const std::optional<StepRange> next = std::exchange(m_nextMove, std::nullopt))
                return move(*next);
            expect(following);
            if (!m_toReveal.isEmpty()) {
                m_session.reveal(m_toReveal);
            } else if (std::exchange(m_announcesBadStep, false)) {
                if (node)
                    m_session.reveal(counterpartOf(stage->model, *node));
                emit badStepFound();
            }
        };
    });
}

void ConversionControl::expect(size_t position)
{
    if (!m_state.history || position == 0 || position > m_state.history->steps.size())
        return expectNothing();
    m_expected =
        std::make_shared<PendingStage>(m_session.state().stage, m_state.history, StepRange{position - 1, position});
    m_expecting.start(
        {}, [this, pending = m_expected] { return [this, stage = pending->get()] { emit stageExpected(stage); }; });
}

void ConversionControl::expectNothing()
{
    m_expecting.cancel();
    m_expected.reset();
}

void ConversionControl::setRegistry(const Registry& registry)
{
    m_state.registry = registry;
    ++m_registryChanges;
    if (m_session.state().stage)
        restart();
}

void ConversionControl::mapOp(const OpId& from, const OpId& as)
{
    Registry registry = m_state.registry;
    registry.addMapping({.from = from, .opset = isStandard(as) ? as.version : expansionOpset, .as = as});
    setRegistry(registry);
    emit m_session.noted(tr("%1 is now treated as %2.")
                             .arg(QString::fromStdString(toString(from)), QString::fromStdString(toString(as))));
}

void ConversionControl::restart()
{
    m_settled = {m_state.options, m_changes};
    m_converting.cancel();
    m_placing.cancel();
    forgetVerification();
    m_isRestarting = m_state.isConverting = true;
    m_state.history.reset();
    expectNothing();
    m_state.wantedPosition = 0;
    m_nextMove.reset();
    emit changed();
    m_moving.start(tr("Analysing the model"),
                   [this, original = m_session.state().original, registry = m_state.registry] {
                       return [this, stage = std::make_shared<const Stage>(makeStage(*original, registry))] {
                           m_isRestarting = false;
                           m_session.setStage(stage, m_session.state().path);
                           convertAgain({});
                       };
                   });
}

ConversionControl::Landing ConversionControl::samePlace() const
{
    if (!m_state.history || m_state.wantedPosition == 0)
        return {};
    const bool isAtEnd = m_state.wantedPosition == m_state.history->steps.size();
    return [isAtEnd, place = m_state.history->passOfStep(m_state.wantedPosition - 1).place,
            options = m_state.options](const Conversion& history) {
        // The end of the last run that is not after the place; its own pass may have been switched off.
        std::vector<PassPlace> places{PassPlace()};
        for (const ListedPass& listed : listPasses(options))
            places.push_back(listed.place);
        const auto rank = [&](const PassPlace& some) { return std::ranges::find(places, some) - places.begin(); };
        StepRange range;
        for (const PassRun& run : history.passes) {
            if (run.endStep > run.firstStep && (isAtEnd || rank(run.place) <= rank(place)))
                range = {run.firstStep, run.endStep};
        }
        return range;
    };
}

void ConversionControl::setOptions(const ConversionOptions& options)
{
    m_state.options = options;
    convertAgain(samePlace());
}

void ConversionControl::record(const QString& title, const ConversionOptions& options)
{
    m_changes.done.push_back({title, std::exchange(m_state.options, options)});
    m_changes.undone.clear();
}

void ConversionControl::changeOptions(const QString& title, const ConversionOptions& options)
{
    record(title, options);
    convertAgain(samePlace());
}

void ConversionControl::moveChange(std::vector<Change>& from, std::vector<Change>& to)
{
    if (from.empty())
        return;
    Change change = std::move(from.back());
    from.pop_back();
    to.push_back({change.title, m_state.options});
    const std::vector<UserEdit>& edits = change.options.edits;
    if (edits.size() <= m_state.options.edits.size())
        return setOptions(change.options);
    // An edit that comes back is shown, as it was when it was made.
    m_state.options = change.options;
    convertAgain(landingOnEdit(edits.size() - 1));
}

void ConversionControl::skipRewrite(size_t step)
{
    const Step& skipped = m_state.history->steps.at(step);
    ConversionOptions options = m_state.options;
    options.skippedRewrites.push_back(keyOf(skipped.rewrite.rule, skipped.node.get()));
    record(tr("Skip Rewrite"), options);
    convertAgain([step](const Conversion& history) {
        const size_t position = std::min(step, history.steps.size());
        return StepRange{position - std::min<size_t>(position, 1), position};
    });
}

void ConversionControl::edit(const QString& title, const UserEdit& edit, const EditSubject& subject,
                             const std::function<void(const QString&)>& answer)
{
    if (!m_state.history)
        return;
    m_placing.start(
        title, [=, this, history = m_state.history, stage = m_session.state().stage]() -> JobLane::Completion {
            try {
                return [this, title, answer,
                        placed = placeEdit(edit, *history, stage->registry, stage->model, stage->position, subject)] {
                    ConversionOptions options = m_state.options;
                    options.edits.push_back(placed);
                    record(title, options);
                    convertAgain(landingOnEdit(options.edits.size() - 1));
                    if (answer)
                        answer({});
                };
            } catch (const Error& error) {
                if (!answer)
                    throw Invalid(opscope::tr("the edit is refused: %1", error.what()));
                return [answer, reason = lineText(error.what())] { answer(reason); };
            }
        });
}

void ConversionControl::convertAgain(const Landing& landing)
{
    // The conversion follows once the stage has the new mappings.
    if (m_isRestarting)
        return;
    m_state.isConverting = true;
    m_verifying.cancel();
    emit changed();
    const ModelSession session = m_session.snapshot();
    m_converted = session.original;
    m_ranks = session.inputs.ranks();
    m_converting.start(tr("Converting"), [this, landing, session, hadHistory = m_state.history != nullptr,
                                          maker = m_session.graph().maker()] {
        const auto history = std::make_shared<const Conversion>(session.convert());
        // A stage of the earlier history means nothing in this one.
        std::shared_ptr<const Stage> stage;
        if (const StepRange range = landing ? landing(*history) : StepRange(); hadHistory || range.to > 0)
            stage = std::make_shared<const Stage>(makeStage(*session.original, session.registry, *history, range));
        return [this, history, stage, story = std::make_shared<const Story>(storyOf(*history, maker->grouping())),
                edited = session.withEditedInputs(*history)] {
            m_moving.cancel();
            expectNothing();
            forgetVerification();
            m_state.history = history;
            m_state.story = story;
            m_state.isConverting = false;
            m_settled = {m_state.options, m_changes};
            if (stage) {
                m_state.wantedPosition = stage->position;
                m_session.setStage(stage, m_session.state().path);
            }
            emit inputsEdited(edited);
            emit changed();
            if (std::exchange(m_verifiesNext, false))
                findBadStep();
        };
    });
}

void ConversionControl::forgetVerification()
{
    m_verifying.cancel();
    m_state.verification.reset();
}

void ConversionControl::verify()
{
    startVerification(false);
}

void ConversionControl::findBadStep()
{
    if (m_state.verification)
        reportVerification(true);
    else
        startVerification(true);
}

void ConversionControl::startVerification(bool goesToBadStep)
{
    if (!m_state.history || m_state.isConverting)
        return;
    m_verifying.start(tr("Verifying the passes"),
                      [this, goesToBadStep, session = m_session.snapshot(), history = m_state.history] {
                          auto result = std::make_shared<const Verification>(session.verify(*history));
                          return [this, goesToBadStep, result] {
                              m_state.verification = result;
                              emit changed();
                              reportVerification(goesToBadStep);
                          };
                      });
}

void ConversionControl::reportVerification(bool goesToBadStep)
{
    const std::vector<PassCheck>& checks = m_state.verification->passes;
    const auto unchecked = std::ranges::find(checks, PassCheck::Verdict::Unchecked, &PassCheck::verdict);
    const BadStep* bad = m_state.verification->firstBadStep();
    if (bad && !bad->mixers.empty()) {
        emit m_session.failed(sentence(lineText(bad->message)));
        if (goesToBadStep)
            goToStep({0, 1}, {bad->mixers.back()});
    } else if (bad) {
        emit m_session.noted(tr("Step %1 is the first that changes the results.").arg(bad->step + 1));
        if (goesToBadStep) {
            goToStep({bad->step, bad->step + 1});
            m_announcesBadStep = true;
        }
    } else if (unchecked != checks.end() &&
               m_state.history->passes[unchecked - checks.begin()].place.pass == Narrowing::pass) {
        emit m_session.noted(
            tr("On these inputs, no step before the narrowing changes the results by more than rounding."));
    } else if (unchecked != checks.end()) {
        emit m_session.failed(tr("The pass %1 cannot be verified: %2")
                                  .arg(lineText(m_state.history->passes[unchecked - checks.begin()].name),
                                       QString::fromStdString(unchecked->note)));
    } else if (!m_state.history->goal.opened.empty()) {
        emit m_session.noted(tr("No step changes the results, and a batch gives what its samples give alone."));
    } else {
        emit m_session.noted(tr("On these inputs, no step changes the results by more than rounding."));
    }
}

} // namespace opscope
