// Takes a node down to an older opset: into the form that the op had there, without attributes that say nothing, or
// written out in other ops. What this makes is taken down in its turn.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/ops/signature_catalog.h"
#include "core/ops/signature_check.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

/// Each throws an Error for a node that the older form cannot say.
using Downgrade = void (*)(Expander& e, int opset);

void asOlder(Expander& e, int opset, const Terms& inputs, Attributes attributes)
{
    e.setOutputs(e.apply({onnxDomain, e.node().op.name, opset}, inputs, std::move(attributes), e.outputCount()));
}

Attributes attributesExcept(const Expander& e, std::initializer_list<std::string_view> names)
{
    Attributes attributes = e.node().attributes;
    for (const std::string_view name : names)
        removeAttribute(attributes, name);
    return attributes;
}

/// The second input as the attribute that it was, if it is given.
Attributes withInputAs(Expander& e, const char* name, Attributes attributes)
{
    if (e.has(1) && e.input(1).tensor().size() > 0)
        attributes.push_back({name, e.input(1).tensor().toInts()});
    return attributes;
}

void olderReduction(Expander& e, int opset)
{
    const Attributes attributes = withInputAs(e, "axes", e.forward({"keepdims"}));
    if (findAttribute(attributes, "axes") || !e.flag("noop_with_empty_axes"))
        return asOlder(e, opset, {e.input(0)}, attributes);
    // Over no axis, ReduceL1 still gives the magnitude.
    asOlder(e, opset, {unsqueeze(e.input(0), {0})}, {{"axes", Ints{0}}, {"keepdims", 0}});
}

void olderSqueeze(Expander& e, int opset)
{
    if (e.has(1) && e.input(1).tensor().size() == 0)
        return e.setOutput(0, e.input(0));
    asOlder(e, opset, {e.input(0)}, withInputAs(e, "axes", {}));
}

void olderSplit(Expander& e, int opset)
{
    constexpr int sizesAsInput = 13;
    const Term x = e.input(0);
    const int64_t axis = e.integer("axis");
    const auto count = static_cast<int64_t>(e.outputCount());
    Term sizes = e.optionalInput(1);
    if (e.hasAttribute("num_outputs")) {
        const Term size = sizeOf(x, axis);
        const Term part = (size + static_cast<double>(count - 1)) / static_cast<double>(count);
        Terms parts(count - 1, part);
        parts.push_back(size - part * static_cast<double>(count - 1));
        sizes = concat(parts, 0);
    }
    Attributes attributes = e.forward({"axis"});
    if (!sizes || opset >= sizesAsInput)
        return asOlder(e, opset, {x, sizes}, attributes);
    if (sizes.isConstant()) {
        attributes.push_back({"split", sizes.tensor().toInts()});
        return asOlder(e, opset, {x}, attributes);
    }
    Term begin = e.vector({0});
    for (int64_t i = 0; i < count; ++i) {
        const Term end = begin + slice(sizes, 0, i, i + 1);
        e.setOutput(i, e.op("Slice", {x, std::exchange(begin, end), end, e.vector({axis})}));
    }
}

/// The older form takes all axes from `axis` on as one, and so agrees on the last.
void olderSoftmax(Expander& e, int opset)
{
    const Term x = e.input(0);
    const auto alongLast = [&](const Term& term) {
        const int64_t last = term.fact().shape ? term.rank() - 1 : -1;
        return e.apply({onnxDomain, e.node().op.name, opset}, {term}, {{"axis", last}}).front();
    };
    if (e.integer("axis") == -1)
        return e.setOutput(0, alongLast(x));
    Ints swap = countUp(0, x.rank());
    std::swap(swap[normalizeAxis(e.integer("axis"), x.rank())], swap.back());
    e.setOutput(0, transpose(alongLast(transpose(x, swap)), swap));
}

/// Without `allowzero`, a 0 keeps the input's size. So where one may occur, the input is first made empty there.
void olderReshape(Expander& e, int opset)
{
    Term x = e.input(0);
    const Dims wanted = e.fact(1).contents();
    bool isHarmless = true;
    for (size_t axis = 0; axis < wanted.size(); ++axis) {
        const bool isKept = x.fact().shape && axis < x.dims().size() && wanted[axis] == x.dims()[axis];
        isHarmless = isHarmless && (isKept || wanted[axis].differsFrom(0));
    }
    // Beside a -1, the standard allows no 0.
    if (!isHarmless && std::ranges::count(wanted, Dim(-1)) == 0) {
        Ints column(wanted.size(), 1);
        column.front() = -1;
        x = e.op("Expand", {reshape(x, column), cast(cast(e.input(1), DType::Bool), DType::Int64)});
    }
    asOlder(e, opset, {x, e.input(1)}, {});
}

