#include "core/compare/trace.h"

#include "core/analysis/tensors/statistics.h"
#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/run/names.h"

#include <algorithm>
#include <cmath>

namespace opscope::pairing {
namespace {

constexpr size_t longestSegment = 256;

bool isSmallInteger(DType dtype)
{
    return isInteger(dtype) && (bitWidth(dtype) == 8 || bitWidth(dtype) == 16);
}

} // namespace

Sketch Sketch::of(const Data& data)
{
    if (!data.isTensor())
        return {.kind = data.kind(), .dtype = data.dtype()};
    const Statistics statistics = statisticsOf(data.tensor());
    return {DataKind::Tensor,
            data.dtype(),
            data.tensor().shape(),
            statistics.count,
            statistics.minimum.value_or(0),
            statistics.maximum.value_or(0),
            statistics.mean.value_or(0),
            statistics.deviation.value_or(0)};
}

bool Sketch::resembles(const Sketch& other, double relative) const
{
    const double bound = relative * std::max(magnitude(), other.magnitude());
    return kind == other.kind && count == other.count && std::abs(minimum - other.minimum) <= bound &&
           std::abs(maximum - other.maximum) <= bound && std::abs(mean - other.mean) <= bound &&
           std::abs(deviation - other.deviation) <= bound;
}

bool Sketch::isTelling() const
{
    constexpr int64_t longerThanAShape = 16;
    const bool hasFraction = std::trunc(minimum) != minimum || std::trunc(maximum) != maximum;
    return hasFraction ? count == 1 || deviation > 0 : count >= longerThanAShape && maximum - minimum > 1;
}

Trace::Trace(const Schedule& schedule, size_t budgetBytes, bool dequantizes)
    : m_schedule(&schedule), m_source(std::make_unique<Replay>(schedule, budgetBytes))
{
    const Model& model = schedule.model();
    for (const NodeId id : model.nodesOf(model.mainGraph().id))
        m_isQuantized = m_isQuantized || quantizedBits(model, model.node(id)) > 0;

    std::vector<bool> isLost;
    for (const ValueId value : schedule.values()) {
        const size_t index = m_tensors.size();
        checkCancelled();
        TracedTensor& tensor = m_tensors.emplace_back(TracedTensor{.name = valueName(model, value), .value = value});
        tensor.node = schedule.feeds().contains(value) ? nullptr : model.producer(value);
        tensor.operands = schedule.operandsOf(index);
        tensor.original = index;
        for (const size_t operand : tensor.operands) {
            if (!hasRole(*tensor.node, Role::ReadsShape))
                m_tensors[operand].readers.push_back(index);
        }
        const bool merges =
            tensor.node && schedule.registry().resolve(model, tensor.node->op).has(Trait::TakesDeadInputs);
        isLost.push_back(true);
        if (!merges && std::ranges::any_of(tensor.operands, [&](size_t operand) { return isLost[operand]; }))
            continue;
        try {
            const Data data = m_source->get(index);
            isLost.back() = data.isDead();
            if (data.isTensor() && isSmallInteger(data.dtype()))
                tensor.quantization = quantizationOf(model, value);
            // Against a recording of the integers themselves, only the size of a step matters.
            if (tensor.quantization && !dequantizes)
                tensor.quantization = TensorScale();
            sketch(index, data);
        } catch (const NodeError& error) {
            if (!m_failure)
                m_failure = error;
        }
    }
}

Trace::Trace(const Recording& recording, size_t budgetBytes)
    : m_source(std::make_unique<Playback>(recording, budgetBytes))
{
    for (const std::string& name : recording.names) {
        const size_t index = m_tensors.size();
        checkCancelled();
        m_tensors.push_back({.name = name, .original = index});
        sketch(index, get(index));
    }
    // One or two may be images.
    m_isQuantized = std::ranges::count_if(m_tensors, [](const TracedTensor& tensor) {
                        return isSmallInteger(tensor.sketch.dtype) && tensor.sketch.isTelling();
                    }) > 2;
}

void Trace::sketch(size_t index, const Data& data)
{
    if (!standsAlone(data))
        return;
    TracedTensor& tensor = m_tensors[index];
    tensor.sketch = Sketch::of(dequantized(data, tensor.quantization));
    tensor.sketch.dtype = data.dtype();
    // Summing in another order moves the mean a little.
    constexpr double sameNumbers = 1e-12;
    const std::vector<size_t> sources = !m_schedule && index > 0 ? std::vector{index - 1} : tensor.operands;
    for (const size_t source : sources) {
        if (tensor.sketch.resembles(m_tensors[source].sketch, sameNumbers))
            tensor.original = m_tensors[source].original;
    }
}

void Trace::markPaired(size_t index)
{
    m_tensors[index].isPaired = true;
    m_tensors[m_tensors[index].original].isAccounted = true;
}

bool Trace::changesNumbers(const Node& node) const
{
    const auto index = node.outputs.empty() ? std::nullopt : m_schedule->indexOf(node.outputs.front());
    return !index || m_tensors[*index].original == *index;
}

Segment Trace::segmentOf(size_t index) const
{
    if (!m_tensors[index].node)
        return {};
    const Model& model = m_schedule->model();
    Segment segment;
    std::unordered_set<NodeId> varying{m_tensors[index].node->id};
    size_t visited = 0;
    const Ordering ordering = orderFrom(model, {m_tensors[index].node->id}, [&](const Node& node) {
        std::vector<NodeId> before;
        for (const ValueId value : ++visited < longestSegment ? valuesRead(model, node) : std::vector<ValueId>()) {
            const std::optional<size_t> operand = m_schedule->indexOf(value);
            const Node* producer = model.producer(value);
            if (operand && (m_tensors[*operand].isAccounted || !m_tensors[*operand].node))
                continue;
            if (!m_schedule->varies(value) && varying.contains(node.id) &&
                std::ranges::count(segment.constants, value) == 0)
                segment.constants.push_back(value);
            if (producer && m_schedule->varies(value))
                varying.insert(producer->id);
            if (producer)
                before.push_back(producer->id);
        }
        return before;
    });
    for (const NodeId id : ordering.nodes)
        (varying.contains(id) ? segment.nodes : segment.preparations).push_back(&model.node(id));
    return segment;
}

} // namespace opscope::pairing
