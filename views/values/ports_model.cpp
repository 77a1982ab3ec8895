#include "views/values/ports_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QIcon>

namespace opscope {
namespace {

QString rounded(double number, const Tensor& tensor, int digits)
{
    // Integers are shown whole for as long as a double holds them exactly.
    constexpr int exactDigits = 15;
    return QString::number(number, 'g', isInteger(tensor.dtype()) ? exactDigits : digits);
}

} // namespace

void PortsModel::setEvaluation(std::shared_ptr<const Evaluation> evaluation)
{
    beginResetModel();
    m_evaluation = std::move(evaluation);
    endResetModel();
}

const PortValue* PortsModel::valueAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_evaluation->values[index.row()] : nullptr;
}

QString PortsModel::rangeText(const PortValue& value)
{
    if (!value.data.isTensor())
        return {};
    const Tensor& tensor = value.data.tensor();
    const Statistics& statistics = value.statistics;
    if (statistics.nans > 0 && tensor.size() > 1)
        return tr("%1 NaN").arg(statistics.nans);
    if (statistics.infinities > 0 && tensor.size() > 1)
        return tr("%1 infinite").arg(statistics.infinities);
    if (tensor.size() <= 1 || !statistics.minimum || isComplex(tensor.dtype()))
        return lineText(elementsText(tensor, 3));
    return rounded(*statistics.minimum, tensor, 4) + " … " + rounded(*statistics.maximum, tensor, 4);
}

QString PortsModel::statisticsText(const PortValue& value)
{
    if (!value.data.isTensor())
        return {};
    const Tensor& tensor = value.data.tensor();
    const Statistics& statistics = value.statistics;
    QStringList parts;
    if (statistics.minimum) {
        parts << tr("min %1").arg(rounded(*statistics.minimum, tensor, 6))
              << tr("max %1").arg(rounded(*statistics.maximum, tensor, 6))
              << tr("mean %1").arg(statistics.mean.value_or(0), 0, 'g', 6)
              << tr("std %1").arg(statistics.deviation.value_or(0), 0, 'g', 6);
    }
    parts << tr("count %1").arg(statistics.count);
    if (!holdsStrings(tensor.dtype()))
        parts << tr("zeros %1").arg(statistics.zeros);
    if (isFloat(tensor.dtype()) || isComplex(tensor.dtype()))
        parts << tr("NaN %1").arg(statistics.nans) << tr("infinite %1").arg(statistics.infinities);
    // Lines break between the figures, not inside them.
    return parts.replaceInStrings(" ", QString(QChar::Nbsp)).join(QString(QChar::Nbsp) + "· ");
}

int PortsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_evaluation ? 0 : static_cast<int>(m_evaluation->values.size());
}

int PortsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PortsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Port"), tr("Type"), tr("Range")}.value(section);
}

QVariant PortsModel::data(const QModelIndex& index, int role) const
{
    const PortValue* value = valueAt(index);
    if (!value)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == RangeColumn)
            return rangeText(*value);
        return lineText(index.column() == PortColumn ? value->port : toString(Fact::of(value->data)));
    case Qt::ToolTipRole:
        return toolTipText((value->isOutput ? tr("Output %1") : tr("Input %1")).arg(lineText(value->name)) + '\n' +
                           statisticsText(*value));
    case Qt::DecorationRole:
        return index.column() == PortColumn
                   ? themedIcon(value->isOutput ? "output" : "input", Theme::current().faintText)
                   : QVariant();
    case Qt::ForegroundRole:
        return index.column() == RangeColumn && value->statistics.nans > 0 ? Theme::current().problem : QVariant();
    default: return {};
    }
}

} // namespace opscope
