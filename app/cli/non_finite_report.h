#pragma once

// What --find-nan and --find-inf say.

#include "app/cli/json_reports.h"
#include "core/analysis/runs/non_finite.h"

namespace opscope::cli {

/// Leaves out the origins at the nodes, weights and inputs that `past` names.
SearchReport describeSearch(const Model& model, const NonFiniteReport& report, const std::vector<std::string>& past);

/// The first find, and then the other origins.
std::vector<std::string> linesOf(const SearchReport& search);

} // namespace opscope::cli
