#pragma once

namespace opscope {

/// Runs the subcommand that the arguments name, or else the window. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace opscope
