#include "core/compare/explanation.h"

#include "core/analysis/tensors/scaling.h"
#include "core/compare/common_form.h"
#include "core/compare/ports.h"
#include "core/ops/default_attributes.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

using namespace pairing;

std::string nodeText(const ComparedSide& side, const PairEnd& end)
{
    if (end.node == NodeId::None)
        return tr("“%1” of %2", end.name, side.title);
    return tr("“%1” (%2) of %3", side.label(end), side.model->node(end.node).op.name, side.title);
}

/// Of the pairs that pass the test, the one with the largest figure; null if none passes.
const TensorPair* worstOf(const Comparison& comparison, const std::function<bool(const TensorPair&)>& passes,
                          const std::function<double(const TensorPair&)>& figure)
{
    const TensorPair* worst = nullptr;
    for (const TensorPair& pair : comparison.pairs) {
        if (passes(pair) && (!worst || figure(pair) > figure(*worst)))
            worst = &pair;
    }
    return worst;
}

const TensorPair* worstOutput(const Comparison& comparison)
{
    return worstOf(
        comparison, [](const TensorPair& pair) { return pair.basis == Basis::Output; },
        [](const TensorPair& pair) { return pair.total.relative; });
}

/// The pair whose total error is the largest multiple of all before it.
std::string amplificationIn(const Comparison& comparison)
{
    double before = std::numeric_limits<float>::epsilon();
    double gain = 1;
    std::string remark;
    for (const TensorPair& pair : comparison.pairs) {
        if (pair.total.relative > gain * before) {
            gain = pair.total.relative / before;
            remark = tr("The error grows most at %1: from %2 to %3 of the scale.", nodeText(comparison.a, pair.a),
                        errorText(before), errorText(pair.total.relative));
        }
        before = std::max(before, pair.total.relative);
    }
    return remark;
}

bool hasVerdict(const Comparison& comparison, PairVerdict verdict)
{
    return std::ranges::count(comparison.pairs, verdict, &TensorPair::verdict) > 0;
}

std::string opsText(const ComparedSide& side, const PairEnd& end)
{
    constexpr size_t mostListed = 8;
    std::vector<std::string> ops;
    for (const NodeId id : end.nodes) {
        if (const Node& node = side.model->node(id); !hasRole(node, Role::Identity) || id == end.node)
            ops.push_back(node.op.name);
    }
    if (ops.size() > mostListed) {
        ops.erase(ops.begin(), ops.end() - mostListed);
        ops.front() = "…";
    }
    return join(ops, " → ");
}

Attributes shownAttributes(const Node* node)
{
    Attributes attributes = node ? attributesWithDefaults(*node) : Attributes();
    std::erase_if(attributes, [](const Attribute& attribute) { return attribute.name.starts_with('_'); });
    return attributes;
}

std::vector<Detail> attributeDetails(const Node* a, const Node* b)
{
    std::vector<Detail> details;
    for (const Attribute& attribute : shownAttributes(a))
        details.push_back({Detail::Kind::Attribute, attribute.name, toString(attribute.value), {}});
    for (const Attribute& attribute : shownAttributes(b)) {
        auto detail = std::ranges::find(details, attribute.name, &Detail::name);
        if (detail == details.end())
            detail = details.insert(detail, {Detail::Kind::Attribute, attribute.name, {}, {}});
        detail->b = toString(attribute.value);
    }
    const bool isSameOp = a && b && a->op.domain == b->op.domain && a->op.name == b->op.name;
    for (Detail& detail : details)
        detail.differs = isSameOp && detail.a != detail.b;
    return details;
}

/// Of the nodes that the pair names, and of the other nodes whose op both sides have once, those that differ.
void addAttributes(const Comparison& comparison, const TensorPair& pair, std::vector<Detail>& details)
{
    const auto nodeOf = [](const ComparedSide& side, NodeId id) {
        return id == NodeId::None ? nullptr : &side.model->node(id);
    };
    std::ranges::copy(attributeDetails(nodeOf(comparison.a, pair.a.node), nodeOf(comparison.b, pair.b.node)),
                      std::back_inserter(details));
    if (pair.a.nodes.size() != pair.b.nodes.size())
        return;
    for (size_t i = 0; i < pair.a.nodes.size(); ++i) {
        const Node* node = nodeOf(comparison.a, pair.a.nodes[i]);
        for (Detail& detail : attributeDetails(node, nodeOf(comparison.b, pair.b.nodes[i]))) {
            detail.name = tr("%1 of %2", detail.name, node->op.name);
            if (detail.differs && node->id != pair.a.node)
                details.push_back(std::move(detail));
        }
    }
}

