#include "views/values/histogram_page.h"

#include "views/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr int plotMargin = 8;
constexpr int mostBins = 64;

} // namespace

HistogramPage::HistogramPage() : m_logarithmic(new QCheckBox(tr("Log scale")))
{
    setObjectName("tensor-histogram");
    setAccessibleName(tr("Histogram"));
    setMouseTracking(true);
    setMinimumHeight(100);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(plotMargin, 2, plotMargin, 0);
    column->addWidget(m_logarithmic, 0, Qt::AlignTop | Qt::AlignRight);
    connect(m_logarithmic, &QCheckBox::toggled, this, qOverload<>(&QWidget::update));
}

TensorPage::Preparation HistogramPage::preparation()
{
    return [this](const ShownTensor& shown, const Statistics& statistics) {
        return [this, statistics, histogram = histogramOf(shown.tensor, statistics, mostBins)] {
            clear();
            m_histogram = histogram;
            m_statistics = statistics;
        };
    };
}

void HistogramPage::clear()
{
    m_histogram = {};
    m_statistics = {};
    m_pointedBin.reset();
    update();
}

QRectF HistogramPage::plotArea() const
{
    return rect().adjusted(plotMargin, m_logarithmic->geometry().bottom() + plotMargin / 2, -margin,
                           -fontMetrics().height() - plotMargin);
}

QString HistogramPage::binText(size_t bin) const
{
    const double from = m_histogram.lowest + m_histogram.binWidth * static_cast<double>(bin);
    const double to = from + m_histogram.binWidth - (m_histogram.isIntegral ? 1 : 0);
    const QString range = from == to ? briefNumber(from) : tr("%1 to %2").arg(briefNumber(from), briefNumber(to));
    return tr("%1: %2").arg(range).arg(m_histogram.counts[bin]);
}

void HistogramPage::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.setPen(theme.faintText);
    const Ints& counts = m_histogram.counts;
    if (counts.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, m_statistics.count > 0 ? tr("No finite numbers") : QString());
        return;
    }

    const QRectF plot = plotArea();
    const QRectF axis(plot.left(), plot.bottom() + 2, plot.width(), fontMetrics().height());
    const double lowest = m_statistics.minimum.value_or(0);
    const double highest = m_statistics.maximum.value_or(0);
    painter.drawText(axis, lowest == highest ? Qt::AlignHCenter : Qt::AlignLeft, briefNumber(lowest));
    if (lowest != highest)
        painter.drawText(axis, Qt::AlignRight, briefNumber(highest));
    const double barWidth = plot.width() / static_cast<double>(counts.size());
    const double zero = plot.left() + ((m_histogram.isIntegral ? 0.5 : 0) - lowest) / m_histogram.binWidth * barWidth;
    if (const double room = fontMetrics().horizontalAdvance("-0.00000");
        std::abs(zero - plot.center().x()) < plot.width() / 2 - room) {
        painter.drawText(QRectF(zero - room, axis.top(), 2 * room, axis.height()), Qt::AlignHCenter, "0");
        painter.fillRect(QRectF(zero, plot.top(), 1, plot.height() + 3), theme.border);
    }
    const int64_t tallest = std::ranges::max(counts);
    painter.setPen(m_pointedBin ? theme.text : theme.faintText);
    painter.drawText(QRect(plotMargin, m_logarithmic->y(), m_logarithmic->x() - plotMargin, m_logarithmic->height()),
                     Qt::AlignLeft | Qt::AlignVCenter,
                     m_pointedBin ? binText(*m_pointedBin) : tr("Tallest bar: %1").arg(tallest));

    const auto scaled = [this](int64_t count) {
        return m_logarithmic->isChecked() ? std::log1p(count) : static_cast<double>(count);
    };
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        // A lone outlier is what one looks for, so no bar is too low to see.
        const double height =
            counts[bin] == 0 ? 0 : std::max(2.0, plot.height() * scaled(counts[bin]) / scaled(tallest));
        const int left = qRound(plot.left() + barWidth * static_cast<double>(bin));
        const int right = qRound(plot.left() + barWidth * static_cast<double>(bin + 1));
        painter.fillRect(QRectF(left, plot.bottom() - height, std::max(right - left - 1, 1), height),
                         blend(theme.card, theme.selection, bin == m_pointedBin ? 1 : 0.62));
    }
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), theme.border);
}

void HistogramPage::mouseMoveEvent(QMouseEvent* event)
{
    const double fraction = (event->position().x() - plotArea().left()) / plotArea().width();
    m_pointedBin.reset();
    if (fraction >= 0 && fraction < 1 && !m_histogram.counts.empty())
        m_pointedBin = static_cast<size_t>(fraction * static_cast<double>(m_histogram.counts.size()));
    update();
}

void HistogramPage::leaveEvent(QEvent*)
{
    m_pointedBin.reset();
    update();
}

} // namespace opscope
