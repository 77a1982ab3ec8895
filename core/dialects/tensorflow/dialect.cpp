#include "core/dialects/tensorflow/dialect.h"

#include "core/dialects/onnx/dialect.h"
#include "core/rewrite/pass.h"

namespace opscope {
namespace {

constexpr char signatureTable[] =
#include "tf_signatures.inc"
    ;

std::vector<Pass> tensorFlowPasses()
{
    return inPhases(
        {{Phase::Prepare, {foldBranchesPass(), freezeVariablesPass(), liftControlFlowPass(), arraysToListsPass()}},
         {Phase::Untangle, {lowerListsPass()}},
         {Phase::Lower, {foldDilationsPass(), lowerTensorFlowPass()}},
         {Phase::Simplify, {lowerAssertsPass()}}});
}

} // namespace

Dialect tensorFlowDialect()
{
    return {.domain = tfDomain,
            .title = "TensorFlow",
            .defineOps = defineTensorFlowOps,
            .passes = tensorFlowPasses,
            .identity = {tfDomain, "Identity"},
            .signatures = signatureTable,
            .hasNameScopes = true,
            // Of the nodes that pass values into and out of an inlined function.
            .scopePrefix = "Func/",
            .firstOutputSuffix = ":0"};
}

} // namespace opscope
