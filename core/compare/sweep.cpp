#include "core/compare/sweep.h"

#include "core/base/job.h"
#include "core/compare/trial.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace opscope::pairing {
namespace {

/// The floats of `data`, each moved by up to `relative` of itself.
Data shaken(const Data& data, double relative)
{
    if (!data.isTensor() || !isFloat(data.dtype()))
        return data;
    std::minstd_rand engine;
    std::vector<double> numbers = data.tensor().toDoubles();
    for (double& number : numbers)
        number *= 1 + relative * (2.0 * static_cast<double>(engine()) / std::minstd_rand::max() - 1);
    return Tensor::fromDoubles(data.dtype(), data.tensor().shape(), numbers);
}

/// Two units in the last place.
double lastPlaces(DType dtype)
{
    return isSmallFloat(dtype)                               ? roundingOf(dtype) / 4
           : roundingOf(dtype) == roundingOf(DType::Float32) ? 2.4e-7
                                                             : 4.5e-16;
}

class Sweep {
public:
    Sweep(Trace& reference, Trace& subject, const CompareOptions& options)
        : m_reference(reference), m_subject(subject), m_tolerances(reference, subject, options.tolerance),
          m_matcher(reference, subject, m_tolerances),
          m_corrected(*subject.schedule(), options.memoryBudget / 8, [this](size_t index) { return corrected(index); }),
          m_context{reference, subject, m_matcher, m_corrected, options.memoryBudget / 8}, m_linkOf(subject.size()),
          m_anchors(subject.size()), m_rejoins(subject.size()), m_pairsEveryRounding(options.pairsEveryRounding)
    {
        for (size_t index = subject.size(); index-- > 0;) {
            m_rejoins[index] = std::ranges::any_of(subject[index].readers, [&](size_t reader) {
                const bool isNew = subject[reader].original == reader;
                return m_rejoins[reader] || (isNew && m_matcher.hasLookalike(subject[reader].sketch));
            });
        }
    }

    std::vector<Link> run()
    {
        for (size_t index = 0; index < m_subject.size(); ++index) {
            reportProgress(static_cast<int64_t>(index), static_cast<int64_t>(m_subject.size()));
            for (const size_t operand : m_subject[index].operands)
                m_anchors[index] = std::max(m_anchors[index], m_anchors[operand]);
            if (m_subject[index].exists())
                visit(index);
        }
        return std::move(m_links);
    }

private:
    /// The pair to search from: the latest upstream, unless its numbers are a shape or the like.
    using Anchor = std::optional<std::pair<bool, size_t>>;

    Data corrected(size_t index)
    {
        const std::optional<size_t>& link = m_linkOf[index];
        return link ? standIn(m_reference, m_links[*link].match, m_subject[index]) : Data();
    }

    /// The tensor on the reference's operands or, if its nodes cannot take those, as the subject computes it.
    Data ownResult(size_t index)
    {
        try {
            if (const Data data = m_corrected.get(index); standsAlone(data))
                return dequantized(data, m_subject[index].quantization);
        } catch (const NodeError&) {
            // An earlier pair differs in shape, and is blamed.
        }
        return m_subject.get(index);
    }

    void visit(size_t index)
    {
        const Link* anchor = m_anchors[index] ? &m_links[m_anchors[index]->second] : nullptr;
        const Vicinity vicinity =
            anchor ? m_matcher.vicinityOf(anchor->match.index, anchor->match.likeness.reordering.permutation)
                   : m_matcher.vicinityOf(std::nullopt, {});
        const Data data = ownResult(index);
        if (std::optional<Match> match = findPartner(index, data, vicinity))
            link(index, std::move(*match), data);
    }

    std::optional<Match> findPartner(size_t index, const Data& data, const Vicinity& vicinity)
    {
        if (std::optional<Match> output = m_matcher.outputPartner(index, data))
            return output;
        std::optional<Match> equal = m_matcher.findEqual(index, data, vicinity);
        if (!m_subject[index].node || !data.isTensor())
            return equal;
        if (std::optional<Match> unrounded = beforeRounding(index, data);
            unrounded && (!equal || unrounded->difference.noise <= 2 * equal->difference.noise))
            return unrounded;
        const bool isNothingNew = equal && m_reference.isAccounted(equal->index);
        if (equal && !isNothingNew)
            return equal;

        std::vector<Match> namesakes = m_matcher.namesakes(index);
        if (!namesakes.empty() && (m_matcher.isSameGraph() || isHalved(index, namesakes.front().index)) &&
            readsAlike(index, namesakes.front().index)) {
            m_matcher.measure(namesakes.front(), index, data);
            return namesakes.front();
        }
        Trial trial(m_context, index, data, vicinity, m_rejoins[index]);
        if (!equal)
            return trial.findPartner();
        std::optional<Match> rival = trial.findRival(*equal);
        return rival ? rival : equal;
    }

    /// For the result of quantising or dequantising, its operand's partner in a reference that is not quantised.
    std::optional<Match> beforeRounding(size_t index, const Data& data)
    {
        const TracedTensor& tensor = m_subject[index];
        if (m_reference.isQuantized() || !hasRole(*tensor.node, {Role::Quantizes, Role::Dequantizes}) ||
            !isFloat(data.dtype()) || tensor.operands.empty() ||
            m_subject[tensor.operands[0]].sketch.shape != tensor.sketch.shape)
            return std::nullopt;
        const std::optional<size_t> link = m_linkOf[tensor.operands[0]];
        if (!link)
            return std::nullopt;
        Match match{m_links[*link].match.index, Basis::Value, m_links[*link].match.likeness};
        m_matcher.measure(match, index, data);
        match.basis = match.agrees() ? Basis::Value : Basis::Place;
        return match.agrees() || m_pairsEveryRounding ? std::optional(match) : std::nullopt;
    }

