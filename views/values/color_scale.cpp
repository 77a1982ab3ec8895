#include "views/values/color_scale.h"

#include "views/common/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace opscope {

ColorScale::ColorScale(const Statistics& statistics)
    : m_lowest(statistics.minimum.value_or(0)), m_highest(statistics.maximum.value_or(0))
{
    using Stops = std::array<QRgb, 5>;
    constexpr Stops signedStops{0x17408b, 0x6fa3d8, 0xf5f5f3, 0xe2836b, 0x9c1420};
    constexpr Stops risingStops{0x1d1447, 0x35558f, 0x21908c, 0x6cc766, 0xf7f06b};
    const bool hasBothSigns = m_lowest < 0 && m_highest > 0;
    if (hasBothSigns) {
        m_highest = std::max(-m_lowest, m_highest);
        m_lowest = -m_highest;
    }
    const Stops& stops = hasBothSigns ? signedStops : risingStops;
    constexpr int shades = 64;
    for (size_t i = 0; i + 1 < stops.size(); ++i) {
        for (int shade = 0; shade < shades; ++shade)
            m_colors.push_back(blend(stops[i], stops[i + 1], static_cast<double>(shade) / shades).rgb());
    }
    m_colors.push_back(QColor(stops.back()).rgb());
}

double ColorScale::fractionOf(double number) const
{
    // The range itself may be too large for a double.
    const double halfRange = m_highest / 2 - m_lowest / 2;
    return halfRange > 0 && !std::isnan(number) ? std::clamp((number / 2 - m_lowest / 2) / halfRange, 0.0, 1.0) : 0;
}

QRgb ColorScale::colorAt(double fraction) const
{
    return m_colors[std::lround(fraction * static_cast<double>(m_colors.size() - 1))];
}

QRgb ColorScale::colorOf(double number) const
{
    return std::isnan(number) ? nanColor : std::isinf(number) ? infinityColor : colorAt(fractionOf(number));
}

} // namespace opscope
