#include "views/compare/rows_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QFont>

namespace opscope {

void RowsModel::setRows(Rows rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int RowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.rows.size());
}

int RowsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.headers.size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Rows::Row& row = m_rows.rows[index.row()];
    const QString text = row.cells.value(index.column());
    if (role == Qt::DisplayRole)
        return text;
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return toolTipText(text);
    if (role == Qt::ForegroundRole && row.tone != Rows::Tone::Plain)
        return row.tone == Rows::Tone::Problem ? Theme::current().problem : Theme::current().faintText;
    if (role == Qt::FontRole && row.tone == Rows::Tone::Problem) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return font;
    }
    return {};
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_rows.headers.value(section) : QVariant();
}

} // namespace opscope
