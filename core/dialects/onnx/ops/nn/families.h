#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineProducts(OpTable& table);
void defineConvolutions(OpTable& table);
void definePools(OpTable& table);
void defineSoftmax(OpTable& table);
void defineNormalizations(OpTable& table);
void defineResize(OpTable& table);
void defineSampling(OpTable& table);
void defineDetection(OpTable& table);
void defineLosses(OpTable& table);
void defineQuantizedLayers(OpTable& table);
void defineAttention(OpTable& table);
void defineStateSpaceLayers(OpTable& table);
void defineEinsum(OpTable& table);
void defineRecurrentLayers(OpTable& table);

} // namespace opscope
