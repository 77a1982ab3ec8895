#include "core/base/spreadsheet.h"

namespace opscope {

std::string spreadsheetCell(std::string_view text)
{
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return !text.empty() && text.find_first_of(",;|\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

} // namespace opscope
