#include "core/passes/pass.h"

namespace opscope {

std::vector<Pass> allPasses()
{
    // clang-format off
    return {
        inlineFunctionsPass(),
        applyMappingsPass(),
        stripAssertsPass(),
        removeIdentitiesPass(),
        liftControlFlowPass(),
        lowerTensorFlowPass(),
        upgradeOpsetPass(),
        decomposePass(),
        foldConstantsPass(),
        removeDeadPass(),
        legalizePass(),
    };
    // clang-format on
}

} // namespace opscope
