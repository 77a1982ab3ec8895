// A node gets float16 operands, and its results are cast back. A narrow reader takes the result from before that cast,
// which goes with its last reader.

#include "core/analysis/targets/kernel_table.h"
#include "core/dialects/onnx/passes/narrow/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/signature_catalog.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

namespace opscope {
namespace {

bool isCast(const PassContext& /*context*/, const Node& node)
{
    return isAnyOf(node, {"Cast"});
}

/// The float16 value of which `value` is a cast; None if it is no such.
ValueId beforeCast(const PassContext& context, ValueId value)
{
    const Node* maker = context.model.producer(value);
    const bool isWidened =
        maker && isCast(context, *maker) && context.facts.of(maker->inputs[0]).dtype == DType::Float16;
    return isWidened ? maker->inputs[0] : ValueId::None;
}

/// One number that would round to zero is most likely an epsilon, and gets the least that is not zero.
Tensor halved(const Tensor& wide)
{
    constexpr double least = 0x1p-24;
    if (wide.size() == 1 && wide.toDouble() != 0 && std::abs(wide.toDouble()) < least)
        return Tensor::fromDoubles(DType::Float16, wide.shape(), {std::copysign(least, wide.toDouble())});
    return Tensor::lazy(DType::Float16, wide.shape(), [wide](Tensor& into) {
        std::memcpy(into.mutableData(), castTensor(wide, DType::Float16).data(), into.byteSize());
    });
}

/// Nothing if it holds no mask.
Tensor withMendedMask(const Tensor& tensor)
{
    const auto isMask = [](float number) { return number <= -1e8F && std::isfinite(number); };
    if (!tensor || tensor.dtype() != DType::Float32 || std::ranges::none_of(tensor.values<float>(), isMask))
        return {};
    Tensor mended = copyOf(tensor);
    std::ranges::replace_if(mended.mutableValues<float>(), isMask, float{Narrowing::mask});
    return mended;
}

std::set<std::string> narrowableVariables(const PassContext& context, const Node& node, const Signature& signature)
{
    std::set<std::string> variables;
    const TypeChoice types = typesOf(context.facts, node, signature);
    for (const PortSpec& port : signature.inputs) {
        const auto type = types.find(port.type);
        if (type != types.end() && type->second == DType::Float32 && port.name != "roi" &&
            signature.typesOf(port).allows(DType::Float16))
            variables.insert(port.type);
    }
    // An exponent must not be rounded. Besides, ONNX Runtime 1.24 fails to fuse a norm whose exponent is a float16.
    if (isAnyOf(node, {"Pow"}) && constantOf(context, node.inputs[1]))
        variables.erase("T1");
    const auto isTensor = [&](ValueId id) {
        return id == ValueId::None || context.facts.of(id).kind == DataKind::Tensor;
    };
    if (variables.empty() || hasRole(node, {Role::Casts, Role::Quantized}) ||
        Registry::builtIn(node.op).has(Trait::Random) || !std::ranges::all_of(node.inputs, isTensor) ||
        !std::ranges::all_of(node.outputs, isTensor))
        throw Unsupported(tr("%1 is not computed in float16", node.op.name));
    return variables;
}

} // namespace

Rewrite toFloat16(const PassContext& context, const Node& node, int opset, NarrowForms& forms)
{
    const Signature* signature = standardSignature({onnxDomain, node.op.name, opset});
    if (!signature)
        throw Unsupported(tr("%1 is not computed in float16", node.op.name));
    const std::set<std::string> variables = narrowableVariables(context, node, *signature);
    const auto changes = [&](ValueId id, const PortSlot& slot) {
        return id != ValueId::None && slot.spec && variables.contains(slot.spec->type);
    };

    Rewriter edit(context, node, isCast);
    const auto addCast = [&](ValueId from, ValueId to, DType type) {
        return edit.add(node, "Cast", {from}, {{"to", static_cast<int64_t>(type)}}, to);
    };
    Node& narrow = edit.replace(node);
    std::map<ValueId, ValueId> made;
    const std::vector<PortSlot> inputs = assignPorts(signature->inputs, node.attributes, node.inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
        const ValueId wide = node.inputs[i];
        if (!changes(wide, inputs[i]))
            continue;
        ValueId& form = forms.try_emplace({wide, 0}, beforeCast(context, wide)).first->second;
        if (!context.model.find(form) && !made.contains(wide)) {
            const Tensor weight = constantOf(context, wide);
            form = made[wide] = weight ? edit.variantOf(wide, "/float16", halved(weight))
                                       : addCast(wide, edit.variantOf(wide, "/float16"), DType::Float16);
        }
        narrow.inputs[i] = form;
    }
    const std::vector<PortSlot> outputs = assignPorts(signature->outputs, node.attributes, node.outputs.size());
    for (size_t i = 0; i < outputs.size(); ++i) {
        if (!changes(node.outputs[i], outputs[i]))
            continue;
        narrow.outputs[i] = edit.variantOf(node.outputs[i], "/float16");
        addCast(narrow.outputs[i], node.outputs[i], DType::Float32);
    }
    return edit.finish("to-float16", tr("%1 computes in float16", node.op.name));
}

std::optional<Rewrite> mendMask(const PassContext& context, const Node& node)
{
    if (!isAnyOf(node, {"Add", "Mul", "Where", "Equal", "Expand", "Slice", "Gather", "ConstantOfShape"}))
        return std::nullopt;
    Rewriter edit(context, node, isCast);
    const auto finish = [&] {
        return edit.finish("mend-mask", tr("a mask that float16 cannot hold becomes %1", Narrowing::mask));
    };
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        if (const Tensor mended = withMendedMask(constantOf(context, node.inputs[i]))) {
            edit.change(node.id).inputs[i] = edit.variantOf(node.inputs[i], "/mended", mended);
            return finish();
        }
    }
    const AttributeValue* fill = findAttribute(node.attributes, "value");
    if (const Tensor mended = fill ? withMendedMask(fill->toTensor()) : Tensor()) {
        setAttribute(edit.change(node.id).attributes, "value", mended);
        return finish();
    }
    return std::nullopt;
}

std::optional<Rewrite> measureNarrow(const PassContext& context, const Node& node)
{
    if (!isAnyOf(node, {"Shape", "Size"}) || beforeCast(context, node.inputs[0]) == ValueId::None ||
        context.model.value(node.inputs[0]).graph != node.graph)
        return std::nullopt;
    Rewriter edit(context, node, isCast);
    edit.replace(node).inputs = {beforeCast(context, node.inputs[0])};
    return edit.finish("to-float16", tr("%1 computes in float16", node.op.name));
}

} // namespace opscope