void olderShape(Expander& e, int /*opset*/)
{
    e.setOutput(0, slice(shapeOf(e.input(0)), 0, e.integer("start"), e.integer("end", INT64_MAX)));
}

/// `values`, which are for some axes, at their places among `others`.
Term onAllAxes(const Term& others, const Ints& axes, const Term& values)
{
    return others.expander().op("ScatterElements", {others, others.expander().vector(axes), values});
}

/// The places of the starts, then of the ends, in a list that has both for all axes.
Ints bothEnds(Ints axes, int64_t rank)
{
    for (size_t i = 0, count = axes.size(); i < count; ++i)
        axes.push_back(axes[i] + rank);
    return axes;
}

void olderPad(Expander& e, int opset)
{
    if (e.text("mode") == "wrap")
        e.refuseAttribute("mode");
    const int64_t rank = e.input(0).rank();
    const Ints places = bothEnds(normalizeAxes(e.input(3).tensor().toInts(), rank), rank);
    asOlder(e, opset, {e.input(0), onAllAxes(e.vector(Ints(2 * rank)), places, e.input(1)), e.optionalInput(2)},
            e.node().attributes);
}

void olderResize(Expander& e, int opset)
{
    constexpr int optionalInputs = 13;
    if (e.flag("antialias"))
        e.refuseAttribute("antialias");
    if (e.text("keep_aspect_ratio_policy", "stretch") != "stretch")
        e.refuseAttribute("keep_aspect_ratio_policy");
    if (e.text("coordinate_transformation_mode") == "half_pixel_symmetric")
        e.refuseAttribute("coordinate_transformation_mode");
    const auto given = [&](size_t index) {
        const bool isEmpty = e.has(index) && e.fact(index).shape && product(e.fact(index).dims()) == 0;
        return isEmpty ? Term() : e.optionalInput(index);
    };
    const Term x = e.input(0);
    Term region = given(1);
    Term scales = given(2);
    Term sizes = given(3);
    if (e.hasAttribute("axes")) {
        const int64_t rank = x.rank();
        const Ints axes = normalizeAxes(e.ints("axes"), rank);
        const auto numbers = [&](const Term& like, const Ints& all) { return cast(e.vector(all), like.dtype()); };
        Ints whole(2 * rank);
        std::fill(whole.begin() + rank, whole.end(), 1);
        region = region ? onAllAxes(numbers(region, whole), bothEnds(axes, rank), region) : region;
        scales = scales ? onAllAxes(numbers(scales, Ints(rank, 1)), axes, scales) : scales;
        sizes = sizes ? onAllAxes(shapeOf(x), axes, sizes) : sizes;
    }
    const auto required = [&](const Term& term) {
        return term || opset >= optionalInputs ? term : e.constant(Tensor::zeros(DType::Float32, {0}));
    };
    asOlder(e, opset, {x, required(region), required(scales), sizes},
            attributesExcept(e, {"axes", "antialias", "keep_aspect_ratio_policy"}));
}

void olderBatchNormalization(Expander& e, int opset)
{
    if (e.flag("training_mode"))
        e.refuseAttribute("training_mode");
    Terms inputs = e.inputs();
    const DType dtype = inputs.front().dtype();
    const bool isMixed = std::ranges::any_of(inputs, [&](const Term& term) { return term.dtype() != dtype; });
    const bool isWide = std::ranges::any_of(inputs, [](const Term& term) { return term.dtype() == DType::Float64; });
    for (Term& input : inputs)
        input = cast(input, !isMixed ? dtype : isWide ? DType::Float64 : DType::Float32);
    const OpId older{onnxDomain, e.node().op.name, opset};
    e.setOutput(0, cast(e.apply(older, inputs, e.forward({"epsilon", "momentum"})).front(), dtype));
}

