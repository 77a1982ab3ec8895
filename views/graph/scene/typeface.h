#pragma once

#include <QFont>
#include <QFontMetricsF>

#include <array>

namespace opscope {

/// One of the graph's fonts, with a quick way to measure text in it. For one thread at a time.
class Typeface {
public:
    enum Role : uint8_t { Title, Row, Label };

    explicit Typeface(Role role);

    static QFont fontOf(Role role);

    double widthOf(QStringView text) const;
    /// `text`, less as much of its front, middle or end as it takes to fit.
    QString fitted(const QString& text, double width, Qt::TextElideMode mode) const;

private:
    double widthOf(QChar character) const;

    QFontMetricsF m_metrics;
    /// Zero until it is needed.
    mutable std::array<double, 256> m_latinWidths{};
};

} // namespace opscope
