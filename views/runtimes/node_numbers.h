#pragma once

// Numbers that something other than opscope has for the nodes of a model.

#include "views/table/sheet.h"

namespace opscope {

class Model;
struct RuntimeProfile;

struct NodeNumbers {
    Sheet sheet{};
    /// For each item of the sheet, the nodes that it is about.
    std::vector<std::vector<NodeId>> nodes{};
    std::vector<std::shared_ptr<const Measure>> measures{};
    QString summary{};
};

/// The time of a fused node goes to its first source. With several providers, each has a measure of its own.
NodeNumbers numbersOf(const RuntimeProfile& profile, const Model& model);

/// docs/runtimes.md has the forms of the CSV or JSON file. Errors name it.
NodeNumbers readNodeNumbers(const std::string& path, const Model& model);

} // namespace opscope
