#include "views/common/grouped_model.h"

#include <QFont>

namespace opscope {

// The lower half of an index's internal id is one more than the number of the group above it, and the upper half one
// more than that of the row above it. Each is 0 where there is none.

constexpr int halfOfId = 32;

GroupedModel::Position GroupedModel::positionOf(const QModelIndex& index)
{
    const auto group = static_cast<int>(static_cast<uint32_t>(index.internalId())) - 1;
    const auto row = static_cast<int>(index.internalId() >> halfOfId) - 1;
    return group < 0 ? Position{index.row(), groupLine}
           : row < 0 ? Position{group, index.row()}
                     : Position{group, row, index.row()};
}

QModelIndex GroupedModel::indexOf(Position position, int column) const
{
    if (position.row == groupLine)
        return index(position.group, column);
    const QModelIndex group = index(position.group, 0);
    return position.item == groupLine ? index(position.row, column, group)
                                      : index(position.item, column, index(position.row, 0, group));
}

QModelIndex GroupedModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    const Position above = positionOf(parent);
    return createIndex(row, column,
                       static_cast<quintptr>(above.group + 1) | static_cast<quintptr>(above.row + 1) << halfOfId);
}

QModelIndex GroupedModel::parent(const QModelIndex& child) const
{
    const Position position = positionOf(child);
    if (position.row == groupLine)
        return {};
    return position.item == groupLine ? createIndex(position.group, 0, quintptr{0})
                                      : createIndex(position.row, 0, static_cast<quintptr>(position.group) + 1);
}

int GroupedModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return groupCount();
    const Position position = positionOf(parent);
    if (parent.column() > 0 || position.item != groupLine)
        return 0;
    return position.row == groupLine ? rowsIn(position.group) : itemsIn(position.group, position.row);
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
