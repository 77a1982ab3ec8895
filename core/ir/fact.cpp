#include "core/ir/fact.h"

#include "core/base/error.h"

#include <algorithm>

namespace opscope {
namespace {

bool isCountable(DType dtype)
{
    return (isInteger(dtype) && dtype != DType::UInt64) || dtype == DType::Bool;
}

bool sameDim(const Dim& a, const Dim& b)
{
    return a == b || (a.isUnknown() && b.isUnknown());
}

bool sameDims(const std::optional<Dims>& a, const std::optional<Dims>& b)
{
    return a && b ? std::ranges::equal(*a, *b, sameDim) : a.has_value() == b.has_value();
}

std::optional<Dims> uniteDims(const std::optional<Dims>& a, const std::optional<Dims>& b)
{
    if (!a || !b || a->size() != b->size())
        return std::nullopt;
    Dims dims(a->size());
    for (size_t i = 0; i < dims.size(); ++i) {
        if ((*a)[i] == (*b)[i])
            dims[i] = (*a)[i];
    }
    return dims;
}

/// Compares without reading weights: large tensors count as the same only if they share their elements.
bool sameValue(const Data& a, const Data& b)
{
    if (a.isTensor() && b.isTensor() && a.tensor().size() > Fact::mostElements)
        return a.tensor().sharesElementsWith(b.tensor()) && a.tensor().shape() == b.tensor().shape();
    return identical(a, b);
}

std::shared_ptr<const Fact> itemFact(const Data& data)
{
    if (data.kind() == DataKind::Map)
        return std::make_shared<const Fact>(Fact::tensorOf(data.items()[1].dtype()));
    if (data.itemCount() == 0 || !data.item(0)) {
        const bool holdsTensors = data.dtype() != DType::Unknown && data.dtype() != DType::Variant;
        return holdsTensors ? std::make_shared<const Fact>(Fact::tensorOf(data.dtype())) : nullptr;
    }
    // Looking at every item would make a loop that appends to a sequence quadratic.
    const Fact first = Fact::of(data.item(0));
    if (data.itemCount() == 1)
        return std::make_shared<const Fact>(first.withoutContents());
    return std::make_shared<const Fact>(Fact{.kind = first.kind, .dtype = first.dtype});
}

} // namespace

Fact Fact::tensorOf(DType dtype, std::optional<Dims> shape)
{
    return {.kind = DataKind::Tensor, .dtype = dtype, .shape = std::move(shape)};
}

Fact Fact::withElements(DType dtype, const Shape& shape, Dims elements)
{
    Fact fact = tensorOf(dtype, toDims(shape));
    if (!isCountable(dtype))
        return fact;
    if (allNumbers(elements))
        return of(Tensor::fromInts(dtype, shape, toShape(elements)));
    if (std::ssize(elements) <= mostElements)
        fact.elements = std::move(elements);
    return fact;
}

Fact Fact::container(DataKind kind, const Fact& item)
{
    return {.kind = kind, .item = std::make_shared<const Fact>(item.withoutContents())};
}

Fact Fact::of(Data data)
{
    Fact fact{.kind = data.kind()};
    if (data.isTensor() || data.kind() == DataKind::Map)
        fact.dtype = data.dtype();
    if (data.isTensor())
        fact.shape = toDims(data.tensor().shape());
    else if (data.kind() == DataKind::Sequence || data.kind() == DataKind::Optional || data.kind() == DataKind::Map)
        fact.item = itemFact(data);
    if (data.kind() == DataKind::Sequence)
        fact.length = static_cast<int64_t>(data.itemCount());
    fact.value = std::move(data);
    return fact;
}

bool Fact::hasElements() const
{
    return elements || (value.isTensor() && isCountable(dtype) && value.tensor().size() <= mostElements);
}

DType Fact::type() const
{
    if (kind != DataKind::None && kind != DataKind::Tensor)
        throw Invalid(tr("expected a tensor, but got: %1", kind));
    if (dtype == DType::Unknown)
        throw NotKnown(tr("the element type of an input is not known before a run"));
    return dtype;
}

const Dims& Fact::dims() const
{
    if (kind != DataKind::None && kind != DataKind::Tensor)
        throw Invalid(tr("expected a tensor, but got: %1", kind));
    if (!shape)
        throw NotKnown(tr("the rank of an input is not known before a run"));
    return *shape;
}

const Dim& Fact::dim(int64_t axis) const
{
    return dims()[normalizeAxis(axis, rank())];
}

const Tensor& Fact::tensor() const
{
    if (!value)
        throw NotKnown(tr("an input that must be a constant is not known before a run"));
    return value.tensor();
}

Dims Fact::contents() const
{
    if (value)
        return toDims(value.tensor().toInts());
    if (elements)
        return *elements;
    const int64_t count = product(dims()).number();
    if (count > mostElements)
        throw NotKnown(tr("an input that must be a constant is not known before a run"));
    return Dims(static_cast<size_t>(count));
}

Fact Fact::withoutContents() const
{
    return {.kind = kind, .dtype = dtype, .shape = shape, .item = item, .length = length, .isBlank = isBlank};
}

Fact Fact::withSizes(const std::function<Dim(const Dim&)>& change) const
{
    Fact fact = *this;
    for (std::optional<Dims>* dims : {&fact.shape, &fact.elements}) {
        if (*dims)
            std::ranges::transform(**dims, (*dims)->begin(), change);
    }
    fact.length = change(length);
    if (item)
        fact.item = std::make_shared<const Fact>(item->withSizes(change));
    return fact;
}

bool contradicts(const Fact& a, const Fact& b)
{
    if (a.kind != DataKind::None && b.kind != DataKind::None && a.kind != b.kind)
        return true;
    if (a.dtype != DType::Unknown && b.dtype != DType::Unknown && a.dtype != b.dtype)
        return true;
    if (a.shape && b.shape &&
        !std::ranges::equal(*a.shape, *b.shape, [](const Dim& x, const Dim& y) { return !x.differsFrom(y); }))
        return true;
    return a.item && b.item && contradicts(*a.item, *b.item);
}

Fact refine(const Fact& a, const Fact& b)
{
    if (a.value || contradicts(a, b))
        return a;
    if (b.value)
        return b;
    Fact fact = a;
    if (fact.kind == DataKind::None)
        fact.kind = b.kind;
    if (fact.dtype == DType::Unknown)
        fact.dtype = b.dtype;
    if (!fact.elements)
        fact.elements = b.elements;
    if (a.shape && b.shape)
        std::ranges::transform(*a.shape, *b.shape, fact.shape->begin(), mergeDims);
    else if (b.shape)
        fact.shape = b.shape;
    if (b.item)
        fact.item = a.item ? std::make_shared<const Fact>(refine(*a.item, *b.item)) : b.item;
    if (fact.length.isUnknown())
        fact.length = b.length;
    return fact;
}

Fact unite(const Fact& a, const Fact& b)
{
    if (a.kind != b.kind)
        return {};
    if (a.value && sameValue(a.value, b.value))
        return a;
    Fact fact{.kind = a.kind, .dtype = a.dtype == b.dtype ? a.dtype : DType::Unknown};
    fact.shape = uniteDims(a.shape, b.shape);
    if (fact.hasNumericShape() && a.hasElements() && b.hasElements())
        fact.elements = uniteDims(a.contents(), b.contents());
    if (a.isBlank != b.isBlank)
        fact.item = a.isBlank ? b.item : a.item;
    else if (a.item && b.item)
        fact.item = std::make_shared<const Fact>(unite(*a.item, *b.item));
    if (a.length == b.length)
        fact.length = a.length;
    fact.isBlank = a.isBlank && b.isBlank;
    return fact;
}

bool sameFact(const Fact& a, const Fact& b)
{
    return a.kind == b.kind && a.dtype == b.dtype && sameDims(a.shape, b.shape) && sameDims(a.elements, b.elements) &&
           sameDim(a.length, b.length) && a.isBlank == b.isBlank && sameValue(a.value, b.value) &&
           (a.item && b.item ? sameFact(*a.item, *b.item) : a.item == b.item);
}

std::string typeText(const Fact& fact)
{
    const std::string item = fact.item ? typeText(*fact.item) : "?";
    switch (fact.kind) {
    case DataKind::Sequence: return "seq(" + item + ')';
    case DataKind::Optional: return "optional(" + item + ')';
    case DataKind::Map: return "map(" + toString(fact.dtype) + ", " + item + ')';
    case DataKind::Dead:
    case DataKind::Reference: return toString(fact.kind);
    default: return toString(fact.dtype);
    }
}

std::string toString(const Fact& fact)
{
    return fact.shape ? typeText(fact) + ' ' + toString(*fact.shape) : typeText(fact);
}

} // namespace opscope
