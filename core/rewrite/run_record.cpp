#include "core/rewrite/run_record.h"

#include "core/analysis/tensors/difference.h"
#include "core/rewrite/user_edit.h"

#include <algorithm>

namespace opscope {
namespace {

/// Later iterations show in the loop's results.
constexpr size_t mostTimes = 16;
/// A result that cancels to almost nothing keeps an error of a few last digits of its operands.
constexpr double operandShare = 0.01;

bool isComparable(const Data& data)
{
    return data.isTensor() && data.dtype() != DType::Resource && data.dtype() != DType::Variant;
}

/// A weight that a node only hands on, which would fill the budget and tell nothing.
bool isHandedOn(const Tensor& output, const NodeRun& run)
{
    return run.inputs.empty() || std::ranges::any_of(run.inputs, [&](const Data& input) {
               return input.isTensor() && input.tensor().sharesElementsWith(output);
           });
}

double operandScale(const NodeRun& run)
{
    double scale = 0;
    for (const Data& input : run.inputs) {
        if (input.isTensor() && roundingOf(input.dtype()) > 0)
            scale = std::max(scale, scaleOf(input));
    }
    return scale;
}

size_t hashOf(const std::vector<NodeId>& callers)
{
    size_t hash = 0;
    for (const NodeId id : callers)
        hash = hash * 1'000'003 + static_cast<size_t>(id);
    return hash;
}

} // namespace

RunRecord::RunRecord(const Model& model, const Registry& registry, const Feeds& feeds, size_t budget,
                     const std::unordered_set<ValueId>* only)
{
    size_t bytes = 0;
    RunRequest request = wholeModel(model);
    request.observer = [&](const std::vector<NodeId>& callers, const Node& node, const NodeRun& run) {
        if (run.isDead)
            return;
        m_nodes.insert(node.id);
        for (size_t i = 0; i < run.outputs.size(); ++i) {
            const Data& data = run.outputs[i];
            if (node.outputs[i] == ValueId::None || !isComparable(data) ||
                (only ? !only->contains(node.outputs[i]) : bytes > budget || isHandedOn(data.tensor(), run)))
                continue;
            const auto [entry, isNew] = m_entries.try_emplace({node.outputs[i], hashOf(callers)});
            if (isNew)
                m_order.push_back(entry->first);
            if (entry->second.times.size() == mostTimes)
                continue;
            entry->second.times.push_back(data.tensor());
            bytes += data.byteSize();
            if (only)
                entry->second.operandScale = std::max(entry->second.operandScale, operandScale(run));
        }
    };

    Feeds inputs = feeds;
    std::erase_if(inputs, [&](const auto& feed) { return !isFeedable(model, feed.first); });
    for (const auto& [id, data] : inputs) {
        if (const Node* placeholder = model.producer(id))
            m_nodes.insert(placeholder->id);
    }
    try {
        const std::vector<Data> results = run(model, registry, inputs, request);
        for (size_t i = 0; i < results.size(); ++i) {
            if (const Port& port = model.mainGraph().outputs[i]; !only || only->contains(port.value))
                m_outputs.push_back({port, results[i]});
        }
    } catch (const Error& error) {
        m_failure = error.what();
    }
}

RunRecord::Comparison RunRecord::compareWith(const RunRecord& earlier, const Model& model) const
{
    Comparison comparison;
    const auto hold = [&](ValueId id, const std::string& name, const Data& before, const Data& after, double scale) {
        const Difference difference = differenceOf(before, after);
        const Agreement agreement = agreementOf(difference, {.scale = scale * operandShare});
        comparison.isExact = comparison.isExact && agreement == Agreement::Exact;
        if (agreement == Agreement::Different && !comparison.first)
            comparison.first = {id, name, before, after};
        return difference.relative;
    };

    // What has become a weight is computed no more, and comes before all that reads it.
    for (const Key& key : earlier.m_order) {
        const auto& value = model.find(key.first);
        if (value && value->initializer && !model.isInput(value->id)) {
            const Entry& entry = earlier.m_entries.at(key);
            hold(value->id, value->name, entry.times.front(), value->initializer, entry.operandScale);
        }
    }
    for (const Key& key : m_order) {
        const auto before = earlier.m_entries.find(key);
        if (before == earlier.m_entries.end() || comparison.first)
            continue;
        const std::vector<Tensor>& times = m_entries.at(key).times;
        for (size_t i = 0; i < std::min(times.size(), before->second.times.size()); ++i)
            hold(key.first, model.value(key.first).name, before->second.times[i], times[i],
                 before->second.operandScale);
    }
    for (const auto& [port, data] : m_outputs) {
        const auto before =
            std::ranges::find(earlier.m_outputs, port.name, [](const Output& output) { return output.port.name; });
        if (before == earlier.m_outputs.end())
            continue;
        const auto entry = earlier.m_entries.find({before->port.value, hashOf({})});
        const double scale = entry == earlier.m_entries.end() ? 0 : entry->second.operandScale;
        comparison.outputError =
            std::max(comparison.outputError, hold(port.value, port.name, before->data, data, scale));
    }
    return comparison;
}

} // namespace opscope
