#include "views/table/sheet_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QLocale>

namespace opscope {
namespace {

QVariant alignmentOf(const Sheet::Column& column)
{
    return static_cast<int>(Qt::AlignVCenter | (column.text ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void SheetModel::setSheet(std::shared_ptr<const Sheet> sheet)
{
    beginResetModel();
    m_sheet = std::move(sheet);
    endResetModel();
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet->rows.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet->columns.size());
}

QString SheetModel::toolTipOf(const Sheet::Column& column, size_t item)
{
    if (column.text)
        return lineText(column.text(item));
    const std::optional<Amount> amount = column.amount(item);
    if (!amount)
        return tr("This node does not run.");
    if (!amount->isKnown())
        return column.format < Sheet::Format::Seconds
                   ? tr("Not known: there is no rule for the op, or a shape is missing.")
                   : QString();
    const bool isWhole = column.format < Sheet::Format::Seconds;
    // As everywhere, a point is the decimal mark, whatever the locale.
    const QString number =
        QLocale(QLocale::English).toString(amount->value, isWhole ? 'f' : 'g', QLocale::FloatingPointShortest);
    return amount->isExact() ? number : tr("%1, but not exactly: see the notes below.").arg(number);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Sheet::Column& column = m_sheet->columns[index.column()];
    const size_t item = m_sheet->rows[index.row()];
    const auto amount = [&] { return column.amount(item).value_or(Amount()); };
    switch (role) {
    case Qt::DisplayRole: return cellText(column, item);
    case Qt::ToolTipRole: return toolTipText(toolTipOf(column, item));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::ForegroundRole:
        if (m_sheet->isProblem && m_sheet->isProblem(item))
            return Theme::current().problem;
        return !column.text && (index.column() == 0 || (amount().value == 0 && amount().isExact()))
                   ? Theme::current().faintText
                   : QVariant();
    case barRole: return column.largest > 0 ? amount().value / column.largest : 0;
    default: return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Sheet::Column& column = m_sheet->columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::ToolTipRole: return toolTipText(column.explanation);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::InitialSortOrderRole: return column.text || section == 0 ? Qt::AscendingOrder : Qt::DescendingOrder;
    default: return {};
    }
}

} // namespace opscope
