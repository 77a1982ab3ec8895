#pragma once

#include "core/ops/op_table.h"

namespace opscope {

void defineProducts(OpTable& table);
void defineConvolutions(OpTable& table);
void definePools(OpTable& table);
void defineSoftmax(OpTable& table);
void defineNormalizations(OpTable& table);
void defineResize(OpTable& table);

} // namespace opscope
