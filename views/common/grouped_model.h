#pragma once

#include <QAbstractItemModel>

namespace opscope {

/// An item model of groups that may hold rows, which may hold items; a plain list has only groups. Subclasses give
/// counts and data, and deal with no indexes.
class GroupedModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// `row` of the group's own line, and `item` of the row's.
    static constexpr int groupLine = -1;

    struct Position {
        int group;
        int row;
        int item = groupLine;
    };

    using QAbstractItemModel::QAbstractItemModel;

    static Position positionOf(const QModelIndex& index);
    QModelIndex indexOf(Position position, int column = 0) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const final;
    QModelIndex parent(const QModelIndex& child) const final;
    int rowCount(const QModelIndex& parent = {}) const final;
    int columnCount(const QModelIndex& parent = {}) const final;
    QVariant data(const QModelIndex& index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;

protected:
    virtual QStringList columnTitles() const = 0;
    virtual int groupCount() const = 0;
    virtual int rowsIn(int /*group*/) const { return 0; }
    virtual int itemsIn(int /*group*/, int /*row*/) const { return 0; }
    virtual QVariant dataAt(Position position, int column, int role) const = 0;

    static QVariant boldFont();
};

} // namespace opscope
