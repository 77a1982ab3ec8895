#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineIfAndLoop(OpTable& table);
void defineOptionals(OpTable& table);
void defineScan(OpTable& table);
void defineSequences(OpTable& table);

} // namespace opscope
