#pragma once

// The ops that ONNX Runtime's optimisers put into transformer models. Their definition is what its CPU kernels do.

#include "core/ops/op_table.h"

namespace opscope::microsoft {

inline constexpr const char* domain = "com.microsoft";

void defineActivations(OpTable& table);
void defineAttention(OpTable& table);
void defineFusions(OpTable& table);
void defineGroupQueryAttention(OpTable& table);
void defineMatrixProducts(OpTable& table);
void defineNormalizations(OpTable& table);
void defineRotaryEmbedding(OpTable& table);

} // namespace opscope::microsoft
