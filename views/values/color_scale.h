#pragma once

#include "core/analysis/tensors/statistics.h"

#include <QRgb>

namespace opscope {

/// The colours of a heatmap: blue to red about zero for numbers of both signs, and dark to bright for others.
class ColorScale {
public:
    /// Neither scale has anything like these.
    static constexpr QRgb nanColor = 0xffff2bd6;
    static constexpr QRgb infinityColor = 0xffff9500;

    explicit ColorScale(const Statistics& statistics = {});

    double lowest() const { return m_lowest; }
    double highest() const { return m_highest; }
    /// Where a number lies on the scale, from 0 to 1.
    double fractionOf(double number) const;
    QRgb colorAt(double fraction) const;
    QRgb colorOf(double number) const;

private:
    double m_lowest;
    double m_highest;
    std::vector<QRgb> m_colors;
};

} // namespace opscope
