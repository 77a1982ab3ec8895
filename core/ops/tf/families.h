#pragma once

#include "core/ops/op_table.h"

namespace opscope::tf {

void defineArithmetic(OpTable& table);
void defineArrays(OpTable& table);
void defineAssertions(OpTable& table);
void defineBlocks(OpTable& table);
void defineControlFlow(OpTable& table);
void defineJoining(OpTable& table);
void defineLayers(OpTable& table);
void defineLists(OpTable& table);
void defineLogic(OpTable& table);
void defineReductions(OpTable& table);
void defineShapes(OpTable& table);
void defineSlicing(OpTable& table);
void defineSources(OpTable& table);
void defineUnary(OpTable& table);
void defineVariables(OpTable& table);
void defineWindows(OpTable& table);

} // namespace opscope::tf
