#pragma once

#include "core/ir/node.h"

#include <QString>

namespace opscope {

/// The module and the line of source that a node was exported from, with their titles, as far as its notes say.
std::vector<std::pair<QString, std::string>> sourceNotesOf(const Node& node);

} // namespace opscope
