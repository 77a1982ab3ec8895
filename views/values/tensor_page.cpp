#include "views/values/tensor_page.h"

#include "core/base/text.h"
#include "core/ir/string_text.h"
#include "views/common/display_text.h"

#include <QLocale>

#include <cmath>

namespace opscope {
namespace {

/// With blanks between the thousands: a locale's point or comma would read as a decimal mark among these numbers.
QString countText(int64_t count)
{
    constexpr int64_t leastGrouped = 10'000;
    return count < leastGrouped ? QString::number(count)
                                : QLocale(QLocale::English).toString(qlonglong{count}).replace(',', ' ');
}

} // namespace

QString ShownTensor::positionText(int64_t index) const
{
    return QString::fromStdString(TextArgument(slice.positionOf(index)).text);
}

QString ShownTensor::elementText(int64_t index) const
{
    QString text = positionText(index);
    for (const auto& [axis, names] : labels)
        text += " “" + labelAt(axis, slice.positionOf(index)[axis]) + "”";
    return text + " = " + valueText(index);
}

QString ShownTensor::valueText(int64_t index) const
{
    return lineText(readableString(tensor.textAt(index)));
}

int64_t ShownTensor::wholePosition(int64_t axis, int64_t position) const
{
    return slice.positionOf(position * stridesOf(tensor.shape())[axis])[slice.keptAxes()[axis]];
}

QString ShownTensor::labelAt(int64_t axis, int64_t position) const
{
    return labels.contains(axis) ? labels.at(axis).value(position) : QString::number(position);
}

QString briefNumber(double number, int digits)
{
    constexpr double largestWhole = 1e12;
    const bool isWhole = std::abs(number) < largestWhole && std::trunc(number) == number;
    return isWhole ? QString::number(number, 'f', 0) : QString::number(number, 'g', digits);
}

QString statisticsText(const Statistics& statistics, DType dtype)
{
    constexpr int digits = 6;
    QStringList parts;
    if (statistics.minimum) {
        parts << (isComplex(dtype) ? TensorPage::tr("magnitude: min %1") : TensorPage::tr("min %1"))
                     .arg(briefNumber(*statistics.minimum, digits))
              << TensorPage::tr("max %1").arg(briefNumber(*statistics.maximum, digits))
              << TensorPage::tr("mean %1").arg(briefNumber(statistics.mean.value_or(0), digits))
              << TensorPage::tr("std %1").arg(briefNumber(statistics.deviation.value_or(0), digits));
    }
    parts << TensorPage::tr("count %1").arg(countText(statistics.count));
    if (!holdsStrings(dtype))
        parts << TensorPage::tr("zeros %1").arg(countText(statistics.zeros));
    if (isFloat(dtype) || isComplex(dtype)) {
        parts << TensorPage::tr("NaN %1").arg(countText(statistics.nans))
              << TensorPage::tr("infinite %1").arg(countText(statistics.infinities));
    }
    return parts.replaceInStrings(" ", QString(QChar::Nbsp)).join(QString(QChar::Nbsp) + "· ");
}

} // namespace opscope
