#include "core/dialects/onnx/ops/ambiguities.h"

#include "core/ir/model.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

using Doubt = Ambiguity::Doubt;

/// Empty unless it is a small constant.
std::vector<double> smallNumbers(const Fact& fact)
{
    constexpr int64_t mostRead = 4096;
    return fact.value.isTensor() && fact.tensor().size() <= mostRead ? fact.tensor().toDoubles()
                                                                     : std::vector<double>();
}

bool hasBlockedRow(const Fact& mask)
{
    const std::vector<double> numbers = smallNumbers(mask);
    const auto blocks = [&](double number) { return number == (mask.dtype == DType::Bool ? 0 : -HUGE_VAL); };
    const int64_t width = numbers.empty() || mask.rank() == 0 ? 1 : mask.dim(-1).number();
    for (auto row = numbers.begin(); row != numbers.end(); row += width) {
        if (std::all_of(row, row + width, blocks))
            return true;
    }
    return false;
}

Ints givenAxes(const OpContext& c)
{
    return c.has(1) ? c.fact(1).tensor().toInts() : c.findAttribute("axis") ? Ints{c.integer("axis")} : Ints();
}

/// Whether a body hands on the condition that it gets, or one that is always true.
bool neverStops(const Model& model, const Graph& body)
{
    ValueId condition = body.outputs.at(0).value;
    const Node* producer = model.producer(condition);
    if (producer && producer->op.is(onnxDomain, "Identity") && !producer->inputs.empty())
        producer = model.producer(condition = producer->inputs.front());
    const AttributeValue* value =
        producer && producer->op.is(onnxDomain, "Constant") ? findAttribute(producer->attributes, "value") : nullptr;
    const auto& record = model.find(condition);
    const Tensor constant = value ? value->toTensor() : record ? record->initializer : Tensor();
    return condition == body.inputs.at(1).value || (constant && constant.toInt() != 0);
}

} // namespace

bool surelyHolds(const Fact& fact, bool (*test)(double))
{
    return std::ranges::any_of(smallNumbers(fact), test);
}

std::optional<Ambiguity> attentionOrder(const OpContext& c)
{
    constexpr size_t mask = 3;
    constexpr size_t keyLengths = 6;
    const bool isCapped = c.real("softcap") > 0;
    const bool isMasked = c.has(mask) || c.has(keyLengths) || c.flag("is_causal");
    const int64_t stage = c.wants(3) ? c.integer("qk_matmul_output_mode") : -1;
    if (isCapped && isMasked) {
        return Ambiguity{Doubt::Values, tr("opscope caps the scores and then masks them, as the standard says. ONNX "
                                           "Runtime masks first, so that masked keys keep some weight")};
    }
    if (stage == 1 && (isCapped || isMasked)) {
        return Ambiguity{Doubt::Values,
                         tr("for qk_matmul_output_mode 1, opscope gives the scores after the cap and "
                            "before the mask. ONNX Runtime gives them after the mask and before the cap")};
    }
    if (stage == 0 && isCapped) {
        return Ambiguity{Doubt::None, tr("for qk_matmul_output_mode 0, opscope and ONNX Runtime give the scores before "
                                         "the cap. ONNX's reference gives them after it")};
    }
    if (c.has(mask) && hasBlockedRow(c.fact(mask))) {
        return Ambiguity{Doubt::Values, tr("every key of a query is masked. opscope gives NaN there, as ONNX's "
                                           "reference does; a runtime may give zeros or the mean of the values")};
    }
    return std::nullopt;
}

std::optional<Ambiguity> backwardsFromFarEnd(const OpContext& c)
{
    const Dims steps = c.has(4) ? c.fact(4).contents() : Dims();
    const Dims ends = c.fact(2).contents();
    for (size_t i = 0; i < std::min(steps.size(), ends.size()); ++i) {
        const bool isLargest =
            ends[i] == std::numeric_limits<int32_t>::max() || ends[i] == std::numeric_limits<int64_t>::max();
        if (isLargest && steps[i].isNumber() && steps[i].number() < 0) {
            return Ambiguity{Doubt::Shape,
                             tr("a backward slice that ends at %1 is empty by the standard and in opscope. "
                                "ONNX Runtime goes on to the first element",
                                ends[i])};
        }
    }
    return std::nullopt;
}

std::optional<Ambiguity> emptyReduction(const OpContext& c)
{
    if (product(c.fact(0).dims()) != 0)
        return std::nullopt;
    if (std::ranges::any_of(givenAxes(c), [](int64_t axis) { return axis < 0; })) {
        return Ambiguity{
            Doubt::Rank,
            tr("the tensor is empty, and ONNX Runtime then passes over an axis that counts from the back")};
    }
    return std::nullopt;
}