struct Weight {
    std::string name;
    Tensor tensor;
    /// The kind of op that reads it.
    std::string reader;
};

std::vector<Weight> weightsOf(const ComparedSide& side, const PairEnd& end, const Registry& registry)
{
    constexpr size_t mostListed = 16;
    std::vector<Weight> weights;
    for (const NodeId id : end.nodes) {
        const Node& node = side.model->node(id);
        for (const ValueId input : node.inputs) {
            if (weights.size() == mostListed || std::ranges::count(end.constants, input) == 0)
                continue;
            const Data data = run(*side.model, registry, side.feeds, {.fetches = {input}}).front();
            if (data.isTensor() && data.dtype() != DType::Resource)
                weights.push_back({shortName(side.model->value(input).name), data.tensor(), familyOf(node.op)});
        }
    }
    return weights;
}

std::string weightText(const Tensor& tensor)
{
    constexpr int64_t mostListed = 8;
    return tensor.size() <= mostListed ? elementsText(tensor, mostListed) : toString(tensor);
}

/// `isFolded`: the sides do not have the same ops, so that a weight may have taken in those of another.
Detail weightDetail(const Weight& a, const Weight& b, bool isFolded, double roundings = 0.01)
{
    const Likeness likeness = likenessOf(a.tensor, b.tensor, {});
    const Difference difference = differenceOf(reordered(a.tensor, likeness.reordering), b.tensor);
    Detail detail{Detail::Kind::Weight, b.name, weightText(a.tensor), weightText(b.tensor)};
    const bool agrees =
        difference.mismatch <= Mismatch::Type && difference.relative <= roundingOf(difference.precision) * roundings;
    detail.differs = !agrees && !isFolded;
    if (agrees)
        detail.remark = likeness.reordering.permutation.empty() ? tr("equal") : tr("equal, %1", likeness.reordering);
    else
        detail.remark = isFolded ? tr("not equal, but perhaps folded with other weights") : toString(difference);
    return detail;
}

void addWeights(const Comparison& comparison, const TensorPair& pair, const Registry& registry,
                std::vector<Detail>& details)
{
    std::vector<Weight> ofA = weightsOf(comparison.a, pair.a, registry);
    const std::vector<Weight> ofB = weightsOf(comparison.b, pair.b, registry);
    const auto isScaling = [](const Weight& weight) {
        return weight.reader == "batchnormalization" || weight.reader == "mul";
    };
    const bool isFolded = std::ranges::count_if(ofA, isScaling) != std::ranges::count_if(ofB, isScaling);
    for (const Weight& b : ofB) {
        const auto distance = [&](const Weight& a) {
            const bool fits = a.tensor.size() == b.tensor.size() &&
                              isFloat(a.tensor.dtype()) == isFloat(b.tensor.dtype()) &&
                              (isFloat(a.tensor.dtype()) || a.reader == b.reader);
            return fits ? std::pair(a.name != b.name, likenessOf(a.tensor, b.tensor, {}).distance)
                        : std::pair(true, HUGE_VAL);
        };
        const auto a = std::ranges::min_element(ofA, {}, distance);
        if (a == ofA.end() || std::isinf(distance(*a).second)) {
            details.push_back({Detail::Kind::Weight, b.name, {}, weightText(b.tensor)});
            continue;
        }
        details.push_back(weightDetail(*a, b, isFolded));
        ofA.erase(a);
    }
    for (const Weight& a : ofA)
        details.push_back({Detail::Kind::Weight, a.name, weightText(a.tensor), {}});
}

