#include "views/common/scaling_text.h"

#include "core/analysis/tensors/scaling.h"

#include <QCoreApplication>

#include <algorithm>

namespace opscope {
namespace {

struct ScalingTexts {
    Q_DECLARE_TR_FUNCTIONS(ScalingTexts)
};

std::optional<Quantization> shownScaling(const Stage& stage, ValueId value)
{
    const DType dtype = stage.facts.of(value).dtype;
    return isInteger(dtype) || bitWidth(dtype) == 8 ? scalingOf(stage.model, value) : std::nullopt;
}

} // namespace

QString scalingText(const Quantization& scaling)
{
    const auto rangeOf = [](const auto& numbers) {
        const auto [least, most] = std::ranges::minmax(numbers);
        const QString first = QString::number(static_cast<double>(least));
        return least == most ? first : first + " … " + QString::number(static_cast<double>(most));
    };
    return scaling.scales.size() == 1
               ? ScalingTexts::tr("scale %1, zero point %2").arg(rangeOf(scaling.scales), rangeOf(scaling.zeroPoints))
               : ScalingTexts::tr("%1 scales %2, zero point %3")
                     .arg(QString::number(scaling.scales.size()), rangeOf(scaling.scales), rangeOf(scaling.zeroPoints));
}

QString scalingText(const Stage& stage, ValueId value)
{
    const std::optional<Quantization> scaling = shownScaling(stage, value);
    return scaling ? scalingText(*scaling) : QString();
}

QString scalingFormula(const Stage& stage, ValueId value)
{
    const std::optional<Quantization> scaling = shownScaling(stage, value);
    if (!scaling || scaling->scales.size() != 1)
        return {};
    const int64_t zero = scaling->zeroPoints[0];
    const QString steps =
        zero == 0 ? QString("q") : QString(zero < 0 ? "(q + %1)" : "(q − %1)").arg(std::abs(static_cast<double>(zero)));
    return QString::number(scaling->scales[0], 'g', 3) + ' ' + steps;
}

} // namespace opscope
