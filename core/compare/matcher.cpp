#include "core/compare/matcher.h"

#include "core/analysis/provenance.h"
#include "core/compare/ports.h"
#include "core/ops/registry.h"

#include <algorithm>

namespace opscope::pairing {
namespace {

constexpr size_t mostPerName = 8;
constexpr size_t vicinitySize = 96;

size_t outputNumber(const TracedTensor& tensor)
{
    return std::ranges::find(tensor.node->outputs, tensor.value) - tensor.node->outputs.begin();
}

/// The spellings under which a tensor is looked up, the most telling first.
std::vector<std::string> namesOf(const TracedTensor& tensor)
{
    std::vector<std::string> names{plainName(tensor.name), shortName(tensor.name)};
    if (tensor.node && !tensor.node->name.empty() && outputNumber(tensor) == 0)
        names.push_back(shortName(tensor.node->name));
    names.erase(std::unique(names.begin(), names.end()), names.end());
    std::erase(names, "");
    return names;
}

std::optional<SourceTensor> sourceOf(const TracedTensor& tensor)
{
    return tensor.node ? recordedTensor(*tensor.node, outputNumber(tensor)) : std::nullopt;
}

std::vector<std::string> sourceNamesOf(const TracedTensor& tensor)
{
    if (const std::optional<SourceTensor> source = sourceOf(tensor))
        return {plainName(source->name)};
    return tensor.node ? recordedSources(*tensor.node) : std::vector<std::string>();
}

bool isKin(const TracedTensor& a, const TracedTensor& b)
{
    return a.node && b.node && familyOf(a.node->op) == familyOf(b.node->op);
}

} // namespace

Matcher::Matcher(Trace& reference, Trace& subject, const Tolerances& tolerances)
    : m_reference(reference), m_subject(subject), m_tolerances(tolerances), m_outputs(pairOutputs(reference, subject))
{
    for (size_t index = 0; index < reference.size(); ++index) {
        const TracedTensor& tensor = reference[index];
        if (!tensor.exists())
            continue;
        for (const std::string& name : namesOf(tensor))
            m_byName.emplace(name, index);
        for (const std::string& name : sourceNamesOf(tensor))
            m_bySource.emplace(name, index);
        if (tensor.sketch.isTelling())
            m_byDeviation.emplace(tensor.sketch.deviation, index);
    }
    m_isSameGraph = findSameGraph();
}

bool Matcher::findSameGraph() const
{
    size_t existing = 0;
    size_t twins = 0;
    for (size_t index = 0; index < m_subject.size(); ++index) {
        const TracedTensor& tensor = m_subject[index];
        const auto [first, end] = m_byName.equal_range(plainName(tensor.name));
        const auto isTwin = [&](const Names::value_type& entry) {
            const TracedTensor& other = m_reference[entry.second];
            return other.sketch.shape == tensor.sketch.shape && (!other.node || isKin(other, tensor));
        };
        existing += tensor.exists() ? 1 : 0;
        twins += tensor.exists() && std::any_of(first, end, isTwin) ? 1 : 0;
    }
    // A recording holds constants too.
    if (m_reference.schedule())
        existing = std::max(existing, m_reference.size());
    return static_cast<double>(twins) >= 0.95 * static_cast<double>(existing);
}

std::vector<Match> Matcher::namesakes(size_t tensor) const
{
    std::vector<Match> matches;
    const auto add = [&](const Names& table, const std::vector<std::string>& names, Basis basis) {
        for (const std::string& name : names) {
            auto [entry, end] = table.equal_range(name);
            for (size_t count = 0; entry != end && count < mostPerName; ++entry, ++count) {
                if (std::ranges::count(matches, entry->second, &Match::index) == 0)
                    matches.push_back({entry->second, basis});
            }
        }
    };
    const std::vector<std::string> names = namesOf(m_subject[tensor]);
    // Two files that were converted from a third both name its tensors, and not each other's.
    if (m_bySource.empty())
        add(m_byName, sourceNamesOf(m_subject[tensor]), Basis::Source);
    if (sourceNamesOf(m_subject[tensor]).empty())
        add(m_bySource, names, Basis::Source);
    add(m_byName, names, Basis::Name);
    return matches;
}

Vicinity Matcher::vicinityOf(std::optional<size_t> lastPaired, Ints permutation) const
{
    Vicinity vicinity{.permutation = std::move(permutation)};
    std::vector<size_t>& tensors = vicinity.tensors;
    const size_t start = lastPaired ? m_reference[*lastPaired].original : 0;
    if (lastPaired && m_reference.schedule()) {
        tensors.push_back(start);
        for (size_t i = 0; i < tensors.size() && tensors.size() < vicinitySize; ++i) {
            for (const size_t reader : m_reference[tensors[i]].readers) {
                if (tensors.size() < vicinitySize && std::ranges::count(tensors, reader) == 0)
                    tensors.push_back(reader);
            }
        }
    } else {
        for (size_t index = start; index < std::min(start + vicinitySize, m_reference.size()); ++index)
            tensors.push_back(index);
    }
    std::erase_if(tensors, [&](size_t index) { return !m_reference[index].exists(); });
    return vicinity;
}

std::vector<size_t> Matcher::lookalikes(const Sketch& sketch, double relative) const
{
    constexpr size_t mostLookedAt = 64;
    std::vector<size_t> found;
    const auto end = m_byDeviation.upper_bound(sketch.deviation * (1 + relative));
    auto entry = m_byDeviation.lower_bound(sketch.deviation * (1 - relative));
    for (size_t count = 0; sketch.isTelling() && entry != end && count < mostLookedAt; ++entry, ++count) {
        if (sketch.resembles(m_reference[entry->second].sketch, relative))
            found.push_back(entry->second);
    }
    return found;
}

bool Matcher::hasLookalike(const Sketch& sketch) const
{
    return !lookalikes(sketch, roundingOf(DType::Float32) / 10).empty();
}

std::optional<Match> Matcher::outputPartner(size_t tensor, const Data& data)
{
    const auto partner = m_outputs.find(tensor);
    if (partner == m_outputs.end() || !m_reference[partner->second].exists())
        return std::nullopt;
    Match match{partner->second, Basis::Output};
    // An output of the right shape in the wrong order is a fault, and one of another shape a choice of layout.
    if (data.isTensor() && m_reference[match.index].sketch.shape != data.tensor().shape())
        fit(match, tensor, data, {});
    measure(match, tensor, data);
    return match;
}

std::optional<Match> Matcher::findEqual(size_t tensor, const Data& data, const Vicinity& vicinity)
{
    const Sketch sketch = Sketch::of(data);
    std::vector<Match> matches = namesakes(tensor);
    const auto add = [&](size_t index) {
        const bool isLikely =
            sketch.isTelling() || (data.isTensor() && m_reference[index].sketch.shape == sketch.shape);
        if (isLikely && m_reference[index].sketch.count == sketch.count &&
            std::ranges::count(matches, index, &Match::index) == 0)
            matches.push_back({index});
    };
    std::ranges::for_each(vicinity.tensors, add);
    std::ranges::for_each(lookalikes(sketch, roundingOf(DType::Float32)), add);
    std::erase_if(matches, [&](const Match& match) {
        return !sketch.resembles(m_reference[match.index].sketch, m_tolerances.loosest());
    });
    constexpr size_t mostFitted = 24;
    matches.resize(std::min(matches.size(), mostFitted));
    for (Match& match : matches)
        fit(match, tensor, data, vicinity);

    // Among copies of one tensor, prefer the namesake, then the same op, then the same layout.
    const auto rank = [&](const Match& match) {
        const TracedTensor& other = m_reference[match.index];
        return std::tuple(match.likeness.distance / (match.isNamed() ? 2 : 1), match.basis,
                          !isKin(other, m_subject[tensor]), other.sketch.shape != sketch.shape);
    };
    std::ranges::stable_sort(matches, {}, rank);
    constexpr size_t mostMeasured = 6;
    constexpr double farthest = 0.5;
    for (size_t i = 0; i < std::min(matches.size(), mostMeasured) && matches[i].likeness.distance < farthest; ++i) {
        if (measure(matches[i], tensor, data); matches[i].agrees())
            return matches[i];
    }
    return std::nullopt;
}

void Matcher::fit(Match& match, size_t tensor, const Data& data, const Vicinity& vicinity)
{
    const Sketch& sketch = m_reference[match.index].sketch;
    if (!data.isTensor() || sketch.kind != DataKind::Tensor)
        return;
    Ints expected = vicinity.permutation;
    if (const auto source = sourceOf(m_subject[tensor]); source && match.basis == Basis::Source)
        expected = source->permutation;
    if (sketch.count == data.tensor().size())
        match.likeness = likenessOf(m_reference.get(match.index).tensor(), data.tensor(), expected);
    else
        match.likeness = {{expected.size() == sketch.shape.size() ? expected : Ints()}, 1, 0};
}

void Matcher::measure(Match& match, size_t tensor, const Data& data)
{
    match.difference = differenceOf(reordered(m_reference.get(match.index), match.likeness.reordering), data);
    match.verdict = m_tolerances.judge(match.index, tensor, match.difference);
}

} // namespace opscope::pairing