/// Of the results, and of the weights at the same places of one op.
void addScales(const Comparison& comparison, const TensorPair& pair, std::vector<Detail>& details)
{
    if (!comparison.b.model)
        return;
    const auto add = [&](const std::string& name, ValueId ofA, ValueId ofB) {
        const auto a = scalingOf(*comparison.a.model, ofA);
        const auto b = scalingOf(*comparison.b.model, ofB);
        if (!a || !b || a->scales.size() != b->scales.size())
            return;
        // Of many, the first that differs.
        const size_t at = (std::ranges::mismatch(a->scales, b->scales).in1 - a->scales.begin()) % a->scales.size();
        const auto text = [at](const Quantization& q) {
            return tr("%1, zero point %2", q.scales[at], q.zeroPoints[at]);
        };
        details.push_back({Detail::Kind::Attribute,
                           a->scales.size() == 1 ? name : name + " [" + std::to_string(at) + "]", text(*a), text(*b),
                           text(*a) != text(*b)});
    };
    add(tr("scale of the result"), pair.a.value, pair.b.value);
    for (size_t i = 0; pair.a.constants.size() == pair.b.constants.size() && i < pair.a.constants.size(); ++i) {
        if (const Value& weight = comparison.b.model->value(pair.b.constants[i]); weight.quantization)
            add(tr("scale of %1", shortName(weight.name)), pair.a.constants[i], weight.id);
    }
}

/// Where the sides say the same thing with other ops, adds what differs once both are converted.
void addConverted(const Comparison& comparison, const TensorPair& pair, const Registry& registry,
                  std::vector<Detail>& details)
{
    const auto opOf = [](const ComparedSide& side) {
        return [&side](NodeId id) { return toString(side.model->node(id).op); };
    };
    if (!comparison.b.model ||
        std::ranges::equal(pair.a.nodes, pair.b.nodes, {}, opOf(comparison.a), opOf(comparison.b)))
        return;
    const std::vector<CommonStep> a = commonFormOf(comparison.a, pair.a, registry);
    const std::vector<CommonStep> b = commonFormOf(comparison.b, pair.b, registry);
    if (a.empty() || !std::ranges::equal(a, b, {}, &CommonStep::op, &CommonStep::op))
        return;
    std::vector<Detail> causes;
    for (size_t i = 0; i < a.size(); ++i) {
        for (const Attribute& attribute : a[i].attributes) {
            const AttributeValue* other = findAttribute(b[i].attributes, attribute.name);
            if (other && toString(*other) != toString(attribute.value))
                causes.push_back({Detail::Kind::Attribute, tr("%1, as converted", attribute.name),
                                  toString(attribute.value), toString(*other), true});
        }
        // Folding rounds a few times.
        constexpr double roundings = 0.1;
        for (size_t k = 0; k < std::min(a[i].weights.size(), b[i].weights.size()); ++k) {
            const std::string name = tr("weight %1 of %2, as converted", k + 1, a[i].op);
            if (a[i].weights[k].size() != b[i].weights[k].size())
                continue;
            if (Detail detail = weightDetail({{}, a[i].weights[k], {}}, {name, b[i].weights[k], {}}, false, roundings);
                detail.differs)
                causes.push_back(std::move(detail));
        }
    }
    // What differs as written may be two spellings of one thing.
    for (Detail& detail : details)
        detail.differs = detail.differs && causes.empty();
    details.insert(details.begin() + 1, causes.begin(), causes.end());
}

} // namespace

std::string toString(Basis basis)
{
    switch (basis) {
    case Basis::Input: return tr("input");
    case Basis::Output: return tr("output");
    case Basis::Source: return tr("source");
    case Basis::Name: return tr("name");
    case Basis::Value: return tr("value");
    case Basis::Place: break;
    }
    return tr("place");
}

std::string toString(PairVerdict verdict)
{
    switch (verdict) {
    case PairVerdict::Exact: return tr("equal");
    case PairVerdict::Rounding: return tr("rounding");
    case PairVerdict::Inherited: return tr("inherited");
    case PairVerdict::Quantized: return tr("quantisation");
    case PairVerdict::Random: return tr("random");
    case PairVerdict::Different: break;
    }
    return tr("differs");
}

