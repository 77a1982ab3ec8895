#pragma once

#include "core/ops/amount.h"
#include "views/run_marks.h"

namespace opscope {

/// A table whose cells are made when they are asked for, from immutable data. It can be sorted on any thread.
struct Sheet {
    enum class Format : uint8_t { Text, Integer, Count, Bytes, Seconds, Real, Error, Fraction };

    /// Its functions take an item, whatever row that is in.
    struct Column {
        QString key;
        QString title;
        Format format = Format::Text;
        /// For Text.
        std::function<std::string(size_t)> text{};
        /// For the other formats. Nothing if the column does not apply to the item.
        std::function<std::optional<Amount>(size_t)> amount{};
        QString explanation{};
        /// The amount that fills a cell's bar; 0 for no bars.
        double largest = 0;
    };

    std::vector<Column> columns{};
    /// The item in each row.
    std::vector<size_t> rows{};
    /// If set, says which items stand out.
    std::function<bool(size_t)> isProblem{};
};

struct SheetOrder {
    /// Of a column. If the sheet has none such, it stays as it is.
    QString key;
    Qt::SortOrder direction = Qt::AscendingOrder;
};

/// Cells without a number come last, in both directions.
void sortSheet(Sheet& sheet, const SheetOrder& order);
/// Sets `largest` in the columns of counts, bytes and seconds.
void scaleBars(Sheet& sheet);

/// Rounded, with its unit.
QString cellText(const Sheet::Column& column, size_t item);
/// With every digit, and text that a spreadsheet will not take for a formula. A last column names the partial cells.
QByteArray toCsv(const Sheet& sheet);

} // namespace opscope