void olderGridSample(Expander& e, int opset)
{
    if (e.input(0).rank() != 4)
        throw Unsupported(tr("it samples more or fewer than two axes"));
    Attributes attributes = e.node().attributes;
    setAttribute(attributes, "mode", e.text("mode") == "nearest" ? "nearest" : "bi" + e.text("mode"));
    asOlder(e, opset, e.inputs(), attributes);
}

void olderTransform(Expander& e, int opset)
{
    Attributes attributes = e.node().attributes;
    attributes.push_back({"axis", normalizeAxis(e.has(2) ? e.input(2).tensor().toInt() : -2, e.input(0).rank())});
    asOlder(e, opset, {e.input(0), e.optionalInput(1)}, attributes);
}

void olderRoiAlign(Expander& e, int opset)
{
    if (e.text("coordinate_transformation_mode") != "output_half_pixel")
        e.refuseAttribute("coordinate_transformation_mode");
    asOlder(e, opset, e.inputs(), attributesExcept(e, {"coordinate_transformation_mode"}));
}

void olderExtreme(Expander& e, int opset)
{
    const int64_t axis = e.integer("axis");
    const Term x = e.input(0);
    const Term reversed = e.op("Slice", {x, e.vector({-1}), e.vector({INT64_MIN}), e.vector({axis}), e.vector({-1})});
    const Term fromEnd =
        e.apply({onnxDomain, e.node().op.name, opset}, {reversed}, e.forward({"axis", "keepdims"})).front();
    e.setOutput(0, squeeze(sizeOf(x, axis) - 1, {0}) - fromEnd);
}

void olderConstant(Expander& e, int /*opset*/)
{
    e.setOutput(0, e.constant(attributeTensor(e.node().attributes.at(0).value)));
}

Downgrade olderFormOf(const std::string& op)
{
    static const std::map<std::string, Downgrade> forms{
        {"ArgMax", olderExtreme},    {"ArgMin", olderExtreme},     {"BatchNormalization", olderBatchNormalization},
        {"Constant", olderConstant}, {"DFT", olderTransform},      {"GridSample", olderGridSample},
        {"Hardmax", olderSoftmax},   {"LogSoftmax", olderSoftmax}, {"Pad", olderPad},
        {"Reshape", olderReshape},   {"Resize", olderResize},      {"RoiAlign", olderRoiAlign},
        {"Shape", olderShape},       {"Softmax", olderSoftmax},    {"Split", olderSplit},
        {"Squeeze", olderSqueeze},   {"Unsqueeze", olderSqueeze}};
    const auto found = forms.find(op);
    return found != forms.end() ? found->second : op.starts_with("Reduce") ? olderReduction : nullptr;
}

/// Whether the node would mean the same without the attribute.
bool saysNothing(const PassContext& context, const Node& node, const Attribute& attribute)
{
    const AttributeSpec* spec = standardSignature(node.op)->attribute(attribute.name);
    const AttributeValue& value = attribute.value;
    const DType result = context.facts.of(node.outputs.front()).dtype;
    const auto inputType = [&](size_t index) { return context.facts.of(inputOf(node, index)).dtype; };
    if (attribute.name == "dilations")
        return std::ranges::all_of(value.toInts(), [](int64_t step) { return step == 1; });
    if (attribute.name == "saturate" || attribute.name == "round_mode")
        return !isFloat(result) || bitWidth(result) > 8;
    if (attribute.name == "axis" && isAnyOf(node, {"QuantizeLinear", "DequantizeLinear"}))
        return context.facts.of(node.inputs[1]).shape && context.facts.of(node.inputs[1]).rank() == 0;
    if (attribute.name == "output_dtype" && value.toInt() != 0)
        return result == inputType(node.op.name == "QuantizeLinear" ? 2 : 1);
    return spec && spec->defaultValue && sameAttribute(*spec->defaultValue, value);
}

