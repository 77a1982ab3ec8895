#include "app/cli/man_page.h"

#include "core/base/text.h"

#include <CLI/App.hpp>

namespace opscope::cli {
namespace {

/// As one line of plain text.
std::string escaped(const std::string& text)
{
    std::string line = "\\&";
    for (const char c : text)
        line += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
    return line + '\n';
}

std::string optionsOf(const CLI::App& command)
{
    std::string text;
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_group().empty() || (command.get_parent() && option == command.get_help_ptr()))
            continue;
        const bool takesValue = option->nonpositional() && option->get_expected_max() > 0;
        text += ".TP\n.B " +
                escaped(option->get_name(option->get_positional(), true) +
                        (takesValue ? ' ' + option->get_type_name() : "")) +
                escaped(option->get_description() + '.');
    }
    return text;
}

} // namespace

std::string manPage(const CLI::App& program)
{
    std::string page = ".TH OPSCOPE 1 \"\" \"" + program.version() + "\"\n" + R"(.SH NAME
opscope \- debugger for neural-network graphs
.SH SYNOPSIS
.B opscope
[\fIOPTIONS\fR] [\fIMODEL\fR...]
.br
.B opscope
\fISUBCOMMAND\fR \fIMODEL\fR [\fIOPTIONS\fR]
.SH DESCRIPTION
)" + escaped(program.get_description()) +
                       ".SH OPTIONS\n" + optionsOf(program) + ".SH SUBCOMMANDS\nThese need no display.\n";
    for (const CLI::App* command : program.get_subcommands({}))
        page += ".SS " + escaped("opscope " + command->get_name()) + escaped(command->get_description() + '.') +
                optionsOf(*command);
    return page + R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The check that was asked for found something.
.TP
.B 2
It could not be done. The message names the file, the node and the cause.
.TP
.B 3
A fault of opscope's own.
.SH SEE ALSO
The manual, in
.I share/doc/opscope
under the prefix that opscope is installed to.)";
}

} // namespace opscope::cli
