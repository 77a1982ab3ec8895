#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineConstants(OpTable& table);
void defineIndexing(OpTable& table);
void definePadding(OpTable& table);
void defineRandomOps(OpTable& table);
void defineRearrangements(OpTable& table);
void defineReshapes(OpTable& table);
void defineSelections(OpTable& table);
void defineSlices(OpTable& table);

} // namespace opscope
