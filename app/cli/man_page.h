#pragma once

#include <string>

namespace CLI {
class App;
}

namespace opscope::cli {

/// The program's subcommands and options, in the markup of man(7).
std::string manPage(const CLI::App& program);

} // namespace opscope::cli
