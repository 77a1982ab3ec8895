#pragma once

#include "core/ops/op_table.h"

namespace opscope::ml {

inline constexpr const char* domain = "ai.onnx.ml";

void defineEncoders(OpTable& table);
void defineLinearModels(OpTable& table);
void defineMaps(OpTable& table);
void definePreprocessors(OpTable& table);
void defineSupportVectorMachines(OpTable& table);
void defineTreeEnsembles(OpTable& table);

} // namespace opscope::ml
