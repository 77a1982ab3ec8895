#pragma once

#include "core/compare/tolerances.h"

namespace opscope::pairing {

/// A tensor of the reference, as a possible partner for one of the subject.
struct Match {
    size_t index = 0;
    Basis basis = Basis::Value;
    Likeness likeness{};
    /// Set by measure().
    Difference difference{};
    PairVerdict verdict = PairVerdict::Different;

    bool isNamed() const { return basis <= Basis::Name; }
    bool agrees() const { return verdict != PairVerdict::Different; }
};

/// Where the sweep stands in the reference: the tensors just after the last pair, nearest first, and that pair's
/// layout.
struct Vicinity {
    std::vector<size_t> tensors{};
    Ints permutation{};
};

/// Looks among the tensors of the reference for partners. The data that it is given for a tensor of the subject is
/// dequantised, and may be any that the tensor could have.
class Matcher {
public:
    Matcher(Trace& reference, Trace& subject, const Tolerances& tolerances);

    /// Whether nearly all tensors have a namesake of their shape, so that names can be trusted.
    bool isSameGraph() const { return m_isSameGraph; }

    /// Those that a recorded source or a name ties to the tensor, the closest tie first.
    std::vector<Match> namesakes(size_t tensor) const;
    /// From the start if there is no last pair.
    Vicinity vicinityOf(std::optional<size_t> lastPaired, Ints permutation) const;
    /// Whether any tensor of the reference has the statistics of this one.
    bool hasLookalike(const Sketch& sketch) const;

    /// The partner that an output has by its port, measured.
    std::optional<Match> outputPartner(size_t tensor, const Data& data);
    /// The tensor that agrees best with `data`, if any agrees.
    std::optional<Match> findEqual(size_t tensor, const Data& data, const Vicinity& vicinity);

    /// Chooses the reordering, from a sample of the elements.
    void fit(Match& match, size_t tensor, const Data& data, const Vicinity& vicinity);
    /// Compares all elements under that reordering.
    void measure(Match& match, size_t tensor, const Data& data);

private:
    using Names = std::unordered_multimap<std::string, size_t>;

    std::vector<size_t> lookalikes(const Sketch& sketch, double relative) const;
    bool findSameGraph() const;

    Trace& m_reference;
    Trace& m_subject;
    const Tolerances& m_tolerances;
    /// The reference's tensors by their own names, and by those of the tensors and nodes that they say they came from.
    Names m_byName;
    Names m_bySource;
    /// Those that are telling, by their deviation.
    std::multimap<double, size_t> m_byDeviation;
    std::map<size_t, size_t> m_outputs;
    bool m_isSameGraph = false;
};

} // namespace opscope::pairing
