// Ops that join, split and pad tensors.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"

#include <algorithm>

namespace opscope::tf {
namespace {

void pack(Expander& e)
{
    Terms parts;
    for (const Term& x : e.inputs()) {
        requireSameShape(e.input(0), x);
        parts.push_back(unsqueeze(x, {e.integer("axis")}));
    }
    e.setOutput(0, concat(parts, e.integer("axis")));
}

/// Into the given sizes or, without them, into equal parts: one for each of the node's outputs.
Terms splitInto(const Term& x, int64_t axis, const Term& sizes = {})
{
    Expander& e = x.expander();
    if (e.outputCount() == 0)
        return {};
    return e.ops("Split", {x, sizes}, {{"axis", axis}}, e.outputCount());
}

void unpack(Expander& e)
{
    const int64_t axis = e.integer("axis");
    if (const Dim size = knownSize(e.input(0), axis); size.differsFrom(e.integer("num")))
        throw Invalid(tr("axis %1 has size %2, but the attribute “num” says %3", axis, size, e.integer("num")));
    const Terms parts = splitInto(e.input(0), axis);
    for (size_t i = 0; i < parts.size(); ++i)
        e.setOutput(i, squeeze(parts[i], {axis}));
}

void split(Expander& e)
{
    const int64_t axis = e.input(0).tensor().toInt();
    const int64_t count = e.integer("num_split");
    const Dim size = knownSize(e.input(1), axis);
    if (count < 1 || (size.isNumber() && size.number() % count != 0))
        throw Invalid(tr("an axis of size %1 does not split into %2 equal parts", size, count));
    e.setOutputs(splitInto(e.input(1), axis));
}

void splitBySizes(Expander& e)
{
    const int64_t axis = e.input(2).tensor().toInt();
    Term sizes = indexVector(e.input(1));
    const auto openCount = std::ranges::count(knownEntries(sizes), Dim(-1));
    if (openCount > 1)
        throw Invalid(tr("only one of the sizes may be -1"));
    if (openCount == 1 || !sizes.isConstant()) {
        const Term rest = sizeOf(e.input(0), axis) - (unary("ReduceSum", sizes) + 1);
        sizes = where(binary("Equal", sizes, -1), rest, sizes);
    }
    e.setOutputs(splitInto(e.input(0), axis, sizes));
}

void pad(Expander& e)
{
    const Term x = e.input(0);
    const Term amounts = padAmounts(x, e.input(1));
    if (e.has(2))
        requireRank(e.input(2), 0, "constant_values");
    e.setOutput(0, knownSize(amounts, 0) == 0 ? x : e.op("Pad", {x, amounts, e.optionalInput(2)}));
}

} // namespace

void defineJoining(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Concat")
        .summary(tr("Joins tensors along the axis that its first input gives."))
        .expansion([](Expander& e) { e.setOutput(0, concat(e.inputs(1), e.input(0).tensor().toInt())); });
    table.op("ConcatV2")
        .summary(tr("Joins tensors along the axis that its last input gives."))
        .expansion([](Expander& e) {
            Terms parts = e.inputs();
            const int64_t axis = e.input(e.inputCount() - 1).tensor().toInt();
            parts.pop_back();
            e.setOutput(0, concat(parts, axis));
        });
    table.op("Pack").summary(tr("Stacks tensors of one shape along a new axis.")).expansion(pack);
    table.op("Unpack")
        .summary(tr("Takes a tensor apart along an axis, which the parts no longer have."))
        .expansion(unpack);
    table.op("Split").summary(tr("Cuts a tensor into equal parts along an axis.")).expansion(split);
    table.op("SplitV")
        .summary(tr("Cuts a tensor into parts of the given sizes, where -1 is whatever is left."))
        .expansion(splitBySizes);
    table.op("Pad").summary(tr("Surrounds a tensor with zeros.")).expansion(pad);
    table.op("PadV2").summary(tr("Surrounds a tensor with a given value.")).expansion(pad);
}

} // namespace opscope::tf
