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

QVariant RowsModel::dataAt(Position position, int column, int role) const
{
    const Rows::Row& row = m_rows.rows[position.group];
    const QString text = row.cells.value(column);
    if (role == Qt::DisplayRole)
        return text;
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return toolTipText(text);
    if (role == Qt::ForegroundRole && row.tone != Rows::Tone::Plain)
        return row.tone == Rows::Tone::Problem ? Theme::current().problem : Theme::current().faintText;
    if (role == Qt::FontRole && row.tone == Rows::Tone::Problem)
        return boldFont();
    return {};
}

} // namespace opscope
