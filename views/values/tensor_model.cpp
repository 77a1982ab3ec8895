#include "views/values/tensor_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <cmath>

namespace opscope {

void TensorModel::setTensor(Tensor tensor)
{
    beginResetModel();
    m_tensor = std::move(tensor);
    m_rowAxes = m_tensor.shape();
    m_columns = m_tensor.size() > 0 ? 1 : 0;
    if (m_tensor.rank() > 1 && m_columns > 0) {
        m_columns = m_rowAxes.back();
        m_rowAxes.pop_back();
    }
    m_rows = m_columns > 0 ? m_tensor.size() / m_columns : 0;
    endResetModel();
}

int TensorModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_rows, mostSections));
}

int TensorModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_columns, mostSections));
}

QVariant TensorModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || m_rows == 0)
        return {};
    if (orientation == Qt::Horizontal)
        return m_tensor.rank() > 1 ? QString::number(section) : tr("value");
    QStringList position;
    int64_t rest = section;
    for (auto size = m_rowAxes.rbegin(); size != m_rowAxes.rend(); rest /= *size++)
        position.prepend(QString::number(rest % *size));
    return position.join(", ");
}

QVariant TensorModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int64_t element = index.row() * m_columns + index.column();
    switch (role) {
    case Qt::DisplayRole: return lineText(m_tensor.textAt(element));
    case Qt::ToolTipRole: return toolTipText(QString::fromStdString(m_tensor.textAt(element)));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (holdsStrings(m_tensor.dtype()) ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        return isFloat(m_tensor.dtype()) && !std::isfinite(m_tensor.doubleAt(element)) ? Theme::current().problem
                                                                                       : QVariant();
    default: return {};
    }
}

} // namespace opscope
