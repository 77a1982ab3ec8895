#include "views/common/grouped_model.h"

#include <QFont>

namespace opscope {

// An index's internal id is 0 for a group, and one more than its group's number for a row.

GroupedModel::Position GroupedModel::positionOf(const QModelIndex& index)
{
    return index.internalId() == 0 ? Position{index.row(), groupLine}
                                   : Position{static_cast<int>(index.internalId() - 1), index.row()};
}

QModelIndex GroupedModel::indexOf(Position position, int column) const
{
    return position.row == groupLine ? index(position.group, column)
                                     : index(position.row, column, index(position.group, 0));
}

QModelIndex GroupedModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0);
}

QModelIndex GroupedModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(positionOf(child).group, 0, quintptr{0});
}

int GroupedModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return groupCount();
    return parent.internalId() == 0 && parent.column() == 0 ? rowsIn(parent.row()) : 0;
}

int GroupedModel::columnCount(const QModelIndex&) const
{
    return static_cast<int>(columnTitles().size());
}

QVariant GroupedModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? dataAt(positionOf(index), index.column(), role) : QVariant();
}

QVariant GroupedModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columnTitles().value(section) : QVariant();
}

QVariant GroupedModel::boldFont()
{
    QFont font;
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace opscope
