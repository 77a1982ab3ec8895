#include "core/dialects/tflite/dialect.h"

#include "core/base/text.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tflite/builtins.h"
#include "core/dialects/tflite/ops/define.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

void defineLiteOps(OpTable& table)
{
    table.domain(lite::domain);
    for (const auto define : {lite::defineArithmetic, lite::defineLayers, lite::defineMovement, lite::defineLookups,
                              lite::defineRecurrentOps, lite::defineDetection, lite::defineWindows})
        define(table);
}

std::optional<Rewrite> lowerQuantized(const PassContext& context, const Node& node)
{
    if (node.op.domain != lite::domain || !lite::rounds(context.model, node))
        return std::nullopt;
    Rewrite rewrite = expandNode(context, node, Registry::builtIn(node.op).definition->expansion, quantizedOpRule);
    rewrite.description = tr("%1 computes on real numbers, between DequantizeLinear and QuantizeLinear", node.op);
    rewrite.isByDefinition = false;
    return rewrite;
}

/// Before TensorFlow's passes, since many ops expand into TensorFlow's.
std::vector<Pass> litePasses()
{
    return inPhases(
        {{Phase::Prepare,
          {loweringPass("lower-tflite", tr("Replaces TensorFlow Lite's ops by those of ONNX and TensorFlow."),
                        lite::domain, lowerQuantized)}}});
}

void amendLiteSignature(const OpId& op, std::optional<Signature>& signature)
{
    if (const lite::Builtin* builtin = lite::builtinNamed(op.name))
        signature = signatureOf(*builtin);
}

Tensor dequantizeLite(const Model& model, const Facts& /*facts*/, ValueId value, const Tensor& tensor,
                      const std::map<ValueId, Data>& /*known*/)
{
    const auto& quantization = model.value(value).quantization;
    return quantization && isInteger(tensor.dtype()) ? lite::realNumbers(tensor, *quantization) : Tensor();
}

} // namespace

Dialect tensorFlowLiteDialect()
{
    return {.domain = lite::domain,
            .title = "TensorFlow Lite",
            .defineOps = defineLiteOps,
            .passes = litePasses,
            .identity = {tfDomain, "Identity"},
            .amendSignature = amendLiteSignature,
            .dequantize = dequantizeLite,
            .channelAxis = -1,
            .ignoresUnknownAttributes = true};
}

} // namespace opscope
