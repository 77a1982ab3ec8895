#pragma once

#include "core/precision/study.h"
#include "core/rewrite/conversion.h"

namespace opscope {

/// How the range of a quantised tensor is chosen: from its extremes, or leaving out 0.01 % at each end.
enum class Calibration : uint8_t { MinMax, Percentile };

inline constexpr double usualMaxError = 0.02;

/// Narrows a converted model. Making it surveys the samples and ranks the layers, once for all searches. One thread at
/// a time may use it.
class Narrower {
public:
    /// `type` is Float16 or Int8.
    Narrower(const Conversion& conversion, const Registry& registry, Samples samples, DType type,
             Calibration calibration);

    /// Narrows as much as the error allows. If nothing can be, or the pins cost more, see meetsGoal().
    Study search(double maxError, const Pins& pins) const;
    /// An earlier result, with the pinned layers changed and no others.
    Study repin(const Study& earlier, const Pins& pins) const;

private:
    /// For each layer, why it is wide; empty if it is narrow.
    using Choice = std::vector<std::string>;

    bool mendMasks();
    std::vector<Substitute> findLayers(Calibration calibration);
    std::optional<bool> pinOf(size_t layer, const Pins& pins) const;
    Choice pinned(Choice choice, const Pins& pins) const;
    /// Makes wide what has no product and no large weight, and lies beside wide nodes.
    Choice withoutIslands(Choice choice, const Pins& pins) const;
    Narrowing narrowingOf(const Choice& choice) const;
    Conversion apply(const Narrowing& narrowing) const;
    OutputErrors measure(const Model& model, double limit) const;
    Study resultOf(const Choice& choice, const Pins& pins) const;

    Conversion m_wide;
    Yardstick m_yardstick;
    bool m_mendsMasks = false;
    /// With all narrow that can be.
    Study m_study;
    /// Absent for a layer that has no narrow form.
    std::vector<std::optional<Narrowing::Entry>> m_entries;
};

/// Whether anything is narrow, and the error is small enough.
bool meetsGoal(const Study& study, double maxError);

} // namespace opscope