    /// Whether the tensor is made as one of the reference is, but in a smaller type of float.
    bool isHalved(size_t index, size_t other) const
    {
        const TracedTensor& narrow = m_subject[index];
        const TracedTensor& wide = m_reference[other];
        return isSmallFloat(narrow.sketch.dtype) && wide.sketch.dtype == DType::Float32 && wide.node &&
               wide.node->op.name == narrow.node->op.name && wide.sketch.shape == narrow.sketch.shape;
    }

    /// Whether the operands of a tensor are paired with those of one of the reference, as far as that can be told.
    bool readsAlike(size_t index, size_t other) const
    {
        std::vector<size_t> partners;
        for (const size_t operand : m_subject[index].operands) {
            if (!m_linkOf[operand])
                return false;
            partners.push_back(m_links[*m_linkOf[operand]].match.index);
        }
        // A transposed copy has the same numbers, but not the same shape.
        const bool isOfShape = hasRole(*m_subject[index].node, Role::ReadsShape);
        const auto original = [&](size_t tensor) { return isOfShape ? tensor : m_reference[tensor].original; };
        return !m_reference.schedule() ||
               std::ranges::equal(partners, m_reference[other].operands, {}, original, original);
    }

    /// Whether the last bits of the operands decide so much, as where large numbers cancel.
    bool isIllConditioned(size_t index, const Data& data, const Difference& own)
    {
        const double rounding = roundingOf(own.precision);
        if (std::isinf(own.relative) || rounding == 0)
            return false;
        double scale = own.scale;
        Replay replay(*m_subject.schedule(), m_context.budgetBytes, [&](size_t other) {
            if (!m_linkOf[other])
                return Data();
            scale = std::max(scale, m_subject[other].sketch.magnitude());
            return shaken(corrected(other), lastPlaces(own.precision));
        });
        try {
            const Difference response =
                differenceOf(dequantized(replay.get(index), m_subject[index].quantization), data);
            // A jump, as of Floor at a whole number, is no excuse.
            return own.largest <= 8 * response.largest && own.largest <= std::min(100 * rounding, 0.05) * scale;
        } catch (const Error&) {
            return false;
        }
    }

    PairVerdict verdictOf(const Link& link, const Data& data)
    {
        const Match& match = link.match;
        if (match.isNamed() && m_tolerances.mustBeEqual(match.index, link.tensor) && link.total.unequal > 0)
            return match.difference.unequal > 0 ? PairVerdict::Different : PairVerdict::Inherited;
        const PairVerdict plain = m_tolerances.judge(match.index, link.tensor, link.total);
        if (plain == PairVerdict::Exact || match.verdict == PairVerdict::Quantized)
            return plain == PairVerdict::Exact ? plain : match.verdict;
        // Whatever the own error: the operands that were put in may not be quite what the nodes expect.
        if (plain != PairVerdict::Different)
            return match.agrees() && plain == PairVerdict::Quantized ? PairVerdict::Inherited : plain;
        if (match.agrees()) {
            const bool isSmall = agreementOf(link.total, {.anyType = true}) != Agreement::Different;
            return isSmall ? PairVerdict::Rounding : PairVerdict::Inherited;
        }
        if (m_tolerances.isRandom(match.index, link.tensor))
            return PairVerdict::Random;
        return isIllConditioned(link.tensor, data, match.difference) ? PairVerdict::Rounding : PairVerdict::Different;
    }

    void link(size_t index, Match match, const Data& data)
    {
        Link link{index, std::move(match)};
        const size_t partner = link.match.index;
        if (!m_subject[index].node && !m_reference[partner].node)
            link.match.basis = Basis::Input;
        link.total =
            differenceOf(reordered(m_reference.get(partner), link.match.likeness.reordering), m_subject.get(index));
        link.verdict = verdictOf(link, data);
        if (!link.match.agrees() && link.total.relative < link.match.difference.relative &&
            link.verdict != PairVerdict::Different)
            link.match.difference = link.total;
        link.referenceSegment = m_reference.segmentOf(partner);
        link.subjectSegment = m_subject.segmentOf(index);

        m_reference.markPaired(partner);
        m_subject.markPaired(index);
        m_linkOf[index] = m_links.size();
        m_anchors[index] = std::max(m_anchors[index], Anchor({m_subject[index].sketch.isTelling(), m_links.size()}));
        m_links.push_back(std::move(link));
    }

    Trace& m_reference;
    Trace& m_subject;
    const Tolerances m_tolerances;
    Matcher m_matcher;
    Replay m_corrected;
    const Trial::Context m_context;
    std::vector<Link> m_links;
    /// These go by the subject's tensors.
    std::vector<std::optional<size_t>> m_linkOf;
    std::vector<Anchor> m_anchors;
    std::vector<bool> m_rejoins;
    bool m_pairsEveryRounding;
};

} // namespace

std::vector<Link> sweep(Trace& reference, Trace& subject, const CompareOptions& options)
{
    return Sweep(reference, subject, options).run();
}

} // namespace opscope::pairing
