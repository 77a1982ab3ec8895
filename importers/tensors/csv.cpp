#include "importers/tensors/csv.h"

#include "core/base/job.h"
#include "core/base/spreadsheet.h"
#include "importers/files.h"
#include "importers/tensors/literal.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace opscope {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr size_t npos = std::string_view::npos;

struct Row {
    int64_t line;
    std::vector<std::string> cells;
    bool hasQuotes = false;
    bool isText = false;
};

void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    for (size_t at = text.find(from); at != npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

bool isBlank(const Row& row)
{
    return !row.isText && std::ranges::all_of(
                              row.cells, [](const std::string& cell) { return cell.find_first_not_of(" \t") == npos; });
}

/// With a blank as the separator, several count as one.
std::vector<Row> splitRows(std::string_view text, char separator)
{
    std::vector<Row> rows{{1, {{}}}};
    int64_t line = 1;
    bool isQuoted = false;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const char next = i + 1 < text.size() ? text[i + 1] : '\0';
        const bool endsLine = c == '\n' || (c == '\r' && next != '\n');
        std::string& cell = rows.back().cells.back();
        line += endsLine ? 1 : 0;
        if (c == '"' && isQuoted && next == '"') {
            cell += text[++i];
        } else if (c == '"' && (isQuoted || cell.find_first_not_of(' ') == npos)) {
            cell.resize(isQuoted ? cell.size() : 0);
            isQuoted = !isQuoted;
            rows.back().hasQuotes = true;
        } else if (isQuoted || (c != separator && c != '\n' && c != '\r')) {
            cell += c;
        } else if (endsLine) {
            checkCancelled();
            rows.push_back({line, {{}}});
        } else if (c == separator && (separator != ' ' || !cell.empty())) {
            rows.back().cells.emplace_back();
        }
    }
    if (isQuoted)
        throw Invalid(tr("line %1: a quotation mark is never closed", rows.back().line));
    return rows;
}

/// Goes by the last line, which is no title. Semicolons and tabs come first, since commas may then be decimal ones.
char separatorOf(std::string_view text, bool asText)
{
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    const std::string_view line = text.substr(text.find_last_of("\r\n") + 1);
    std::string bare;
    bool isQuoted = false;
    for (const char c : line) {
        isQuoted = isQuoted != (c == '"');
        if (!isQuoted)
            bare += c;
    }
    for (const char separator : {';', '\t', '|', ','}) {
        if (bare.find(separator) != npos)
            return separator;
    }
    return asText ? ',' : ' ';
}

/// As parseLiteral() spells it.
void normalize(std::string& cell)
{
    replaceAll(cell, "\u00a0", " ");
    replaceAll(cell, "\u202f", " ");
    replaceAll(cell, "\u2212", "-");
    cell = std::string(trimmed(cell));
    if (const std::string word = lowered(cell); word == "true" || word == "false")
        cell = word;
}

bool isNumber(std::string cell)
{
    std::erase_if(cell, [](char c) { return c == ',' || c == '.' || c == ' '; });
    return static_cast<bool>(parseElements({cell}, {}));
}

/// Whether the mark in a number cannot be one between thousands.
bool provesDecimalMark(const std::string& cell, char mark)
{
    const size_t at = cell.find(mark);
    if (at == npos || cell.find(mark, at + 1) != npos)
        return false;
    const size_t first = cell.find_first_of(digits);
    const size_t end = std::min(cell.find_first_not_of(digits, at + 1), cell.size());
    return end - at != 4 || first > at || cell[first] == '0' || at - first > 3 || cell.find_first_of("eE") != npos;
}

/// The number without the `marks` between its thousands; nothing if they stand anywhere else.
std::optional<std::string> ungrouped(std::string cell, char decimalMark, std::string_view marks)
{
    constexpr size_t groupLength = 4;
    size_t end = std::min(cell.find(decimalMark), cell.size());
    for (; end > groupLength && marks.find(cell[end - groupLength]) != npos; end -= groupLength)
        cell.erase(end - groupLength, 1);
    return cell.find_first_of(marks) == npos ? std::optional(cell) : std::nullopt;
}

/// Thousands separators count only in a table where some number shows which the decimal mark is.
void readDecimalMarks(std::vector<Row>& rows, char separator, std::vector<std::string>& remarks)
{
    bool hasComma = false;
    bool hasPoint = false;
    for (const Row& row : rows) {
        for (const std::string& cell : row.cells) {
            hasComma = hasComma || provesDecimalMark(cell, ',');
            hasPoint = hasPoint || provesDecimalMark(cell, '.');
        }
    }
    // A spreadsheet that writes semicolons may also write points between thousands.
    bool isInDoubt = separator == ';' && !hasComma && !hasPoint;
    for (Row& row : rows) {
        for (std::string& cell : row.cells) {
            if (isInDoubt && cell.find('.') != npos) {
                remarks.push_back(tr("taking the point in “%1” as a decimal point", cell));
                isInDoubt = false;
            }
            if (cell.find_first_of(hasComma ? "., " : ", ") == npos || !isNumber(cell))
                continue;
            const std::optional<std::string> plain = hasComma == hasPoint ? std::nullopt
                                                     : hasComma           ? ungrouped(cell, ',', ". ")
                                                                          : ungrouped(cell, '.', ", ");
            if (!plain) {
                throw Invalid(tr("line %1: it is not clear which number “%2” is; save the file with decimal points and "
                                 "without thousands separators",
                                 row.line, cell));
            }
            cell = *plain;
            std::ranges::replace(cell, ',', '.');
        }
    }
}

