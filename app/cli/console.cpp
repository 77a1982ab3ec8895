#include "app/cli/console.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "views/table/sheet.h"

#include <algorithm>
#include <iostream>

namespace opscope::cli {
namespace {

thread_local Transcript* transcript = nullptr;

std::string harmless(const std::string& text)
{
    std::string shown;
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (code < ' ' && c != '\n' && c != '\t')
            shown += {'^', static_cast<char>('@' + code)};
        else
            shown += c;
    }
    return shown;
}

size_t characterCount(const std::string& utf8)
{
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

} // namespace

Transcript::Transcript()
{
    transcript = this;
}

Transcript::~Transcript()
{
    transcript = nullptr;
}

void printLine(const std::string& line)
{
    if (transcript)
        transcript->output += line + '\n';
    else
        std::cout << harmless(line) << '\n';
}

void printTable(const std::vector<std::vector<std::string>>& rows, const std::string& indent)
{
    // One long name should not push every row off the screen.
    constexpr size_t widestColumn = 60;
    std::vector<size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t i = 0; i < row.size(); ++i)
            widths[i] = std::clamp(characterCount(row[i]), widths[i], widestColumn);
    }
    for (const auto& row : rows) {
        std::string line = indent;
        for (size_t i = 0; i < row.size(); ++i)
            line.append(row[i]).append(widths[i] - std::min(widths[i], characterCount(row[i])) + 2, ' ');
        printLine(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void printSheet(const Sheet& sheet)
{
    std::vector<std::vector<std::string>> rows(sheet.rows.size() + 1);
    for (const Sheet::Column& column : sheet.columns) {
        rows.front().push_back(column.title.toStdString());
        for (size_t i = 0; i < sheet.rows.size(); ++i)
            rows[i + 1].push_back(cellText(column, sheet.rows[i]).toStdString());
    }
    printTable(rows);
}

void writeSheet(const Sheet& sheet, const std::string& path)
{
    if (!path.empty())
        writeFileAtomically(path, toCsv(sheet).toStdString());
}

void printNote(const std::string& note)
{
    if (transcript)
        transcript->notes.push_back(note);
    else
        std::cerr << "opscope: " << harmless(note) << '\n';
}

void finishOutput()
{
    if (!std::cout.flush())
        throw Error(tr("standard output cannot be written"));
}

} // namespace opscope::cli
