#include "core/rewrite/pass.h"

namespace opscope {

std::vector<Pass> allPasses()
{
    // clang-format off
    return {
        inlineFunctionsPass(),
        applyMappingsPass(),
        foldBranchesPass(),
        freezeVariablesPass(),
        liftControlFlowPass(),
        arraysToListsPass(),
        stripAssertsPass(),
        simplifyControlFlowPass(),
        lowerListsPass(),
        removeIdentitiesPass(),
        foldDilationsPass(),
        lowerTensorFlowPass(),
        upgradeOpsetPass(),
        decomposePass(),
        foldConstantsPass(),
        removeDeadPass(),
        foldShapesPass(),
        removeNoOpsPass(),
        mergeDuplicatesPass(),
        cancelTransposesPass(),
        foldPadsPass(),
        foldScalesPass(),
        mergeChainsPass(),
        foldShapesPass(),
        mergeDuplicatesPass(),
        lowerAssertsPass(),
        removeDeadPass(),
        legalizePass(),
    };
    // clang-format on
}

} // namespace opscope
