#include "core/dialects/tensorflow/ops/control/list_items.h"

#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope::tf {
namespace {

Dims openDims(const Shape& shape)
{
    Dims dims;
    for (const int64_t size : shape)
        dims.push_back(size < 0 ? Dim() : size);
    return dims;
}

void requireRows(const Tensor& whole)
{
    if (whole.rank() == 0)
        throw Invalid(tr("a scalar has no rows"));
}

} // namespace

PartialShape partialShape(const Tensor& sizes)
{
    if (sizes.rank() == 0 && sizes.toInt() == -1)
        return std::nullopt;
    Shape shape = sizes.toInts();
    if (sizes.rank() != 1 || std::ranges::any_of(shape, [](int64_t size) { return size < -1; }))
        throw Invalid(tr("%1 is not the shape of an item", elementsText(sizes, Fact::mostElements)));
    return shape;
}

PartialShape partialShape(const OpContext& c, std::string_view attribute)
{
    if (!c.hasAttribute(attribute) || !c.attribute(attribute).toFact().shape)
        return std::nullopt;
    Shape shape;
    for (const Dim& dim : c.attribute(attribute).toFact().dims())
        shape.push_back(dim.isNumber() ? dim.number() : -1);
    return shape;
}

PartialShape mergeShapes(const PartialShape& a, const PartialShape& b)
{
    if (!a || !b)
        return a ? a : b;
    if (!std::ranges::equal(*a, *b, [](int64_t x, int64_t y) { return x == y || x < 0 || y < 0; }))
        throw Invalid(tr("an item cannot have both the shape %1 and %2", openDims(*a), openDims(*b)));
    Shape merged(a->size());
    std::ranges::transform(*a, *b, merged.begin(), [](int64_t x, int64_t y) { return std::max(x, y); });
    return merged;
}

size_t checkedLength(int64_t length)
{
    if (length < 0)
        throw Invalid(tr("a list cannot have %1 items", length));
    if (length > mostListItems)
        throw LimitExceeded(tr("a list of %1 items is past the limit of %2", length, mostListItems));
    return static_cast<size_t>(length);
}

size_t checkedIndex(const Data& list, int64_t index)
{
    if (index < 0 || static_cast<size_t>(index) >= list.itemCount())
        throw Invalid(tr("the index %1 lies outside a list of %2 items", index, list.itemCount()));
    return static_cast<size_t>(index);
}

void requireItemType(const Data& list, DType dtype)
{
    if (list.kind() != DataKind::Sequence)
        throw Invalid(tr("expected a list, but got: %1", list.kind()));
    if (list.dtype() != dtype)
        throw Invalid(tr("the list holds %1, not %2", list.dtype(), dtype));
}

Data withCheckedItem(const Data& list, int64_t index, const Data& item, bool mayGrow)
{
    requireItemType(list, item.isTensor() ? item.dtype() : DType::Variant);
    if (item.isTensor())
        mergeShapes(list.bounds().itemShape, item.tensor().shape());
    return list.withItem(mayGrow && index >= 0 ? checkedLength(index + 1) - 1 : checkedIndex(list, index), item);
}

std::vector<Data> rowsOf(const Tensor& whole)
{
    requireRows(whole);
    std::vector<Data> rows(checkedLength(whole.dim(0)));
    for (size_t i = 0; i < rows.size(); ++i)
        rows[i] = unstack(whole, 0, static_cast<int64_t>(i));
    return rows;
}

std::vector<Data> partsOf(const Tensor& whole, const Ints& lengths)
{
    requireRows(whole);
    std::vector<Data> parts;
    int64_t begin = 0;
    for (const int64_t length : lengths) {
        if (length < 0 || length > whole.dim(0) - begin)
            break;
        parts.emplace_back(sliceTensor(whole, 0, begin, length));
        begin += length;
    }
    if (parts.size() != lengths.size() || begin != whole.dim(0))
        throw Invalid(tr("the sizes %1 do not add up to %2", lengths, whole.dim(0)));
    return parts;
}

Tensor blankItem(DType dtype, const PartialShape& shape)
{
    if (dtype == DType::Variant)
        throw Unsupported(tr("a list that is an item of another is read before it is set"));
    if (!shape || std::ranges::count(*shape, -1) > 0)
        throw Invalid(tr("no item is set from which the shape of the result could be told"));
    return Tensor::zeros(dtype, *shape);
}

