#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineIfAndLoop(OpTable& table);

} // namespace opscope
