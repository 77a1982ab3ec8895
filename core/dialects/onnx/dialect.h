#pragma once

#include "core/ops/op_table.h"
#include "core/rewrite/target.h"

namespace opscope {

Dialect onnxDialect();

// For its Target.
std::vector<Finding> exportObstacles(const Conversion& conversion, const Registry& registry);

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
Pass fuseRecurrencesPass();
Pass foldScalesPass();
Pass mergeChainsPass();
Pass legalizePass();
Pass followDimensionsPass(const std::map<std::string, int64_t>& frozen);
Pass narrowPass(const Narrowing& narrowing);

} // namespace opscope
