#include "views/values/ports_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/values/tensor_page.h"

#include <QIcon>

namespace opscope {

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
    if (value.data.kind() == DataKind::Sequence)
        return tr("items: %1").arg(value.data.itemCount());
    if (!value.data.isTensor())
        return {};
    const Tensor& tensor = value.data.tensor();
    const Statistics& statistics = value.statistics;
    QStringList faults;
    if (statistics.nans > 0)
        faults << tr("%1 NaN").arg(statistics.nans);
    if (statistics.infinities > 0)
        faults << tr("%1 infinite").arg(statistics.infinities);
    if (!faults.isEmpty() && tensor.size() > 1)
        return faults.join(", ");
    // A short list of integers is a shape or a set of axes, and says more than its range.
    constexpr int64_t mostListed = 8;
    if (statistics.count < tensor.size())
        return {};
    if (tensor.size() <= (isInteger(tensor.dtype()) && tensor.rank() == 1 ? mostListed : 1))
        return lineText(elementsText(tensor, mostListed));
    if (!statistics.minimum || isComplex(tensor.dtype()))
        return lineText(elementsText(tensor, 3));
    if (statistics.minimum == statistics.maximum)
        return tr("all %1").arg(briefNumber(*statistics.minimum));
    const QString range = briefNumber(*statistics.minimum) + " … " + briefNumber(*statistics.maximum);
    return value.clipped.value_or(0) > 0 ? tr("%1 clipped").arg(value.clipped.value_or(0)) + ", " + range : range;
}

QVariant PortsModel::dataAt(Position position, int column, int role) const
{
    const PortValue* value = &m_evaluation->values[position.group];
    switch (role) {
    case Qt::DisplayRole:
        if (column == RangeColumn)
            return rangeText(*value);
        if (column == TypeColumn)
            return lineText(toString(Fact::of(value->data)));
        // An unknown op's ports have only numbers.
        return lineText(value->port.find_first_not_of("0123456789") == std::string::npos ? value->name : value->port);
    case Qt::ToolTipRole:
        return toolTipText(
            (value->isOutput ? tr("Output %1") : tr("Input %1. Double-click to go to its source."))
                .arg(lineText(value->name)) +
            (value->data.isTensor() ? '\n' + statisticsText(value->statistics, value->data.dtype()) : QString()));
    case Qt::DecorationRole:
        return column == PortColumn ? themedIcon(value->isOutput ? "output" : "input", Theme::current().faintText)
                                    : QVariant();
    case Qt::ForegroundRole:
        return column == RangeColumn && value->statistics.nans > 0 ? Theme::current().problem : QVariant();
    default: return {};
    }
}

} // namespace opscope
