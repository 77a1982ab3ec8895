#include "views/steps/conversion_control.h"

#include "core/ops/expander.h"

namespace opscope {

ConversionControl::ConversionControl(Session& session) : m_session(session)
{
    session.watch(m_moving);
    session.watch(m_converting);
    connect(&session, &Session::modelChanged, this, [this] {
        m_isRestarting = false;
        m_moving.cancel();
        m_state = {m_state.registry, {.passes = m_state.options.passes, .keepAsserts = m_state.options.keepAsserts}};
        startConversion();
    });
    connect(&m_moving, &JobLane::abandoned, this, [this] {
        m_state.wantedPosition = m_session.state().stage->position;
        if (std::exchange(m_isRestarting, false)) {
            m_state.registry = m_session.state().stage->registry;
            m_state.isConverting = false;
        }
        emit changed();
    });
    connect(&m_converting, &JobLane::abandoned, this, [this] {
        m_state.isConverting = false;
        emit changed();
    });
}

void ConversionControl::goToStep(size_t position, size_t markedFrom)
{
    if (!m_state.history)
        return;
    m_state.wantedPosition = position;
    m_moving.start(tr("Going to step %1").arg(position), [this, position, markedFrom, from = m_session.state().stage,
                                                          history = m_state.history] {
        const auto stage = std::make_shared<const Stage>(makeStage(*from, *history, position, markedFrom));
        return [this, stage, node = markedFrom + 1 == position ? history->steps[markedFrom].node : nullptr] {
            // A single rewrite is shown in the graph where it happened.
            GraphPath path = survivingPath(stage->model, m_session.state().path);
            if (node && stage->model.find(node->graph) && node->graph != graphAt(stage->model, path))
                path = pathTo(stage->model, node->graph);
            m_session.setStage(stage, path);
        };
    });
}

void ConversionControl::setOptions(const ConversionOptions& options)
{
    m_state.options = options;
    restart();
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
    registry.addMapping({.from = from, .opset = as.domain == onnxDomain ? as.version : expansionOpset, .as = as});
    setRegistry(registry);
    emit m_session.noted(tr("%1 is now treated as %2.")
                             .arg(QString::fromStdString(toString(from)), QString::fromStdString(toString(as))));
}

void ConversionControl::restart()
{
    m_converting.cancel();
    m_isRestarting = m_state.isConverting = true;
    m_state.history.reset();
    m_state.wantedPosition = 0;
    emit changed();
    m_moving.start(tr("Analysing the model"),
                   [this, original = m_session.state().original, registry = m_state.registry] {
                       return [this, stage = std::make_shared<const Stage>(makeStage(*original, registry))] {
                           m_isRestarting = false;
                           m_session.setStage(stage, m_session.state().path);
                           startConversion();
                       };
                   });
}

void ConversionControl::startConversion()
{
    m_state.isConverting = true;
    emit changed();
    m_converting.start(tr("Converting"), [this, original = m_session.state().original, registry = m_state.registry,
                                          options = m_state.options] {
        return [this, history = std::make_shared<const Conversion>(convert(*original, registry, options))] {
            m_state.history = history;
            m_state.isConverting = false;
            emit changed();
        };
    });
}

} // namespace opscope
