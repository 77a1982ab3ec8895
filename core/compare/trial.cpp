#include "core/compare/trial.h"

#include "core/ops/registry.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <functional>
#include <set>

namespace opscope::pairing {
namespace {

constexpr size_t mostSuspects = 5;
/// How many more are tried for their place alone.
constexpr size_t mostNext = 3;
constexpr size_t mostFitted = 16;
/// How many of the following tensors are looked at: at first, and while none of them agrees.
constexpr size_t shortLook = 8;
constexpr size_t longLook = 32;

bool holdsReals(const TracedTensor& tensor)
{
    return isFloat(tensor.sketch.dtype) || tensor.quantization;
}

} // namespace

Data standIn(Trace& reference, const Match& match, const TracedTensor& tensor)
{
    const Data data = reordered(reference.get(match.index), match.likeness.reordering);
    if (!data.isTensor() || holdsStrings(data.dtype()) != holdsStrings(tensor.sketch.dtype))
        return data.isTensor() ? Data() : data;
    return tensor.quantization ? quantized(data.tensor(), *tensor.quantization, tensor.sketch.dtype)
                               : castTensor(data.tensor(), tensor.sketch.dtype);
}

bool Trial::Suspect::isPlausible() const
{
    return isKin && (match.isNamed() || (match.likeness.correlation > 0.9 && match.likeness.distance < 0.5));
}

Trial::Trial(const Context& context, size_t tensor, Data data, const Vicinity& vicinity, bool rejoins)
    : m_context(context), m_index(tensor), m_tensor(context.subject[tensor]), m_data(std::move(data)),
      m_vicinity(vicinity), m_rejoins(rejoins)
{
}

bool Trial::isKin(size_t index) const
{
    // Quantising has no counterpart in a float model, and a recording has no ops.
    if (!m_context.reference.schedule() || hasRole(*m_tensor.node, Role::Quantizes))
        return true;
    const std::string kind = familyOf(m_tensor.node->op);
    return !m_context.reference.isAccounted(index) &&
           std::ranges::any_of(m_context.reference.segmentOf(index).nodes,
                               [&](const Node* node) { return familyOf(node->op) == kind; });
}

std::vector<Trial::Suspect> Trial::suspects()
{
    const Trace& reference = m_context.reference;
    std::vector<Match> matches = m_context.matcher.namesakes(m_index);
    for (const size_t index : m_vicinity.tensors) {
        const TracedTensor& other = reference[index];
        const bool isLikely = other.sketch.count == m_data.tensor().size() ||
                              (other.node && other.sketch.shape.size() == m_data.tensor().shape().size() &&
                               familyOf(other.node->op) == familyOf(m_tensor.node->op));
        if (isLikely && matches.size() < mostFitted && std::ranges::count(matches, index, &Match::index) == 0)
            matches.push_back({index, Basis::Place});
    }

    std::vector<Suspect> found;
    for (Match& match : matches) {
        const TracedTensor& other = reference[match.index];
        const auto isSame = [&](const Suspect& suspect) {
            const TracedTensor& known = reference[suspect.match.index];
            return known.original == other.original && known.sketch.shape == other.sketch.shape;
        };
        if (other.sketch.kind != DataKind::Tensor || holdsReals(other) != holdsReals(m_tensor) ||
            std::ranges::any_of(found, isSame))
            continue;
        m_context.matcher.fit(match, m_index, m_data, m_vicinity);
        const bool isOfKind = isKin(match.index);
        const double promise = match.likeness.correlation - match.likeness.distance / 4 + (isOfKind ? 0.2 : 0) +
                               (match.isNamed() ? 0.2 : 0) - 0.02 * static_cast<double>(found.size());
        found.push_back({match, isOfKind, promise});
    }
    std::ranges::stable_sort(found, std::greater(), &Suspect::promise);
    // A wrong op gives numbers that are nothing like the right ones, so what reads the last pair is tried regardless.
    const auto comesNext = [&](const Suspect& suspect) {
        const auto isLast = [&](size_t operand) {
            return reference[operand].original == reference[m_vicinity.tensors.front()].original;
        };
        return !m_vicinity.tensors.empty() && !reference.isAccounted(suspect.match.index) &&
               std::ranges::any_of(reference[suspect.match.index].operands, isLast);
    };
    if (found.size() > mostSuspects)
        found.erase(std::remove_if(found.begin() + mostSuspects, found.end(), std::not_fn(comesNext)), found.end());
    found.resize(std::min(found.size(), mostSuspects + mostNext));
    return found;
}

Trial::Outlook Trial::lookAhead(const Match* partner, bool stopsAtFirst)
{
    Trace& reference = m_context.reference;
    const Trace& subject = m_context.subject;
    Data given = partner ? standIn(reference, *partner, m_tensor) : m_context.corrected.get(m_index);
    Replay replay(*subject.schedule(), m_context.budgetBytes, [&](size_t index) {
        if (index == m_index)
            return given;
        return index < m_index && subject[index].exists() ? m_context.corrected.get(index) : Data();
    });

    Outlook outlook;
    std::set<size_t> pending(m_tensor.readers.begin(), m_tensor.readers.end());
    for (size_t count = 0; !pending.empty() && count < (outlook.agreed.empty() ? longLook : shortLook); ++count) {
        const size_t next = pending.extract(pending.begin()).value();
        Data data;
        try {
            data = replay.get(next);
        } catch (const NodeError&) {
            continue;
        }
        pending.insert(subject[next].readers.begin(), subject[next].readers.end());
        if (!standsAlone(data))
            continue;
        data = dequantized(data, subject[next].quantization);
        std::optional<Match> match = m_context.matcher.outputPartner(next, data);
        if (!match) {
            match = m_context.matcher.findEqual(next, data, m_vicinity);
            // Handing on what was known, or what was put in, proves nothing.
            if (!match || !reference[match->index].sketch.isTelling() || reference.isAccounted(match->index) ||
                (partner && reference[match->index].original == reference[partner->index].original))
                continue;
        }
        if (match->agrees()) {
            outlook.agreed.push_back(reference[match->index].original);
            outlook.noise += match->difference.noise;
            if (stopsAtFirst)
                break;
        }
    }
    return outlook;
}

Match Trial::measured(Match match)
{
    m_context.matcher.measure(match, m_index, m_data);
    return match;
}

std::optional<Match> Trial::confirmed(const std::vector<Suspect>& suspects, const Outlook& asItIs)
{
    const Suspect* best = nullptr;
    const Suspect* unnoticed = nullptr;
    size_t most = asItIs.agreed.size();
    for (const Suspect& suspect : suspects) {
        // A later tensor is its equal.
        if (std::ranges::count(asItIs.agreed, m_context.reference[suspect.match.index].original) > 0 &&
            !m_context.reference.isAccounted(suspect.match.index))
            continue;
        const Outlook outlook = lookAhead(&suspect.match);
        const size_t needed = m_rejoins && !suspect.isKin ? 2 : 1;
        // A Relu's own result serves it as well as its operand does, but the operand is what is meant.
        const size_t ofBest = m_context.reference[best ? best->match.index : suspect.match.index].original;
        const bool leadsToBest = ofBest != m_context.reference[suspect.match.index].original &&
                                 std::ranges::count(outlook.agreed, ofBest) > 0;
        if (outlook.agreed.size() + (leadsToBest ? 1 : 0) > most && outlook.agreed.size() >= needed) {
            most = outlook.agreed.size();
            best = &suspect;
        }
        // What follows may hide a fault, as a Relu does, or thin it out, as a mean does.
        if (!unnoticed && suspect.isPlausible() && m_tensor.sketch.isTelling() && !asItIs.agreed.empty() &&
            outlook.agreed == asItIs.agreed && outlook.noise <= 1.5 * asItIs.noise)
            unnoticed = &suspect;
    }
    best = best ? best : unnoticed;
    return best ? std::optional(measured(best->match)) : std::nullopt;
}

std::optional<Match> Trial::findPartner()
{
    std::vector<Suspect> likely = suspects();
    const auto plausible = std::ranges::find_if(likely, &Suspect::isPlausible);
    const bool hasPlausible = plausible != likely.end();
    if (likely.empty())
        return std::nullopt;
    const Outlook asItIs = lookAhead(nullptr, !hasPlausible);
    if (!asItIs.agreed.empty()) {
        std::erase_if(likely, [](const Suspect& suspect) { return !suspect.isPlausible(); });
        return confirmed(likely, asItIs);
    }
    if (std::optional<Match> match = confirmed(likely, asItIs))
        return match;
    // Nothing agrees either way, as when the next node is wrong too.
    const bool isLikely = hasPlausible && !m_rejoins && m_tensor.sketch.isTelling() &&
                          (m_context.reference.schedule() || plausible->match.isNamed());
    return isLikely ? std::optional(measured(plausible->match)) : std::nullopt;
}

std::optional<Match> Trial::findRival(const Match& equal)
{
    const Trace& reference = m_context.reference;
    const size_t original = reference[equal.index].original;
    std::vector<Suspect> rivals;
    for (const size_t index : m_vicinity.tensors) {
        const TracedTensor& other = reference[index];
        const auto isOperand = [&](size_t operand) { return reference[operand].original == original; };
        if (!other.node || familyOf(other.node->op) != familyOf(m_tensor.node->op) ||
            other.sketch.count != m_data.tensor().size() || std::ranges::none_of(other.operands, isOperand))
            continue;
        Match match{index, Basis::Place};
        // The reference does not shuffle the numbers of an op that changes them.
        if (other.original != original)
            m_context.matcher.fit(match, m_index, m_data, m_vicinity);
        if (measured(match).agrees())
            return std::nullopt;
        if (rivals.size() < mostSuspects && !other.isPaired)
            rivals.push_back({match});
    }
    return rivals.empty() ? std::nullopt : confirmed(rivals, lookAhead(nullptr));
}

} // namespace opscope::pairing