Tensor stackItems(const std::vector<Data>& items, DType dtype, PartialShape shape)
{
    for (const Data& item : items) {
        if (item)
            shape = mergeShapes(shape, item.tensor().shape());
    }
    if (items.empty()) {
        Shape none = blankItem(dtype, shape).shape();
        none.insert(none.begin(), 0);
        return Tensor::zeros(dtype, none);
    }
    const Tensor zeros = std::ranges::all_of(items, &Data::isTensor) ? Tensor() : blankItem(dtype, shape);
    std::vector<Tensor> tensors;
    tensors.reserve(items.size());
    for (const Data& item : items)
        tensors.push_back(item ? item.tensor() : zeros);
    return stack(std::move(tensors), 0);
}

void setConcatOutputs(KernelContext& c, const std::vector<Data>& items, DType dtype, PartialShape rowShape,
                      const Ints& lengths)
{
    for (const Data& item : items) {
        if (!item)
            continue;
        requireRows(item.tensor());
        rowShape = mergeShapes(rowShape, Shape(item.tensor().shape().begin() + 1, item.tensor().shape().end()));
    }
    const auto zeros = [&](int64_t rows) {
        PartialShape shape = rowShape;
        if (shape)
            shape->insert(shape->begin(), std::max<int64_t>(rows, -1));
        return blankItem(dtype, shape);
    };
    std::vector<Tensor> parts;
    Ints rows;
    for (size_t i = 0; i < items.size(); ++i) {
        parts.push_back(items[i] ? items[i].tensor() : zeros(i < lengths.size() ? lengths[i] : -1));
        rows.push_back(parts.back().dim(0));
    }
    c.setOutput(0, parts.empty() ? zeros(0) : concatTensors(parts, 0));
    c.setOutput(1, Tensor::ints(rows));
}

std::optional<Dims> statedDims(const Fact& sizes)
{
    if (!sizes.hasNumericShape() || sizes.rank() != 1 || sizes.dim(0).number() > Fact::mostElements)
        return std::nullopt;
    Dims dims = sizes.contents();
    std::ranges::replace_if(dims, std::not_fn(&Dim::isNonNegative), Dim());
    return dims;
}

Dim knownNumber(const Fact& scalar)
{
    const Dims contents = scalar.hasElements() ? scalar.contents() : Dims();
    return contents.size() == 1 && contents.front().isNonNegative() ? contents.front() : Dim();
}

Dim knownRows(const Fact& whole)
{
    return whole.shape && !whole.shape->empty() ? whole.shape->front() : Dim();
}

Fact rowFact(const Fact& whole, bool keepsAxis)
{
    if (!whole.shape || whole.shape->empty())
        return Fact::tensorOf(whole.dtype);
    Dims dims(whole.shape->begin() + 1, whole.shape->end());
    if (keepsAxis)
        dims.insert(dims.begin(), Dim());
    return Fact::tensorOf(whole.dtype, std::move(dims));
}

Fact blankFact(Fact list, DType dtype, std::optional<Dims> itemDims, const Dim& length)
{
    list.item =
        std::make_shared<const Fact>(dtype == DType::Variant ? Fact() : Fact::tensorOf(dtype, std::move(itemDims)));
    list.length = length;
    list.isBlank = true;
    return list;
}

Fact withItemFact(const Fact& list, const Fact& item, const Dim& length)
{
    Fact changed = list.withoutContents();
    if (list.item) {
        const Fact added = item.withoutContents();
        changed.item =
            std::make_shared<const Fact>(list.isBlank ? refine(added, *list.item) : unite(*list.item, added));
    }
    changed.length = length;
    changed.isBlank = false;
    return changed;
}

Fact itemFact(const Fact& list, DType dtype, std::optional<Dims> stated)
{
    const Fact item = list.item ? *list.item : Fact();
    return dtype == DType::Variant ? item : refine(item, Fact::tensorOf(dtype, std::move(stated)));
}

void setConcatFacts(ShapeContext& c, const Fact& item)
{
    c.setOutput(0, rowFact(item, true));
    c.setShape(1, {Dim()});
}

} // namespace opscope::tf
