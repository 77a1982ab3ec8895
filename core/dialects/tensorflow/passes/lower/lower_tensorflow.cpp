// The common lowering, with what complex numbers need.

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/lower/complex_movement.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

/// Complex numbers are lowered as pairs of real ones, with a Bitcast on either side of each op. Where two meet, both
/// go.
std::optional<Rewrite> cancelBitcasts(const PassContext& context, const Node& node)
{
    const Node* first = node.op.name == "Bitcast" ? context.model.producer(node.inputs.front()) : nullptr;
    if (!first || first->op != node.op || hasControlEdges(context.model, node) ||
        hasControlEdges(context.model, *first) ||
        context.facts.of(first->inputs.front()).dtype != context.facts.of(node.outputs.front()).type())
        return std::nullopt;
    Editor editor(context.model);
    editor.remove(node.id);
    editor.replaceUses(node.outputs.front(), first->inputs.front());
    return Rewrite{"cancel-bitcasts", tr("Bitcast undoes the one before it"), editor.finish()};
}

} // namespace

Pass lowerTensorFlowPass()
{
    return loweringPass("lower-tensorflow", tr("Replaces TensorFlow's ops by those of ONNX that mean the same."),
                        tfDomain, [](const PassContext& context, const Node& node) {
                            return node.op.domain == tfDomain ? cancelBitcasts(context, node)
                                                              : moveComplexParts(context, node);
                        });
}

} // namespace opscope
