#pragma once

// What --json prints. Bytes that are not UTF-8 become U+FFFD.

#include "core/ir/data.h"

namespace opscope::cli {

using Results = std::vector<std::pair<std::string, Data>>;

struct FirstNan {
    std::string node;
    std::string op;
    std::string message;
};

void printRunJson(const Results& results, const std::optional<FirstNan>& firstNan);

} // namespace opscope::cli
