#include "core/dialects/onnx/dialect.h"

#include "core/dialects/onnx/ops/choices.h"
#include "core/dialects/onnx/ops/dequantize.h"
#include "core/dialects/onnx/ops/library_schemas.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/pass.h"

namespace opscope {
namespace {

constexpr const char* mlDomain = "ai.onnx.ml";
constexpr int newestMlOpset = 5;
constexpr int libraryMlOpset = 3;

constexpr char signatureTable[] =
#include "onnx_signatures.inc"
    ;

void defineOnnxOps(OpTable& table)
{
    for (const auto define : {defineMicrosoftOps, defineOnnxControlOps, defineOnnxMathOps, defineOnnxMlOps,
                              defineOnnxNetworkOps, defineOnnxTensorOps, defineOnnxTextOps})
        define(table);
}

std::vector<Pass> onnxPasses()
{
    return inPhases({{Phase::Untangle, {simplifyControlFlowPass()}},
                     {Phase::Lower, {removeIdentitiesPass()}},
                     {Phase::Upgrade, {upgradeOpsetPass(), decomposePass()}},
                     {Phase::Simplify,
                      {foldShapesPass(), removeNoOpsPass(), mergeDuplicatesPass(), cancelTransposesPass(),
                       foldPadsPass(), foldScalesPass(), mergeChainsPass(), foldShapesPass(), mergeDuplicatesPass()}},
                     {Phase::Finish, {legalizePass()}}});
}

/// The table has only what is newer than the linked library.
void amendFromLibrary(const OpId& op, std::optional<Signature>& signature)
{
    if (!signature && (op.domain == onnxDomain || op.domain == mlDomain)) {
        const int version = std::min(op.version, op.domain == onnxDomain ? libraryOpset : libraryMlOpset);
        signature = librarySignature({op.domain, op.name, version});
    }
    if (signature)
        addChoices(op, *signature);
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
            .newestVersions = {{onnxDomain, newestOpset}, {mlDomain, newestMlOpset}},
            .dequantize = dequantized,
            .isPure = true,
            .hasGenericFunctions = true,
            .demandsAllInputs = true,
            .typesContainers = true};
}

} // namespace opscope