/// Whether the node has the inputs and attributes that `opset` knows, whatever its types.
bool hasFormOf(const PassContext& context, const Node& node, int opset)
{
    // Before opset 13, one scale serves the whole tensor.
    constexpr int scalesByAxis = 13;
    if (opset < scalesByAxis && isAnyOf(node, {"QuantizeLinear", "DequantizeLinear"}) &&
        !(context.facts.of(node.inputs[1]).shape && product(context.facts.of(node.inputs[1]).dims()) == 1))
        return false;
    // These took one type for all their inputs at first.
    constexpr int mixedPowers = 12;
    constexpr int mixedStatistics = 15;
    const auto isOfOtherType = [&](ValueId input) {
        return context.facts.of(input).dtype != context.facts.of(node.inputs[0]).dtype;
    };
    if (opset < (node.op.name == "Pow"                  ? mixedPowers
                 : node.op.name == "BatchNormalization" ? mixedStatistics
                                                        : 0) &&
        std::ranges::any_of(node.inputs, isOfOtherType))
        return false;
    try {
        if (meansTheSame(node, opset)) {
            checkStructure(*standardSignature({onnxDomain, node.op.name, opset}), node);
            return true;
        }
    } catch (const Invalid&) {
        // It has something that came later.
    }
    return false;
}

std::optional<Rewrite> withoutIdleAttributes(const PassContext& context, const Node& node, int opset)
{
    const Signature* older = standardSignature({onnxDomain, node.op.name, opset});
    Node plain = node;
    std::erase_if(plain.attributes, [&](const Attribute& attribute) {
        return older && !older->attribute(attribute.name) && saysNothing(context, node, attribute);
    });
    if (!hasFormOf(context, plain, opset))
        return std::nullopt;
    Rewriter edit(context);
    edit.replace(node).attributes = plain.attributes;
    return edit.finish("downgrade-op",
                       tr("%1 loses the attributes that opset %2 lacks, which say nothing", node.op, opset));
}

/// Throws the reason, if there is one, why the older form will not do.
std::optional<Rewrite> takeDown(const PassContext& context, const Node& node, int opset)
{
    if (std::optional<Rewrite> rewrite = withoutIdleAttributes(context, node, opset))
        return rewrite;
    if (std::optional<Rewrite> rewrite = putTimeFirst(context, node))
        return rewrite;
    const Signature* older = standardSignature({onnxDomain, node.op.name, opset});
    if (const Downgrade form = older && !older->deprecated ? olderFormOf(node.op.name) : nullptr)
        return expandNode(
            context, node, [=](Expander& e) { form(e, opset); }, "downgrade-op");
    if (const Expansion formula = formulaFor(node))
        return expandNode(context, node, formula, "write-out");
    const Expansion& own = Registry::builtIn(node.op).definition->expansion;
    // An old form expands into a newer one, which an opset that lacks the op lacks too.
    const bool isNewest = Registry::builtIn(node.op).definition->lastVersion == OpDefinition::anyLaterVersion;
    if (own && (isNewest || Registry::builtIn({onnxDomain, node.op.name, newestOpset}).definition->expansion))
        return expandNode(context, node, own, "write-out");
    return std::nullopt;
}

[[noreturn]] void refuseOpset(const PassContext& context, const Node& node, int opset, const std::string& reason)
{
    const auto wouldDo = [&](int other) {
        try {
            return hasFormOf(context, node, other) ? isValidAt(context, node, other)
                                                   : takeDown(context, node, other).has_value();
        } catch (const Error&) {
            return false;
        }
    };
    int lowest = opset + 1;
    while (lowest < node.op.version && !wouldDo(lowest))
        ++lowest;
    throw Unsupported(reason.empty()
                          ? tr("opset %1 cannot express it; the lowest that can is %2", opset, lowest)
                          : tr("opset %1 cannot express it (%2); the lowest that can is %3", opset, reason, lowest));
}

} // namespace

std::optional<Rewrite> downgradeNode(const PassContext& context, const Node& node, int opset)
{
    if (!isStandard(node.op) || node.op.version <= opset || !Registry::builtIn(node.op) || node.outputs.empty() ||
        !standardSignature(node.op) || context.facts.problems.contains(node.id) || hasFormOf(context, node, opset))
        return std::nullopt;
    std::string reason;
    try {
        if (std::optional<Rewrite> rewrite = takeDown(context, node, opset))
            return rewrite;
    } catch (const Error& error) {
        reason = error.what();
    }
    refuseOpset(context, node, opset, reason);
}

void requireOpset(const PassContext& context, const Node& node, int opset)
{
    try {
        checkAtOpset(context, node, opset);
    } catch (const Error& error) {
        if (!isValidAt(context, node, node.op.version))
            throw;
        refuseOpset(context, node, opset, error.what());
    }
}

} // namespace opscope