std::optional<Ambiguity> emptyMean(const OpContext& c)
{
    if (std::optional<Ambiguity> found = emptyReduction(c))
        return found;
    const Dims& dims = c.fact(0).dims();
    if (product(dims) != 0)
        return std::nullopt;
    const Ints axes = givenAxes(c);
    const bool isOfNothing = axes.empty() ? !c.flag("noop_with_empty_axes")
                                          : std::ranges::any_of(axes, [&](int64_t axis) { return dims[axis] == 0; });
    if (!isOfNothing)
        return std::nullopt;
    return Ambiguity{Doubt::Values, tr("the mean of nothing is NaN in opscope, and 0 in ONNX Runtime")};
}

std::optional<Ambiguity> emptySequences(const OpContext& c)
{
    constexpr size_t lengths = 4;
    if (!c.has(lengths) || !surelyHolds(c.fact(lengths), [](double length) { return length == 0; }))
        return std::nullopt;
    return Ambiguity{Doubt::Values, tr("a sequence has length 0. Its last states are zero in opscope; the standard is "
                                       "silent, and a runtime may give the initial ones")};
}

std::optional<Ambiguity> halfQuantization(const OpContext& c)
{
    if (c.fact(0).dtype != DType::Float16)
        return std::nullopt;
    return Ambiguity{Doubt::Values, tr("opscope divides in float16 and rounds to the nearest level, as the standard "
                                       "says. For float16, ONNX Runtime often gives the level next to it")};
}

std::optional<Ambiguity> infinityToFnuz(const OpContext& c)
{
    // From this version on, the standard agrees.
    constexpr int settledVersion = 24;
    const DType to = c.has(1) ? c.fact(1).dtype : c.attribute("to").toType();
    const Fact& x = c.fact(0);
    if ((to != DType::Float8E4M3FNUZ && to != DType::Float8E5M2FNUZ) || c.version() >= settledVersion ||
        c.integer("saturate", 1) == 0 || !isFloat(x.dtype) ||
        (x.value && !surelyHolds(x, [](double number) { return std::isinf(number); })))
        return std::nullopt;
    return Ambiguity{Doubt::None, tr("an infinity becomes the largest %1 in opscope and ONNX Runtime. Before opset 24, "
                                     "the standard makes it NaN",
                                     to)};
}

std::optional<Ambiguity> loopWithoutCondition(const OpContext& c)
{
    const Graph& body = c.model().graph(c.body("body").graph);
    if (c.has(1) || body.outputs.empty() || body.inputs.size() < 2 || neverStops(c.model(), body))
        return std::nullopt;
    return Ambiguity{Doubt::None, tr("it has no condition input, so the standard ignores its body's condition. opscope "
                                     "and ONNX Runtime obey it")};
}

std::optional<Ambiguity> seedInLoop(const OpContext& c)
{
    const Model& model = c.model();
    for (GraphId graph = c.node().graph; c.hasAttribute("seed") && model.find(graph);) {
        const auto& owner = model.find(model.graph(graph).owner);
        if (owner && !owner->op.is(onnxDomain, "If")) {
            return Ambiguity{Doubt::None, tr("with a seed, opscope draws the same numbers in every iteration. ONNX "
                                             "Runtime draws new ones")};
        }
        graph = owner ? owner->graph : GraphId::None;
    }
    return std::nullopt;
}

std::optional<Ambiguity> skippedTransform(const OpContext& c)
{
    const AttributeValue& transform = c.attribute("post_transform");
    const bool isNumbered = transform.kind() == AttributeKind::Int;
    if (isNumbered && (transform.toInt() == 1 || transform.toInt() == 2)) {
        return Ambiguity{Doubt::Values,
                         tr("post_transform 1 is the softmax and 2 the logistic function, by the standard "
                            "and in opscope. ONNX Runtime swaps them")};
    }
    const bool isPlain = isNumbered ? transform.toInt() == 0 || transform.toInt() == 4
                                    : transform.toText() == "NONE" || transform.toText() == "PROBIT";
    if (isPlain || c.integer("n_targets", c.integer("targets", 1)) != 1)
        return std::nullopt;
    return Ambiguity{
        Doubt::Values,
        tr("opscope applies post_transform to a single score, as the standard says. ONNX Runtime skips it")};
}

std::optional<Ambiguity> squeezeOfNoAxes(const OpContext& c)
{
    if (!c.has(1) || product(c.fact(1).dims()) != 0 ||
        std::ranges::all_of(c.fact(0).shape.value_or(Dims(1)), [](const Dim& size) { return size.differsFrom(1); }))
        return std::nullopt;
    return Ambiguity{Doubt::Rank, tr("the list of axes is empty. opscope and ONNX's reference remove no axis; ONNX "
                                     "Runtime removes all of size 1")};
}

} // namespace opscope
