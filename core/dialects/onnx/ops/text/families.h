#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineNgrams(OpTable& table);
void defineStrings(OpTable& table);

} // namespace opscope
