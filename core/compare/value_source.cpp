#include "core/compare/value_source.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace opscope::pairing {
namespace {

size_t outputNumber(const Node& node, ValueId value)
{
    return std::ranges::find(node.outputs, value) - node.outputs.begin();
}

} // namespace

bool standsAlone(const Data& data)
{
    return data && !data.isDead() && data.kind() != DataKind::Reference && data.dtype() != DType::Resource;
}

Data Playback::get(size_t index)
{
    const auto key = static_cast<NodeId>(index);
    if (const auto held = m_held.find(key))
        return held->outputs.front();
    Data data = m_recording.read(index);
    m_held.insert(key, {{data}});
    return data;
}

Replay::Replay(const Schedule& schedule, size_t budgetBytes, Substitute substitute)
    : m_schedule(schedule), m_model(schedule.model()), m_held(budgetBytes), m_substitute(std::move(substitute))
{
}

Data Replay::get(size_t index)
{
    const ValueId wanted = m_schedule.values()[index];
    if (Data known = lookUp(wanted))
        return known;
    const Node* producer = m_model.producer(wanted);
    if (!producer)
        return run(m_model, m_schedule.registry(), m_schedule.feeds(), {.fetches = {wanted}}).front();

    Data result;
    const auto isScheduled = [&](ValueId value) { return m_schedule.indexOf(value).has_value(); };
    RunRequest request{.targets = {producer->id}, .isIdle = std::bind_front(&Schedule::isIdle, &m_schedule)};
    request.observer = [&](const std::vector<NodeId>& callers, const Node& node, const NodeRun& values) {
        if (callers.empty() && std::ranges::any_of(node.outputs, isScheduled) && !m_held.find(node.id))
            m_held.insert(node.id, {values.outputs});
        if (callers.empty() && node.id == producer->id)
            result = values.outputs[outputNumber(node, wanted)];
    };
    run(m_model, m_schedule.registry(), feedsFor(*producer), request);
    return result;
}

Data Replay::lookUp(ValueId value)
{
    const std::optional<size_t> index = m_schedule.indexOf(value);
    if (!index)
        return {};
    if (Data given = m_substitute ? m_substitute(*index) : Data(); standsAlone(given))
        return given;
    if (const auto fed = m_schedule.feeds().find(value); fed != m_schedule.feeds().end())
        return fed->second;
    const Node* producer = m_model.producer(value);
    const auto held = producer ? m_held.find(producer->id) : nullptr;
    const Data data = held ? held->outputs[outputNumber(*producer, value)] : Data();
    return standsAlone(data) ? data : Data();
}

Feeds Replay::feedsFor(const Node& target)
{
    Feeds feeds;
    bool seesWrite = false;
    const auto gather = [&](bool repeatsWrites) {
        feeds.clear();
        orderFrom(m_model, {target.id}, [&](const Node& node) {
            seesWrite = seesWrite || m_schedule.seesWrite(node.id);
            std::vector<NodeId> before = node.controlInputs;
            std::erase_if(before, std::bind_front(&Schedule::isIdle, &m_schedule));
            for (const ValueId value : valuesRead(m_model, node)) {
                const Node* producer = m_model.producer(value);
                if (feeds.contains(value))
                    continue;
                const bool mustRun = repeatsWrites && producer && m_schedule.followsWrite(producer->id);
                if (Data known = mustRun ? Data() : lookUp(value))
                    feeds[value] = std::move(known);
                else if (producer)
                    before.push_back(producer->id);
            }
            return before;
        });
    };
    gather(false);
    if (seesWrite)
        gather(true);
    feeds.insert(m_schedule.feeds().begin(), m_schedule.feeds().end());
    return feeds;
}

} // namespace opscope::pairing
