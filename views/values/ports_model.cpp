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
        return tr("items: %L1").arg(value.data.itemCount());
    if (!value.data.isTensor())
        return {};
    const Tensor& tensor = value.data.tensor();
    const Statistics& statistics = value.statistics;
    if (statistics.nans > 0 && tensor.size() > 1)
        return tr("%1 NaN").arg(statistics.nans);
    if (statistics.infinities > 0 && tensor.size() > 1)
        return tr("%1 infinite").arg(statistics.infinities);
    // A short list of integers is a shape or a set of axes, and says more than its range.
    constexpr int64_t mostListed = 6;
    if (statistics.count < tensor.size())
        return {};
    if (tensor.size() <= (isInteger(tensor.dtype()) && tensor.rank() == 1 ? mostListed : 1))
        return lineText(elementsText(tensor, mostListed));
    if (!statistics.minimum || isComplex(tensor.dtype()))
        return lineText(elementsText(tensor, 3));
    return briefNumber(*statistics.minimum) + " … " + briefNumber(*statistics.maximum);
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
        return toolTipText(
            (value->isOutput ? tr("Output %1") : tr("Input %1")).arg(lineText(value->name)) +
            (value->data.isTensor() ? '\n' + statisticsText(value->statistics, value->data.dtype()) : QString()));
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
