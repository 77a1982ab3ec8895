#include "views/graph/scene/typeface.h"

namespace opscope {

Typeface::Typeface(Role role) : m_metrics(fontOf(role)) {}

QFont Typeface::fontOf(Role role)
{
    QFont font;
    font.setPixelSize(role == Title ? 12 : role == Row ? 11 : 10);
    font.setWeight(role == Title ? QFont::DemiBold : QFont::Normal);
    // Unhinted text has the same width at every zoom, and unshaped text is as wide as its characters together.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

double Typeface::widthOf(QChar character) const
{
    if (character.unicode() >= m_latinWidths.size())
        return character.isSurrogate() ? m_metrics.height() / 2 : m_metrics.horizontalAdvance(character);
    double& width = m_latinWidths[character.unicode()];
    return width > 0 ? width : width = m_metrics.horizontalAdvance(character);
}

double Typeface::widthOf(QStringView text) const
{
    double width = 0;
    for (const QChar character : text)
        width += widthOf(character);
    return width;
}

QString Typeface::fitted(const QString& text, double width, Qt::TextElideMode mode) const
{
    if (widthOf(text) <= width)
        return text;
    const QChar ellipsis(u'…');
    qsizetype head = 0;
    qsizetype tail = 0;
    for (width -= widthOf(ellipsis); head + tail < text.size();) {
        const bool takesHead = mode == Qt::ElideRight || (mode == Qt::ElideMiddle && head <= tail);
        width -= widthOf(text[takesHead ? head : text.size() - 1 - tail]);
        if (width < 0)
            break;
        ++(takesHead ? head : tail);
    }
    head -= head > 0 && text[head - 1].isHighSurrogate() ? 1 : 0;
    tail -= tail > 0 && text[text.size() - tail].isLowSurrogate() ? 1 : 0;
    return text.left(head) + ellipsis + text.right(tail);
}

} // namespace opscope
