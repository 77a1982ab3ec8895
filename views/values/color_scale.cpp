#include "views/values/color_scale.h"

#include "views/common/theme.h"

#include <algorithm>
#include <cmath>

namespace opscope {

ColorScale::ColorScale(const Statistics& statistics)
    : m_lowest(statistics.minimum.value_or(0)), m_highest(statistics.maximum.value_or(0))
{
    const bool hasBothSigns = m_lowest < 0 && m_highest > 0;
    if (hasBothSigns) {
        m_highest = std::max(-m_lowest, m_highest);
        m_lowest = -m_highest;
    }
    // The same in both themes: zero is white, and the lowest value dark.
    constexpr double shades = 256;
    for (int shade = 0; shade <= shades; ++shade)
        m_colors.push_back((hasBothSigns ? Theme::light().divergingColor(2 * shade / shades - 1)
                                         : Theme::dark().scaleColor(shade / shades))
                               .rgb());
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
