#include "core/analysis/runs/non_finite.h"

#include "core/analysis/tensors/tensor_digest.h"
#include "core/analysis/tensors/tensor_slice.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/run/names.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

using Kind = NonFiniteOrigin::Kind;

/// Whether each element of the output follows from the elements at its place in the broadcast inputs.
bool isElementwise(const Node& node, const NodeRun& run, const Tensor& output)
{
    const auto broadcasts = [&](const Data& input) {
        if (!input.isTensor() || input.tensor().rank() > output.rank() || isComplex(input.dtype()) ||
            holdsStrings(input.dtype()))
            return false;
        const Shape& shape = input.tensor().shape();
        return std::equal(shape.rbegin(), shape.rend(), output.shape().rbegin(),
                          [](int64_t size, int64_t full) { return size == 1 || size == full; });
    };
    return hasRole(node, Role::Elementwise) && std::ranges::all_of(run.inputs, broadcasts);
}

/// The element of `operand` that is broadcast to element `index` of `output`.
int64_t operandIndex(const Tensor& operand, const Tensor& output, int64_t index)
{
    int64_t result = 0;
    int64_t stride = 1;
    auto full = output.shape().rbegin();
    for (auto size = operand.shape().rbegin(); size != operand.shape().rend(); stride *= *size++, index /= *full++)
        result += index % *size * stride;
    return result;
}

/// Whether the node hands on values that it did not get as inputs: those of its bodies, or of a variable or table.
bool hasHiddenOperands(const Model& model, const Node& node, const NodeRun& run)
{
    return !bodiesOf(model, node).empty() || std::ranges::any_of(run.inputs, [](const Data& input) {
        return input.dtype() == DType::Resource || input.kind() == DataKind::Reference;
    });
}

std::string rangeText(const Tensor& tensor)
{
    const Statistics statistics = statisticsOf(tensor);
    if (!statistics.minimum || isComplex(tensor.dtype()))
        return elementsText(tensor, 2);
    const auto exact = [&](Ranking ranking) { return tensor.textAt(topElements(tensor, ranking, 1).front()); };
    return tr("from %1 to %2", exact(Ranking::Smallest), exact(Ranking::Largest));
}

Ints positionIn(const Data& data, int64_t index)
{
    return index < 0 ? Ints() : positionOf(data.tensor().shape(), index);
}

/// As in "a NaN at [0, 2]", or "3 NaNs, the first at [0, 2]".
std::string findText(NonFinite sought, const Data& data, int64_t index, int64_t count)
{
    const bool isNan = sought == NonFinite::Nan;
    std::string what = count > 1 ? (isNan ? tr("%1 NaNs", count) : tr("%1 infinities", count))
                                 : (isNan ? tr("a NaN") : tr("an infinity"));
    const Ints position = positionIn(data, index);
    if (position.empty())
        return what;
    return count > 1 ? tr("%1, the first at %2", what, position) : tr("%1 at %2", what, position);
}

} // namespace

std::string describeOrigin(const Model& model, const NonFiniteOrigin& origin)
{
    return tr("%1: %2", describePlace(model, origin.place), origin.cause);
}

NonFiniteSearch::NonFiniteSearch(const Model& model, const Feeds& feeds, NonFinite sought)
    : m_model(model), m_feeds(feeds), m_report{.sought = sought}
{
}

bool NonFiniteSearch::isSought(double number) const
{
    return m_report.sought == NonFinite::Nan ? std::isnan(number) : std::isinf(number);
}

int64_t NonFiniteSearch::countIn(const Data& data) const
{
    int64_t count = 0;
    for (const auto& [name, tensor] : partsOf(data)) {
        const Extent extent = extentOf(tensor);
        count += m_report.sought == NonFinite::Nan ? extent.nans : extent.infinities;
    }
    return count;
}

int64_t NonFiniteSearch::firstIn(const Data& data, const std::function<bool(int64_t)>& counts) const
{
    int64_t found = -1;
    int64_t start = 0;
    if (data.isTensor()) {
        forEachBlock(data.tensor(), [&](std::span<const double> block) {
            for (int64_t i = 0; found < 0 && i < std::ssize(block); ++i) {
                if (isSought(block[i]) && (!counts || counts(start + i)))
                    found = start + i;
            }
            start += std::ssize(block);
        });
    }
    return found;
}

void NonFiniteSearch::hear(const RunPlace& place, const NodeRun& run)
{
    if (run.isDead)
        return;
    const Node& node = m_model.node(place.node);
    for (size_t i = 0; i < run.inputs.size(); ++i) {
        if (run.inputs[i] && (m_feeds.contains(node.inputs[i]) || m_model.value(node.inputs[i]).initializer))
            checkSource(place, false, i, run.inputs[i]);
    }
    // What is in a sequence was a tensor before.
    for (size_t i = 0; i < run.outputs.size(); ++i) {
        if (node.outputs[i] == ValueId::None || !run.outputs[i].isTensor())
            continue;
        if (hasRole(node, Role::Constant) || m_feeds.contains(node.outputs[i]))
            checkSource(place, true, i, run.outputs[i]);
        else if (!m_makers.contains(node.id))
            checkOutput(place, run, i);
    }
}

