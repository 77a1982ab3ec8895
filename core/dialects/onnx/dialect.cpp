#include "core/dialects/onnx/dialect.h"

#include "core/dialects/onnx/ops/choices.h"
#include "core/dialects/onnx/ops/dequantize.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/library_schemas.h"
#include "core/dialects/onnx/recognisers.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/pass.h"

namespace opscope {
namespace {

constexpr int newestMlOpset = 5;
constexpr int libraryMlOpset = 3;

constexpr char signatureTable[] =
#include "onnx_signatures.inc"
    ;

void defineOnnxOps(OpTable& table)
{
    for (const auto define : {defineActivations,
                              defineArithmetic,
                              defineAttention,
                              defineCasts,
                              defineConstants,
                              defineConvolutions,
                              defineDetection,
                              defineEinsum,
                              defineIfAndLoop,
                              defineIndexing,
                              defineLogic,
                              defineLosses,
                              defineMatrixOps,
                              defineNgrams,
                              defineNormalizations,
                              defineOptionals,
                              definePadding,
                              definePools,
                              defineProducts,
                              defineQuantization,
                              defineQuantizedLayers,
                              defineRandomOps,
                              defineRearrangements,
                              defineRecurrentLayers,
                              defineReductions,
                              defineReshapes,
                              defineRemovedOps,
                              defineResize,
                              defineSampling,
                              defineScan,
                              defineSelections,
                              defineSequences,
                              defineSignalOps,
                              defineSlices,
                              defineSoftmax,
                              defineStateSpaceLayers,
                              defineStrings,
                              defineUnaryMath,
                              ml::defineEncoders,
                              ml::defineLinearModels,
                              ml::defineMaps,
                              ml::definePreprocessors,
                              ml::defineSupportVectorMachines,
                              ml::defineTreeEnsembles,
                              microsoft::defineActivations,
                              microsoft::defineAttention,
                              microsoft::defineFusions,
                              microsoft::defineGroupQueryAttention,
                              microsoft::defineExperts,
                              microsoft::definePackedWeights,
                              microsoft::defineQuantizedOps,
                              microsoft::defineNormalizations,
                              microsoft::defineRotaryEmbedding})
        define(table);
}

std::vector<Pass> onnxPasses()
{
    return inPhases(
        {{Phase::Untangle, {simplifyControlFlowPass()}},
         {Phase::Lower, {removeIdentitiesPass()}},
         {Phase::Upgrade, {upgradeOpsetPass(), decomposePass()}},
         {Phase::Simplify,
          {foldShapesPass(), removeNoOpsPass(), mergeDuplicatesPass(), cancelTransposesPass(), foldPadsPass(),
           foldScalesPass(), mergeChainsPass(), fuseRecurrencesPass(), foldShapesPass(), mergeDuplicatesPass()}},
         {Phase::Finish, {legalizePass()}}});
}

/// The table has only what is newer than the linked library.
void amendFromLibrary(const OpId& op, std::optional<Signature>& signature)
{
    if (!signature && (op.domain == onnxDomain || op.domain == ml::domain)) {
        const int version = std::min(op.version, op.domain == onnxDomain ? libraryOpset : libraryMlOpset);
        signature = librarySignature({op.domain, op.name, version});
    }
    if (signature)
        addChoices(op, *signature);
}

std::string explainRefusal(const OpId& op)
{
    return op.domain != "com.microsoft.nchwc" ? ""
                                              : tr("%1 keeps channels in blocks whose size the file does not state; "
                                                   "have ONNX Runtime save the model at "
                                                   "the level ORT_ENABLE_EXTENDED",
                                                   op);
}

} // namespace

Dialect onnxDialect()
{
    return {.domain = onnxDomain,
            .title = "ONNX",
            .defineOps = defineOnnxOps,
            .passes = onnxPasses,
            .identity = {onnxDomain, "Identity", libraryOpset},
            .signatures = signatureTable,
            .amendSignature = amendFromLibrary,
            .newestVersions = {{onnxDomain, newestOpset}, {ml::domain, newestMlOpset}},
            .explainRefusal = explainRefusal,
            .dequantize = dequantized,
            .narrow = narrowPass,
            .followDimensions = followDimensionsPass,
            .recognisers = commonRecognisers,
            .isPure = true,
            .hasGenericFunctions = true,
            .demandsAllInputs = true,
            .typesContainers = true};
}

} // namespace opscope