/// Whether rows that were split at commas are one column of numbers with decimal commas.
bool isOneColumn(const std::vector<Row>& rows, int64_t columns)
{
    const auto hasNumber = [](const Row& row) { return std::ranges::any_of(row.cells, isNumber); };
    const auto first = std::ranges::find_if(rows, hasNumber);
    bool hasLeadingZero = false;
    int64_t count = 0;
    for (const Row& row : std::span(first, rows.end())) {
        if (isBlank(row) && row.cells.size() == 1)
            continue;
        const std::string fraction = row.cells.size() == 2 ? row.cells.back() : "1";
        const std::optional<std::string> whole = ungrouped(row.cells.front(), ',', ".");
        if (row.cells.size() > 2 || row.hasQuotes || !whole || !isNumber(*whole) ||
            fraction.find_first_of(digits) != 0 || fraction.find('.') != npos)
            return false;
        hasLeadingZero = hasLeadingZero || (fraction.size() > 1 && fraction.front() == '0');
        ++count;
    }
    const bool hasOneHeading = first != rows.begin() && first[-1].cells.size() == 1 && !isBlank(first[-1]) &&
                               !first[-1].cells.front().starts_with('#');
    return columns <= 1 && (hasLeadingZero || hasOneHeading || (columns == 1 && count > 1));
}

/// Takes out the rows that hold nothing, and returns the lines of those that may stand for missing values: they have
/// separators or quotation marks, or the table has one column.
Ints takeBlankRows(std::vector<Row>& rows)
{
    const auto isNarrow = [](const Row& row) { return row.cells.size() == 1; };
    // Some programs end each line twice.
    const bool isDoubleSpaced =
        rows.size() > 4 && std::ranges::adjacent_find(rows, std::logical_and(), std::not_fn(isBlank)) == rows.end();
    const bool lacksCells = std::ranges::all_of(rows, isNarrow) && !isDoubleSpaced;
    Ints lines;
    for (const Row& row : rows) {
        if (isBlank(row) && (lacksCells || !isNarrow(row) || row.hasQuotes))
            lines.push_back(row.line);
    }
    std::erase_if(rows, isBlank);
    return lines;
}

/// Takes away comments, headings, an index, and columns that are empty throughout.
void keepNumbers(std::vector<Row>& rows, std::vector<std::string>& remarks)
{
    std::erase_if(rows, [](const Row& row) { return row.cells.front().starts_with("# "); });
    const auto hasNumber = [](const Row& row) { return std::ranges::any_of(row.cells, isNumber); };
    auto first = std::ranges::find_if(rows, hasNumber);
    if (first == rows.end())
        throw Invalid(tr("it holds no numbers"));
    // A title may hold a year, and pandas numbers the columns that have no names.
    const auto hasOpenCorner = [&](const Row& row) {
        return row.cells.front().empty() && !rows.back().cells.front().empty();
    };
    const auto countsColumns = [](const Row& row, int skipped) {
        int64_t column = 0;
        return std::ranges::all_of(row.cells.begin() + skipped, row.cells.end(),
                                   [&](const std::string& cell) { return cell == std::to_string(column++); });
    };
    if (hasOpenCorner(*first) && countsColumns(*first, 1))
        ++first;
    else if (first == rows.begin() && rows.size() > 1 && first->cells.size() > 1 && countsColumns(*first, 0))
        remarks.push_back(
            tr("taking line %1 as numbers, although it may be a heading that counts the columns", first->line));
    const bool hasIndex = first != rows.begin() && hasOpenCorner(first[-1]) &&
                          first[-1].cells.size() == rows.back().cells.size() && rows.back().cells.size() > 1;
    if (first != rows.begin())
        remarks.push_back(tr("without the heading above line %1", first->line));
    if (hasIndex)
        remarks.push_back(tr("without the index in the first column"));
    rows.erase(rows.begin(), first);
    const auto all = [&](const auto& holds) { return std::ranges::all_of(rows, holds); };
    for (bool drops = hasIndex;
         drops || all([](const Row& row) { return row.cells.size() > 1 && row.cells.front().empty(); });
         drops = false) {
        for (Row& row : rows)
            row.cells.erase(row.cells.begin());
    }
    size_t width = 0;
    for (const Row& row : rows) {
        const auto last = std::find_if_not(row.cells.rbegin(), row.cells.rend(), std::mem_fn(&std::string::empty));
        width = std::max<size_t>(width, row.cells.rend() - last);
    }
    for (Row& row : rows)
        row.cells.resize(std::min(row.cells.size(), width));
}

