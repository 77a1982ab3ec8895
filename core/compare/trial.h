#pragma once

#include "core/compare/matcher.h"

namespace opscope::pairing {

/// The data that the subject's nodes can take for `tensor` in place of their own: the partner's, in their layout and
/// type.
Data standIn(Trace& reference, const Match& match, const TracedTensor& tensor);

/// Decides whether a tensor that equals none of the reference ought to. For each likely partner, it puts that partner's
/// value in the tensor's place and runs on. If more of what follows then agrees with the reference, the two mean the
/// same, and the tensor is wrong. If what follows agreed anyway, it is only a step on the way.
class Trial {
public:
    struct Context {
        Trace& reference;
        Trace& subject;
        Matcher& matcher;
        /// Has the tensors before the one on trial.
        Replay& corrected;
        size_t budgetBytes;
    };

    /// `rejoins`: in the plain runs, something that follows from the tensor looks like a tensor of the reference.
    Trial(const Context& context, size_t tensor, Data data, const Vicinity& vicinity, bool rejoins);

    /// The partner that the tensor differs from, measured.
    std::optional<Match> findPartner();
    /// The same for a tensor that is only its operand again, perhaps transposed, where the reference's op of that kind
    /// gives something else.
    std::optional<Match> findRival(const Match& equal);

private:
    struct Suspect {
        Match match;
        /// The reference makes it with an op of the tensor's kind.
        bool isKin = false;
        double promise = 0;

        bool isPlausible() const;
    };

    /// What follows from the tensor, set against the reference.
    struct Outlook {
        /// The originals of the reference that something agreed with.
        std::vector<size_t> agreed;
        double noise = 0;
    };

    bool isKin(size_t index) const;
    std::vector<Suspect> suspects();
    /// With the partner's value, or without one with the tensor's own.
    Outlook lookAhead(const Match* partner, bool stopsAtFirst = false);
    std::optional<Match> confirmed(const std::vector<Suspect>& suspects, const Outlook& asItIs);
    Match measured(Match match);

    const Context& m_context;
    size_t m_index;
    const TracedTensor& m_tensor;
    Data m_data;
    const Vicinity& m_vicinity;
    bool m_rejoins;
};

} // namespace opscope::pairing
