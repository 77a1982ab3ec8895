#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineActivations(OpTable& table);
void defineArithmetic(OpTable& table);
void defineCasts(OpTable& table);
void defineLogic(OpTable& table);
void defineMatrixOps(OpTable& table);
void defineQuantization(OpTable& table);
void defineReductions(OpTable& table);
void defineSignalOps(OpTable& table);
void defineUnaryMath(OpTable& table);

} // namespace opscope
