#pragma once

#include <string>

namespace opscope {

/// A string as a cell of a CSV file or of the clipboard, which a spreadsheet takes as text: with an apostrophe before
/// what would be a formula, and in quotation marks if it is empty or holds a separator.
std::string spreadsheetCell(std::string_view text);

} // namespace opscope
