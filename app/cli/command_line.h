#pragma once

#include <string>
#include <vector>

namespace opscope {

/// Runs the subcommand that the arguments name, or else the window. Returns the exit status.
int runCommandLine(int argc, char** argv);

/// For a caller in this process: what cannot be done, a bad argument included, is thrown as Error.
int runSubcommand(std::vector<std::string> arguments);

} // namespace opscope