[[noreturn]] void refuseCells(const std::vector<Row>& rows)
{
    for (const Row& row : rows) {
        for (size_t i = 0; i < row.cells.size(); ++i) {
            if (row.cells[i].empty())
                throw Invalid(tr("line %1: cell %2 is empty; write nan for a missing number", row.line, i + 1));
            if (!parseElements({row.cells[i]}, {}))
                throw Invalid(tr("line %1: “%2” is not a number", row.line, row.cells[i]));
        }
    }
    throw Invalid(tr("it mixes numbers with true and false"));
}

std::string_view plainText(std::string_view text)
{
    if (text.find('\0') != npos)
        throw Invalid(tr("it is not UTF-8 text; save it as “CSV UTF-8”"));
    return withoutByteOrderMark(text);
}

} // namespace

bool isCsvPath(const std::string& path)
{
    const std::string ending = endingOf(path);
    return ending == ".csv" || ending == ".tsv" || ending == ".txt";
}

CsvTable parseLines(std::string_view text)
{
    text = plainText(text);
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    if (text.empty())
        throw Invalid(tr("it is empty"));
    std::vector<std::string> lines;
    for (size_t begin = 0, end = 0; begin < text.size(); begin = end + (text.substr(end).starts_with("\r\n") ? 2 : 1)) {
        end = std::min(text.find_first_of("\r\n", begin), text.size());
        lines.emplace_back(text.substr(begin, end - begin));
    }
    return {Tensor::of({std::ssize(lines), 1}, lines)};
}

CsvTable parseCsv(std::string_view text, bool asText, int64_t columns)
{
    text = plainText(text);
    char separator = separatorOf(text, asText);
    std::vector<Row> rows = splitRows(text, separator);
    CsvTable table;
    // The last line of such a column may be a whole number, and so show no comma.
    if (!asText && (separator == ',' || separator == ' ') && text.find(',') != npos) {
        std::vector<Row> split = separator == ',' ? rows : splitRows(text, ',');
        for (Row& row : split)
            std::ranges::for_each(row.cells, normalize);
        if (isOneColumn(split, columns)) {
            rows = splitRows(text, separator = ';');
            table.remarks.push_back(tr("taking its commas as decimal ones"));
        }
    }
    // An empty string in quotation marks is a string.
    for (Row& row : rows)
        row.isText = asText && row.hasQuotes;
    const Ints gaps = takeBlankRows(rows);
    if (rows.empty())
        throw Invalid(tr("it is empty"));
    if (!asText) {
        for (Row& row : rows)
            std::ranges::for_each(row.cells, normalize);
        keepNumbers(rows, table.remarks);
        readDecimalMarks(rows, separator, table.remarks);
    }
    if (const auto gap = std::ranges::upper_bound(gaps, rows.front().line);
        gap != gaps.end() && *gap < rows.back().line) {
        throw Invalid(tr("line %1 is empty, and may be a gap or missing values; remove it, or write %2 in each cell",
                         *gap, asText ? "\"\"" : "nan"));
    }
    const size_t width = rows.front().cells.size();
    std::vector<std::string_view> words;
    for (const Row& row : rows) {
        if (row.cells.size() != width) {
            throw Invalid(
                tr("line %1 has %2 cells, but line %3 has %4", row.line, row.cells.size(), rows.front().line, width));
        }
        words.insert(words.end(), row.cells.begin(), row.cells.end());
    }
    const Shape shape{std::ssize(rows), static_cast<int64_t>(width)};
    table.cells = asText ? Tensor::of<std::string>(shape, {words.begin(), words.end()}) : parseElements(words, shape);
    if (!table.cells)
        refuseCells(rows);
    return table;
}

void writeCsv(const Tensor& tensor, const std::string& path)
{
    constexpr size_t chunkSize = 1 << 16;
    const int64_t columns = tensor.rank() > 1 ? tensor.dim(-1) : 1;
    const char separator = endingOf(path) == ".tsv" ? '\t' : ',';
    AtomicFile file(path);
    std::string chunk;
    for (int64_t i = 0; i < tensor.size(); ++i) {
        chunk += holdsStrings(tensor.dtype()) ? spreadsheetCell(tensor.textAt(i)) : tensor.textAt(i);
        chunk += (i + 1) % columns == 0 ? '\n' : separator;
        if (chunk.size() >= chunkSize) {
            reportProgress(i, tensor.size());
            file.write(std::exchange(chunk, {}));
        }
    }
    file.write(chunk);
    file.commit();
}

} // namespace opscope
