#pragma once

#include "core/ops/op_table.h"

namespace opscope::tf {

void defineAssertions(OpTable& table);
void defineControlFlow(OpTable& table);
void defineSources(OpTable& table);
void defineVariables(OpTable& table);

} // namespace opscope::tf