std::vector<std::pair<std::string, size_t>> outputPairsOf(const Comparison& comparison)
{
    std::unordered_map<ValueId, size_t> pairs;
    for (size_t i = 0; i < comparison.pairs.size(); ++i) {
        if (comparison.pairs[i].basis == Basis::Output || !pairs.contains(comparison.pairs[i].a.value))
            pairs[comparison.pairs[i].a.value] = i;
    }
    std::vector<std::pair<std::string, size_t>> outputs;
    for (const Port& port : comparison.a.model->mainGraph().outputs) {
        if (pairs.contains(port.value))
            outputs.emplace_back(port.name, pairs[port.value]);
    }
    return outputs;
}

double outputErrorOf(const Comparison& comparison)
{
    const TensorPair* output = worstOutput(comparison);
    return output ? output->total.relative : 0;
}

std::string headlineOf(const Comparison& comparison)
{
    if (comparison.fault && !comparison.fault->failure.empty())
        return tr("%1 does not run %2.", comparison.b.title, comparison.a.title);
    if (comparison.firstDifference) {
        const TensorPair& pair = comparison.pairs[*comparison.firstDifference];
        return tr("First difference: %1 against %2.", nodeText(comparison.a, pair.a), nodeText(comparison.b, pair.b));
    }
    if (comparison.a.failure || comparison.b.failure)
        return tr("No difference as far as both run, but the comparison is incomplete.");
    if (hasVerdict(comparison, PairVerdict::Random))
        return tr("No difference, apart from random numbers.");
    if (hasVerdict(comparison, PairVerdict::Quantized))
        return tr("No node differs by more than quantising explains.");
    const TensorPair* output = worstOutput(comparison);
    if (output && output->verdict == PairVerdict::Inherited)
        return tr("No node differs by more than rounding, but the model amplifies that on the way to its outputs.");
    return tr("No difference: all %1 pairs agree, but for rounding.", comparison.pairs.size());
}

std::vector<std::string> remarksOn(const Comparison& comparison)
{
    std::vector<std::string> remarks;
    if (comparison.fault)
        remarks.push_back(comparison.fault->message);
    for (const ComparedSide* side : {&comparison.a, &comparison.b}) {
        if (side->failure)
            remarks.push_back(tr("%1 fails at %2", side->title, side->failure->what()));
    }
    if (const TensorPair* output = worstOutput(comparison); output && output->verdict == PairVerdict::Exact)
        remarks.push_back(tr("The outputs are equal."));
    else if (output && output->verdict == PairVerdict::Rounding)
        remarks.push_back(tr("The outputs agree to %1 of their scale.", errorText(output->total.relative)));
    else if (output)
        remarks.push_back(tr("In the output “%1”, %2.", output->b.name, output->total));
    if (const TensorPair* output = worstOutput(comparison);
        output && output->verdict == PairVerdict::Inherited && !comparison.firstDifference &&
        !hasVerdict(comparison, PairVerdict::Random) && !hasVerdict(comparison, PairVerdict::Quantized))
        remarks.push_back(amplificationIn(comparison));
    std::erase(remarks, "");
    const TensorPair* noisiest = worstOf(
        comparison, [](const TensorPair& pair) { return pair.verdict == PairVerdict::Quantized; },
        [](const TensorPair& pair) { return pair.own.noise; });
    if (!comparison.costliest.empty()) {
        remarks.push_back(comparison.costliest);
    } else if (noisiest) {
        const bool isInB = comparison.b.model != nullptr;
        remarks.push_back(tr("Quantising is noisiest at %1, with %2 of the signal there.",
                             isInB ? nodeText(comparison.b, noisiest->b) : nodeText(comparison.a, noisiest->a),
                             errorText(noisiest->own.noise)));
    }
    remarks.insert(remarks.end(), comparison.notes.begin(), comparison.notes.end());
    return remarks;
}

std::vector<Detail> detailsOf(const Comparison& comparison, const TensorPair& pair, const Registry& registry)
{
    std::vector<Detail> details{
        {Detail::Kind::Nodes, tr("ops"), opsText(comparison.a, pair.a), opsText(comparison.b, pair.b)}};
    addAttributes(comparison, pair, details);
    addScales(comparison, pair, details);
    addWeights(comparison, pair, registry, details);
    if (pair.verdict == PairVerdict::Different)
        addConverted(comparison, pair, registry, details);
    return details;
}

} // namespace opscope
