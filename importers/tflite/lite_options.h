#pragma once

#include "core/ir/node.h"
#include "importers/tflite/flat_file.h"

namespace opscope::lite {

/// Gives `node` its op and its attributes. Throws Error, and keeps what it has given so far.
void readOperator(const FlatFile& file, const litefile::Operator& op, Node& node);

} // namespace opscope::lite