void NonFiniteSearch::checkSource(const RunPlace& place, bool isOutput, size_t port, const Data& data)
{
    const Node& node = m_model.node(place.node);
    const ValueId id = (isOutput ? node.outputs : node.inputs)[port];
    const int64_t count = m_sources.try_emplace(id).second ? countIn(data) : 0;
    if (count == 0)
        return;
    const bool isFed = m_feeds.contains(id);
    const std::string name = valueName(m_model, id);
    m_lastSource = m_sources[id] = !isFed                ? tr("the weight “%1”", name)
                                   : m_model.isInput(id) ? tr("the input “%1”", name)
                                                         : tr("the value given for “%1”", name);
    const int64_t index = firstIn(data);
    add({isFed ? Kind::Input : Kind::Weight, place, isOutput, port, index, positionIn(data, index),
         tr("%1 holds %2", m_lastSource, findText(m_report.sought, data, index, count))});
}

int64_t NonFiniteSearch::firstMade(const Node& node, const NodeRun& run, size_t port, int64_t count) const
{
    const Tensor& output = run.outputs[port].tensor();
    if (hasHiddenOperands(m_model, node, run) && !m_report.origins.empty())
        return -1;
    bool inherits = false;
    for (const Data& input : run.inputs) {
        const int64_t held = countIn(input);
        inherits = inherits || held > 0;
        // An elementwise op loses no NaN, so that with as many as before, none is new.
        if (held == count && m_report.sought == NonFinite::Nan && input.isTensor() &&
            input.tensor().size() == output.size())
            return -1;
    }
    if (!inherits)
        return firstIn(output);
    if (!isElementwise(node, run, output))
        return -1;
    return firstIn(output, [&](int64_t index) {
        return std::ranges::none_of(run.inputs, [&](const Data& input) {
            return isSought(input.tensor().doubleAt(operandIndex(input.tensor(), output, index)));
        });
    });
}

void NonFiniteSearch::checkOutput(const RunPlace& place, const NodeRun& run, size_t port)
{
    const Node& node = m_model.node(place.node);
    const Data& output = run.outputs[port];
    const int64_t count = countIn(output);
    if (count == 0)
        return;
    if (const int64_t index = firstMade(node, run, port, count); index >= 0) {
        m_makers.insert(node.id);
        const std::string made = findText(m_report.sought, output, index, 1);
        const std::string operands = operandsText(node, run, output.tensor(), index);
        std::string cause = operands.empty() ? tr("it makes %1", made) : tr("it makes %1 from %2", made, operands);
        if (count > 1)
            cause = tr("%1; its output has %2", cause, findText(m_report.sought, output, -1, count));
        add({Kind::Made, place, true, port, index, positionIn(output, index), cause});
    } else if (!m_report.first) {
        std::string source = m_lastSource;
        for (const ValueId id : node.inputs) {
            if (const auto known = m_sources.find(id); known != m_sources.end() && !known->second.empty())
                source = known->second;
        }
        const std::string what = findText(m_report.sought, output, -1, 1);
        m_report.first = {Kind::PassedOn,
                          place,
                          true,
                          port,
                          firstIn(output),
                          positionIn(output, firstIn(output)),
                          source.empty() ? tr("it passes on %1", what) : tr("it passes on %1 from %2", what, source)};
    }
}

std::string NonFiniteSearch::operandsText(const Node& node, const NodeRun& run, const Tensor& output,
                                          int64_t index) const
{
    constexpr size_t mostOperands = 6;
    const bool isByElement = isElementwise(node, run, output);
    std::vector<std::string> parts;
    for (size_t i = 0; i < run.inputs.size() && parts.size() < mostOperands; ++i) {
        if (!run.inputs[i].isTensor())
            continue;
        const Tensor& operand = run.inputs[i].tensor();
        const std::string name = valueName(m_model, node.inputs[i]);
        if (isByElement || operand.size() == 1)
            parts.push_back(
                tr("“%1” = %2", name, operand.textAt(isByElement ? operandIndex(operand, output, index) : 0)));
        else if (isFloat(operand.dtype()) || isComplex(operand.dtype()))
            parts.push_back(tr("“%1” (%2)", name, rangeText(operand)));
    }
    return join(parts);
}

void NonFiniteSearch::add(NonFiniteOrigin origin)
{
    const bool isBetter = !m_report.first || (origin.kind == Kind::Made && m_report.first->kind != Kind::Made);
    if (origin.isOutput && isBetter)
        m_report.first = origin;
    if (m_report.origins.size() < NonFiniteReport::mostOrigins)
        m_report.origins.push_back(std::move(origin));
}

} // namespace opscope
