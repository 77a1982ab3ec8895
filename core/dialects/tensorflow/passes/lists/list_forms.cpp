#include "core/dialects/tensorflow/passes/lists/list_forms.h"

#include "core/dialects/tensorflow/ops/terms.h"
#include "core/dialects/tensorflow/passes/lists/list_group.h"

#include <algorithm>

namespace opscope {
namespace {

using tf::indexVector;

/// "SetItem" for TensorListSetItem, and "Empty" for EmptyTensorList.
std::string_view actionOf(const Expander& e)
{
    const std::string_view name = e.node().op.name;
    return name == "EmptyTensorList" ? "Empty" : name.substr(std::string_view("TensorList").size());
}

/// The sizes of an item, with `open` for those that are no numbers.
Ints sizesOf(const Fact& item, int64_t open)
{
    Ints sizes;
    for (const Dim& dim : item.dims())
        sizes.push_back(dim.isNumber() ? dim.number() : open);
    return sizes;
}

Term zeros(Expander& e, DType dtype, const Term& shape)
{
    return e.op("Expand", {e.constant(Tensor::zeros(dtype, {})), shape});
}

Term blank(Expander& e, const Fact& item, const Term& stated, const Term& length)
{
    Term sizes = e.vector(sizesOf(item, 1));
    if (!item.hasNumericShape() && stated.fact().shape && stated.rank() == 1) {
        const Term given = cast(stated, DType::Int64);
        sizes = where(e.op("Less", {given, e.index(0)}), sizes, given);
    }
    return zeros(e, item.dtype, concat({length, sizes}, 0));
}

/// The list with the sizes of `rows` on all axes but the first.
Term fitted(const Term& list, const Term& rows, const Fact& item)
{
    Expander& e = list.expander();
    if (item.hasNumericShape())
        return list;
    return e.op("Expand", {list, concat({e.vector({1}), slice(shapeOf(rows), 0, 1)}, 0)});
}

/// The list with at least `length` items.
Term lengthened(const Term& list, const Term& length)
{
    Expander& e = list.expander();
    const Term missing = e.op("Max", {length - sizeOf(list, 0), e.vector({0})});
    return concat({list, zeros(e, list.dtype(), concat({missing, slice(shapeOf(list), 0, 1)}, 0))}, 0);
}

Term scattered(const Term& list, const Term& indices, const Term& rows, const Fact& item, bool mayGrow)
{
    Expander& e = list.expander();
    Term target = fitted(list, rows, item);
    if (mayGrow)
        target = lengthened(target, e.op("ReduceMax", {concat({indexVector(indices), e.vector({-1})}, 0)}) + 1);
    return e.op("ScatterND", {target, reshape(cast(indices, DType::Int64), Ints{-1, 1}), rows});
}

Term tensorResult(Expander& e, const Fact& item, const Dim& length)
{
    const std::string_view action = actionOf(e);
    Term first = e.input(0);
    if (action == "Reserve" || action == "Empty")
        return blank(e, item, first, action == "Empty" ? e.vector({0}) : indexVector(e.input(1)));
    if (action == "FromTensor" || action == "Stack")
        return first;
    if (action == "GetItem" || action == "Gather")
        return e.op("Gather", {first, e.input(1)});
    if (action == "Length")
        return cast(squeeze(sizeOf(first, 0), {0}), DType::Int32);
    if (action == "SetItem" && length == 1 && !mayGrow(e.node()))
        return unsqueeze(e.input(2), {0});
    if (action == "SetItem")
        return scattered(first, e.input(1), unsqueeze(e.input(2), {0}), item, mayGrow(e.node()));
    if (action == "PushBack") {
        const Term row = unsqueeze(e.input(1), {0});
        return concat({fitted(first, row, item), row}, 0);
    }
    if (action == "ScatterIntoExistingList")
        return scattered(first, e.input(2), e.input(1), item, true);
    if (action == "Scatter" || action == "ScatterV2") {
        const Term stated = e.has(3) ? e.op("Max", {indexVector(e.input(3)), e.vector({0})}) : e.vector({0});
        return scattered(blank(e, item, e.input(2), stated), e.input(1), first, item, true);
    }
    if (action == "Resize") {
        const Term wanted = indexVector(e.input(1));
        return e.op("Slice", {lengthened(first, wanted), e.vector({0}), wanted});
    }
    if (action == "ConcatLists" && item.hasNumericShape())
        return concat({first, e.input(1)}, 0);
    throw Unsupported(tr("%1 is not converted for a list that becomes one tensor", e.node().op));
}

/// Fails for an item that is not set, and tells inference the rank that such items hide.
Term checked(const Term& x, const Ints& sizes)
{
    return sizes.empty() ? x : reshape(x, sizes);
}

Term sequenceResult(Expander& e, const Fact& item, const Dim& length, bool appends)
{
    const std::string_view action = actionOf(e);
    const Term first = e.input(0);
    if (action == "Empty" || (action == "Reserve" && e.input(1).isConstant() && e.input(1).tensor().toInt() == 0))
        return e.op("SequenceEmpty", {}, {{"dtype", static_cast<int64_t>(item.dtype)}});
    if (action == "FromTensor")
        return e.op("SplitToSequence", {first}, {{"keepdims", 0}});
    if (action == "Reserve") {
        const Term unset = e.op("SplitToSequence", {zeros(e, item.dtype, indexVector(e.input(1)))}, {{"keepdims", 0}});
        // ONNX's checker would take the items to stay scalars through a loop, unless it has seen one of another rank.
        return e.op("SequenceErase", {e.op("SequenceInsert", {unset, e.constant(Tensor::zeros(item.dtype, {0}))})});
    }
    if (action == "Split")
        return e.op("SplitToSequence", {first, e.input(2)});
    if (action == "GetItem")
        return checked(e.op("SequenceAt", {first, e.input(1)}), sizesOf(item, 0));
    if (action == "Length")
        return cast(e.op("SequenceLength", {first}), DType::Int32);
    if (action == "Stack" || action == "Gather") {
        Ints sizes = sizesOf(item, 0);
        sizes.insert(sizes.begin(), 0);
        const Term all = checked(e.op("ConcatFromSequence", {first}, {{"axis", 0}, {"new_axis", 1}}), sizes);
        return action == "Stack" ? all : e.op("Gather", {all, e.input(1)});
    }
    const Dim index = action == "SetItem" ? tf::knownNumber(e.input(1).fact()) : Dim();
    if (action == "PushBack" || (action == "SetItem" && (appends || (mayGrow(e.node()) && index == length))))
        return e.op("SequenceInsert", {first, e.input(e.inputCount() - 1)});
    if (action == "SetItem" && (!mayGrow(e.node()) || (length - index - 1).isNonNegative()))
        return e.op("SequenceInsert", {e.op("SequenceErase", {first, e.input(1)}), e.input(2), e.input(1)});
    throw Unsupported(tr("%1 is not converted like this for a list whose items may differ in shape", e.node().op));
}

} // namespace

void expandOnTensor(Expander& e, const Fact& item, const Dim& length)
{
    const std::string_view action = actionOf(e);
    const Term list = e.input(0);
    if (action == "PopBack") {
        e.setOutputs({slice(list, 0, 0, -1), e.op("Gather", {list, e.index(-1)})});
    } else if (action == "Concat" || action == "ConcatV2") {
        const Term rows = sizeOf(list, 0) * sizeOf(list, 1);
        e.setOutputs({reshape(list, concat({rows, slice(shapeOf(list), 0, 2)}, 0)),
                      e.op("Expand", {sizeOf(list, 1), sizeOf(list, 0)})});
    } else {
        e.setOutput(0, tensorResult(e, item, length));
    }
}

void expandOnSequence(Expander& e, const Fact& item, const Dim& length, bool appends)
{
    const std::string_view action = actionOf(e);
    const Term list = e.input(0);
    if (action == "PopBack") {
        e.setOutputs(
            {e.op("SequenceErase", {list}), checked(e.op("SequenceAt", {list, e.index(-1)}), sizesOf(item, 0))});
    } else if (action == "Concat" || action == "ConcatV2") {
        if (e.wants(1))
            throw Unsupported(tr("the lengths of items that differ in shape are not converted"));
        Ints sizes = sizesOf(item, 0);
        if (sizes.empty())
            throw Invalid(tr("a scalar has no rows"));
        sizes.front() = 0;
        // ONNX cannot join no tensors at all.
        const bool mayBeEmpty = !(length - 1).isNonNegative() && std::ranges::count(sizes, 0) == 1;
        const Term parts =
            mayBeEmpty ? e.op("SequenceInsert", {list, e.constant(Tensor::zeros(item.dtype, sizes))}) : list;
        e.setOutput(0, checked(e.op("ConcatFromSequence", {parts}, {{"axis", 0}}), sizes));
    } else {
        e.setOutput(0, sequenceResult(e, item, length, appends));
    }
}

} // namespace opscope
