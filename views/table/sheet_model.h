#pragma once

#include "views/table/sheet.h"

#include <QAbstractTableModel>

namespace opscope {

/// Presents a Sheet as it is; sorting makes another sheet.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The part of its width, from 0 to 1, that a cell's bar fills.
    static constexpr int barRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Never null.
    const std::shared_ptr<const Sheet>& sheet() const { return m_sheet; }
    void setSheet(std::shared_ptr<const Sheet> sheet);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString toolTipOf(const Sheet::Column& column, size_t item);

    std::shared_ptr<const Sheet> m_sheet = std::make_shared<const Sheet>();
};

} // namespace opscope
