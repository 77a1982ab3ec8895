#pragma once

#include "core/ops/op_table.h"

namespace opscope {

// Each folder of definitions has a families.cpp that lists its files.
void defineOnnxControlOps(OpTable& table);
void defineOnnxMathOps(OpTable& table);
void defineOnnxNetworkOps(OpTable& table);
void defineOnnxTensorOps(OpTable& table);
void defineTensorFlowOps(OpTable& table);

inline void defineAllOps(OpTable& table)
{
    defineOnnxControlOps(table);
    defineOnnxMathOps(table);
    defineOnnxNetworkOps(table);
    defineOnnxTensorOps(table);
    defineTensorFlowOps(table);
}

} // namespace opscope
