#pragma once

#include "core/ir/model.h"

namespace opscope {

namespace graphdef {
class ServingSignature;
}

/// Makes the signature's keys, in alphabetical order, the main graph's outputs and its first inputs, and returns how
/// many inputs those are. A sparse tensor has the ports KEY/indices, KEY/values and KEY/dense_shape, and another
/// composite one KEY/0, KEY/1 and so on. An input that the graph would compute gets a Placeholder.
size_t applySignature(Model& model, const graphdef::ServingSignature& signature);

} // namespace opscope
