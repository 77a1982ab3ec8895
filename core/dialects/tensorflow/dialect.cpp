#include "core/dialects/tensorflow/dialect.h"

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/rewrite/pass.h"

namespace opscope {
namespace {

constexpr char signatureTable[] =
#include "tf_signatures.inc"
    ;

void defineTensorFlowOps(OpTable& table)
{
    for (const auto define : {tf::defineArithmetic,
                              tf::defineArrays,
                              tf::defineAssertions,
                              tf::defineAudioOps,
                              tf::defineBeamSearch,
                              tf::defineBitOps,
                              tf::defineBlocks,
                              tf::defineColors,
                              tf::defineComplexOps,
                              tf::defineControlFlow,
                              tf::defineDetection,
                              tf::defineDiagonals,
                              tf::defineEinsum,
                              tf::defineExampleOps,
                              tf::defineFourierOps,
                              tf::defineFusedOps,
                              tf::defineGradients,
                              tf::defineHashing,
                              tf::defineJoining,
                              tf::defineLayers,
                              tf::defineLinearAlgebra,
                              tf::defineLists,
                              tf::defineLogic,
                              tf::defineLosses,
                              tf::defineMediaOps,
                              tf::defineNumberTextOps,
                              tf::definePatches,
                              tf::defineQuantization,
                              tf::defineRaggedOps,
                              tf::defineRandomOps,
                              tf::defineRearranging,
                              tf::defineRecurrentOps,
                              tf::defineReductions,
                              tf::defineResizing,
                              tf::defineSampling,
                              tf::defineScattering,
                              tf::defineSearching,
                              tf::defineSegments,
                              tf::defineShapes,
                              tf::defineSlicing,
                              tf::defineSources,
                              tf::defineSparseOps,
                              tf::defineSpecialFunctions,
                              tf::defineStrings,
                              tf::defineTables,
                              tf::defineTextFormats,
                              tf::defineTokenOps,
                              tf::defineTransposedConvolutions,
                              tf::defineUnary,
                              tf::defineVariables,
                              tf::defineWindows})
        define(table);
}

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
            .ownPasses = {"inline-functions", "apply-mappings", "fold-branches", "freeze-variables", "strip-asserts",
                          "remove-identities", "fold-constants", "remove-dead"},
            .channelAxis = -1,
            .ignoresUnknownAttributes = true,
            .hasNameScopes = true,
            // Of the nodes that pass values into and out of an inlined function.
            .scopePrefix = "Func/",
            .firstOutputSuffix = ":0"};
}

} // namespace opscope
