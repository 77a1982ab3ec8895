#pragma once

#include "core/ops/op_table.h"

namespace opscope {

Dialect onnxDialect();

// Each folder of definitions has a families.cpp that lists its files.
void defineMicrosoftOps(OpTable& table);
void defineOnnxControlOps(OpTable& table);
void defineOnnxMathOps(OpTable& table);
void defineOnnxMlOps(OpTable& table);
void defineOnnxNetworkOps(OpTable& table);
void defineOnnxTensorOps(OpTable& table);
void defineOnnxTextOps(OpTable& table);

// One file each.
Pass simplifyControlFlowPass();
Pass removeIdentitiesPass();
Pass foldDilationsPass();
Pass upgradeOpsetPass();
Pass decomposePass();
Pass foldShapesPass();
Pass removeNoOpsPass();
Pass mergeDuplicatesPass();
Pass cancelTransposesPass();
Pass foldPadsPass();
Pass foldScalesPass();
Pass mergeChainsPass();
Pass legalizePass();

} // namespace opscope
