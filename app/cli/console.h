#pragma once

// Text for a terminal. Control characters, which a model's names may hold, are shown and not obeyed.

#include <string>
#include <vector>

namespace opscope {
struct Sheet;
} // namespace opscope

namespace opscope::cli {

/// While it lives, what this thread prints is kept here and does not reach the terminal.
struct Transcript {
    Transcript();
    ~Transcript();
    Transcript(const Transcript&) = delete;
    Transcript& operator=(const Transcript&) = delete;

    std::string output;
    std::vector<std::string> notes;
};

void printLine(const std::string& line = {});
/// In aligned columns, each line after `indent`.
void printTable(const std::vector<std::vector<std::string>>& rows, const std::string& indent = {});
void printSheet(const Sheet& sheet);
/// As CSV; nothing for an empty path.
void writeSheet(const Sheet& sheet, const std::string& path);
/// On standard error, after the program's name.
void printNote(const std::string& note);

/// Throws Error if standard output could not be written.
void finishOutput();

} // namespace opscope::cli
