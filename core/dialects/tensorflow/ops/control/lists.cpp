// TensorFlow 2's lists. Each op makes a new list, so that none has an effect. They are Native, so that a list of
// constants is not folded, and its ops stay for lower-lists to convert together.

#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/dialects/tensorflow/ops/control/list_items.h"
#include "core/dialects/tensorflow/ops/families.h"

#include <algorithm>

namespace opscope::tf {
namespace {

DType itemType(const OpContext& c)
{
    return c.attribute("element_dtype").toType();
}

/// The list that is the first input.
const Data& listOf(const KernelContext& c)
{
    requireItemType(c.data(0), c.hasAttribute("element_dtype") ? itemType(c) : c.data(0).dtype());
    return c.data(0);
}

Fact listFact(const ShapeContext& c)
{
    return c.input(0).kind == DataKind::Sequence ? c.input(0) : Fact{.kind = DataKind::Sequence};
}

/// `shapeInput` is the position of the input "element_shape", here and below.
Fact newFact(const ShapeContext& c, size_t shapeInput, const Dim& length)
{
    return blankFact({.kind = DataKind::Sequence}, itemType(c), statedDims(c.input(shapeInput)), length);
}

Data newList(const KernelContext& c, size_t shapeInput, int64_t length, int64_t capacity = -1)
{
    return Data::list(itemType(c), {}, {partialShape(c.input(shapeInput)), capacity})
        .withItemCount(checkedLength(length));
}

Fact readFact(const ShapeContext& c, size_t shapeInput)
{
    return itemFact(c.input(0), itemType(c), statedDims(c.input(shapeInput)));
}

PartialShape readShape(const KernelContext& c, size_t shapeInput)
{
    return mergeShapes(listOf(c).bounds().itemShape, partialShape(c.input(shapeInput)));
}

/// A new list of the parts of the first input.
void setListOfParts(KernelContext& c, std::vector<Data> parts)
{
    const PartialShape shape = partialShape(c.input(1));
    for (const Data& part : parts)
        mergeShapes(shape, part.tensor().shape());
    c.setOutput(0, Data::list(c.input(0).dtype(), std::move(parts), {shape}));
}

void pushKernel(KernelContext& c)
{
    const auto length = static_cast<int64_t>(listOf(c).itemCount());
    if (length == listOf(c).bounds().capacity)
        throw Invalid(tr("the list is full, with %1 items", length));
    c.setOutput(0, withCheckedItem(listOf(c), length, c.data(1), true));
}

void popRule(ShapeContext& c)
{
    Fact rest = listFact(c).withoutContents();
    rest.length = rest.length - 1;
    c.setOutputs({rest, readFact(c, 1)});
}

void popKernel(KernelContext& c)
{
    const Data& list = listOf(c);
    if (list.itemCount() == 0)
        throw Invalid(tr("the list is empty"));
    const Data& last = list.item(list.itemCount() - 1);
    c.setOutputs({list.withItemCount(list.itemCount() - 1), last ? last : blankItem(list.dtype(), readShape(c, 1))});
}

void getKernel(KernelContext& c)
{
    const Data& list = listOf(c);
    if (const Data& item = list.item(checkedIndex(list, c.input(1).toInt())))
        return c.setOutput(0, item);
    PartialShape shape = readShape(c, 2);
    if (!shape || std::ranges::count(*shape, -1) > 0) {
        for (const Data& other : list.items())
            shape = other.isTensor() ? mergeShapes(shape, other.tensor().shape()) : shape;
    }
    c.setOutput(0, blankItem(list.dtype(), shape));
}

bool setMayGrow(const OpContext& c)
{
    return c.flag("resize_if_index_out_of_bounds");
}

Dim lengthAfterSet(const ShapeContext& c)
{
    const Dim& length = c.input(0).length;
    const Dim needed = setMayGrow(c) ? knownNumber(c.input(1)) + 1 : length;
    return !setMayGrow(c) || (length - needed).isNonNegative() ? length
           : (needed - length).isNonNegative()                 ? needed
                                                               : Dim();
}

void stackRule(ShapeContext& c)
{
    const int64_t stated = c.integer("num_elements");
    c.setOutput(0, stackedFact(readFact(c, 1), stated >= 0 ? stated : c.input(0).length, 0));
}

void stackKernel(KernelContext& c)
{
    const Data& list = listOf(c);
    if (const int64_t stated = c.integer("num_elements"); stated >= 0 && stated != std::ssize(list.items()))
        throw Invalid(tr("the list must have %1 items, but has %2", stated, list.itemCount()));
    c.setOutput(0, stackItems(list.items(), list.dtype(), readShape(c, 1)));
}

void gatherKernel(KernelContext& c)
{
    const Data& list = listOf(c);
    std::vector<Data> picked;
    for (const int64_t index : c.input(1).toInts())
        picked.push_back(list.item(checkedIndex(list, index)));
    c.setOutput(0, stackItems(picked, list.dtype(), readShape(c, 2)));
}

Data scattered(Data list, const Tensor& rows, const Tensor& indices, bool mayGrow)
{
    const std::vector<Data> items = rowsOf(rows);
    if (indices.rank() != 1 || indices.size() != std::ssize(items))
        throw Invalid(tr("there are %1 rows, but the indices are %2", items.size(), indices));
    for (int64_t i = 0; i < indices.size(); ++i)
        list = withCheckedItem(list, indices.intAt(i), items[i], mayGrow);
    return list;
}

void scatterRule(ShapeContext& c)
{
    c.setOutput(0, withItemFact(newFact(c, 2, {}), rowFact(c.input(0)), c.has(3) ? knownNumber(c.input(3)) : Dim()));
}

void scatterKernel(KernelContext& c)
{
    const int64_t length = c.has(3) ? c.input(3).toInt() : -1;
    c.setOutput(0, scattered(newList(c, 2, length == -1 ? 0 : length), c.input(0), c.input(1), length == -1));
}

void concatKernel(KernelContext& c)
{
    const Data& list = listOf(c);
    const PartialShape shape =
        c.has(1) ? readShape(c, 1) : mergeShapes(list.bounds().itemShape, partialShape(c, "element_shape"));
    if (shape && shape->empty())
        throw Invalid(tr("a scalar has no rows"));
    Ints lengths = c.has(2) ? c.input(2).toInts() : Ints();
    if (shape && shape->front() >= 0)
        lengths.assign(list.itemCount(), shape->front());
    const PartialShape rowShape = shape ? PartialShape(Shape(shape->begin() + 1, shape->end())) : std::nullopt;
    setConcatOutputs(c, list.items(), list.dtype(), rowShape, lengths);
}

void joinKernel(KernelContext& c)
{
    requireItemType(c.data(1), listOf(c).dtype());
    std::vector<Data> items = listOf(c).items();
    std::ranges::copy(c.data(1).items(), std::back_inserter(items));
    checkedLength(std::ssize(items));
    const PartialShape shape = mergeShapes(listOf(c).bounds().itemShape, c.data(1).bounds().itemShape);
    c.setOutput(0, Data::list(itemType(c), std::move(items), {shape}));
}

void itemShapeKernel(KernelContext& c)
{
    const PartialShape& shape = listOf(c).bounds().itemShape;
    const DType dtype = c.attribute("shape_type").toType();
    c.setOutput(0, shape ? Tensor::fromInts(dtype, {std::ssize(*shape)}, *shape) : Tensor::fromInts(dtype, {}, {-1}));
}

OpTable::Entry define(OpTable& table, const char* name, const std::string& summary)
{
    return table.op(name).summary(summary).traits({Trait::Native});
}

void defineMakers(OpTable& table)
{
    define(table, "EmptyTensorList", tr("A list without items."))
        .rule([](ShapeContext& c) { c.setOutput(0, newFact(c, 0, 0)); })
        .kernel([](KernelContext& c) { c.setOutput(0, newList(c, 0, 0, c.input(1).toInt())); });
    define(table, "TensorListReserve", tr("A list of items that are not set yet."))
        .rule([](ShapeContext& c) { c.setOutput(0, newFact(c, 0, knownNumber(c.input(1)))); })
        .kernel([](KernelContext& c) { c.setOutput(0, newList(c, 0, c.input(1).toInt())); });
    define(table, "TensorListFromTensor", tr("The list of a tensor's rows."))
        .rule([](ShapeContext& c) {
            c.setOutput(0, withItemFact(newFact(c, 1, {}), rowFact(c.input(0)), knownRows(c.input(0))));
        })
        .kernel([](KernelContext& c) { setListOfParts(c, rowsOf(c.input(0))); });
    define(table, "TensorListSplit", tr("The list of the parts of a tensor's first axis."))
        .rule([](ShapeContext& c) {
            c.setOutput(0, withItemFact(newFact(c, 1, {}), rowFact(c.input(0), true), knownRows(c.input(2))));
        })
        .kernel([](KernelContext& c) { setListOfParts(c, partsOf(c.input(0), c.input(2).toInts())); });
    for (const char* name : {"TensorListScatter", "TensorListScatterV2"})
        define(table, name, tr("A list with a tensor's rows at these indices."))
            .rule(scatterRule)
            .kernel(scatterKernel);
}

void defineChanges(OpTable& table)
{
    define(table, "TensorListSetItem", tr("The list with one item replaced."))
        .rule([](ShapeContext& c) { c.setOutput(0, withItemFact(listFact(c), c.input(2), lengthAfterSet(c))); })
        .kernel([](KernelContext& c) {
            c.setOutput(0, withCheckedItem(listOf(c), c.input(1).toInt(), c.data(2), setMayGrow(c)));
        });
    define(table, "TensorListPushBack", tr("The list with one more item."))
        .rule([](ShapeContext& c) { c.setOutput(0, withItemFact(listFact(c), c.input(1), c.input(0).length + 1)); })
        .kernel(pushKernel);
    define(table, "TensorListPopBack", tr("The list without its last item, and that item."))
        .rule(popRule)
        .kernel(popKernel);
    define(table, "TensorListScatterIntoExistingList", tr("The list with a tensor's rows at these indices."))
        .rule([](ShapeContext& c) { c.setOutput(0, withItemFact(listFact(c), rowFact(c.input(1)), {})); })
        .kernel([](KernelContext& c) { c.setOutput(0, scattered(listOf(c), c.input(1), c.input(2), true)); });
    define(table, "TensorListResize", tr("The list cut short, or with more items that are not set."))
        .rule([](ShapeContext& c) {
            Fact resized = listFact(c).withoutContents();
            resized.length = knownNumber(c.input(1));
            c.setOutput(0, resized);
        })
        .kernel([](KernelContext& c) { c.setOutput(0, listOf(c).withItemCount(checkedLength(c.input(1).toInt()))); });
    define(table, "TensorListConcatLists", tr("One list after another."))
        .rule([](ShapeContext& c) {
            c.setOutput(
                0, withItemFact(listFact(c), itemFact(c.input(1), itemType(c)), c.input(0).length + c.input(1).length));
        })
        .kernel(joinKernel);
}

void defineReads(OpTable& table)
{
    define(table, "TensorListGetItem", tr("One item of a list."))
        .rule([](ShapeContext& c) { c.setOutput(0, readFact(c, 2)); })
        .kernel(getKernel);
    define(table, "TensorListStack", tr("A list's items along a new first axis.")).rule(stackRule).kernel(stackKernel);
    define(table, "TensorListGather", tr("The items at these indices, along a new first axis."))
        .rule([](ShapeContext& c) { c.setOutput(0, stackedFact(readFact(c, 2), knownRows(c.input(1)), 0)); })
        .kernel(gatherKernel);
    for (const char* name : {"TensorListConcat", "TensorListConcatV2"}) {
        define(table, name, tr("A list's items joined along their first axis, and the length of each."))
            .rule([](ShapeContext& c) {
                setConcatFacts(c, c.has(1) ? readFact(c, 1) : itemFact(c.input(0), itemType(c)));
            })
            .kernel(concatKernel);
    }
    define(table, "TensorListLength", tr("The number of a list's items."))
        .rule([](ShapeContext& c) { c.setOutput(0, Fact::withElements(DType::Int32, {}, {c.input(0).length})); })
        .kernel([](KernelContext& c) { c.setOutput(0, Tensor::scalar(static_cast<int32_t>(listOf(c).itemCount()))); });
    define(table, "TensorListElementShape", tr("The shape that a list's items were declared to have."))
        .rule([](ShapeContext&) {})
        .kernel(itemShapeKernel);
}

} // namespace

void defineLists(OpTable& table)
{
    table.category(Category::Data);
    defineMakers(table);
    defineChanges(table);
    defineReads(table);
}

} // namespace opscope::tf
