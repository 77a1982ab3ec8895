#pragma once

// Tables of text, as spreadsheets, numpy and pandas save them. Errors give the line and the cause.

#include "core/ir/tensor.h"

namespace opscope {

/// By its ending: .csv, .tsv or .txt.
bool isCsvPath(const std::string& path);

struct CsvTable {
    /// Rows by columns, of the type that parseLiteral() would choose.
    Tensor cells;
    /// What was left out or assumed, each as a phrase such as "without the heading above line 2".
    std::vector<std::string> remarks{};
};

/// UTF-8, with commas, semicolons, tabs or blanks between cells. Lines of words above the numbers are headings, and a
/// first column without a heading is an index. Decimal commas and thousands separators are understood if some number
/// shows which is which. With `asText`, every cell of every line is a string. `columns` is how many are expected, or 0;
/// it tells one column with decimal commas from two.
CsvTable parseCsv(std::string_view text, bool asText = false, int64_t columns = 0);

/// One column of strings: each line as it is.
CsvTable parseLines(std::string_view text);

/// The last axis across, and all others down; a vector runs down. Numbers are exact, and a string that a spreadsheet
/// would take as a formula gets an apostrophe before it. Atomic; errors name the file.
void writeCsv(const Tensor& tensor, const std::string& path);

} // namespace opscope
