#pragma once

// Why rounding a node's tensors does harm.

#include "core/precision/spread.h"
#include "core/precision/yardstick.h"

namespace opscope {

inline constexpr double largestFloat16 = 65504;
inline constexpr double leastNormalFloat16 = 0x1p-14;
/// A node is not narrowed to float16 if its numbers come nearer than this factor to the limit.
inline constexpr double float16Headroom = 4;

/// The numbers that a narrow tensor can hold.
struct Grid {
    DType type = DType::Float16;
    /// Absent for integers whose scale is chosen anew in each run.
    std::optional<Interval> limits = Interval{-largestFloat16, largestFloat16};

    /// Of integers.
    double step(const Spread& spread) const;
};

/// A tensor of the float model, and what it is rounded to.
struct Rounded {
    ValueId value;
    Grid grid{};
};

struct Reason {
    enum class Cause : uint8_t { Rounding, Overflow, Headroom, Mask, Underflow, Clipping, Channel, SharedScale };

    Cause cause = Cause::Rounding;
    /// Empty if nothing is known.
    std::string sentence{};
    /// The evidence. The spread may be null.
    std::string tensor{};
    std::shared_ptr<const Spread> spread{};
    Grid grid{};
};

/// As in "shared-scale", and in the user's language.
std::string toString(Reason::Cause cause);
std::string causeText(Reason::Cause cause);

/// What one pass over the samples finds in a model.
class RangeSurvey {
public:
    /// Of these values and their parts. The model must outlive it.
    RangeSurvey(const Model& model, const Facts& facts, const Yardstick& yardstick, const std::vector<ValueId>& values);

    /// Empty for a value that never held a tensor of floats.
    const Spread& spreadOf(ValueId value) const { return *m_spreads.at(value); }
    /// Of the one among them that suffers most.
    Reason reasonFor(const std::vector<Rounded>& tensors) const;

    /// Of the model's multiply-adds, on the first sample.
    double shareOf(NodeId node) const { return m_total > 0 && m_flops.contains(node) ? m_flops.at(node) / m_total : 0; }

private:
    /// How bad it is, and why.
    std::pair<double, Reason> inFloat16(Reason reason, ValueId value) const;
    std::pair<double, Reason> inIntegers(Reason reason, ValueId value) const;

    const Model& m_model;
    const Facts& m_facts;
    std::unordered_map<ValueId, std::shared_ptr<Spread>> m_spreads;
    std::unordered_map<NodeId, double> m_flops;
    double m_total = 0;
};

} // namespace opscope
