#pragma once

#include "core/ops/op_table.h"

namespace opscope {

// Each folder of definitions has a families.cpp that lists its files.
void defineMicrosoftOps(OpTable& table);
void defineOnnxControlOps(OpTable& table);
void defineOnnxMathOps(OpTable& table);
void defineOnnxMlOps(OpTable& table);
void defineOnnxNetworkOps(OpTable& table);
void defineOnnxTensorOps(OpTable& table);
void defineOnnxTextOps(OpTable& table);
void defineTensorFlowOps(OpTable& table);

inline void defineAllOps(OpTable& table)
{
    defineMicrosoftOps(table);
    defineOnnxControlOps(table);
    defineOnnxMathOps(table);
    defineOnnxMlOps(table);
    defineOnnxNetworkOps(table);
    defineOnnxTensorOps(table);
    defineOnnxTextOps(table);
    defineTensorFlowOps(table);
}

} // namespace opscope
