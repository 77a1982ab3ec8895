#pragma once

#include "core/ir/model.h"

namespace opscope {

/// The node's attributes, followed by the standard's defaults for those that it leaves out. A mapping must see these,
/// since what the op is mapped to has defaults of its own.
Attributes attributesWithDefaults(const Node& node);

/// The same, for a mapping's body. Throws Invalid for what looks like a misspelling: the body refers to an attribute
/// that the node lacks, while ignoring one that it has.
Attributes attributesForBody(const Node& node, const Model& body);

} // namespace opscope
