#pragma once

// What TensorFlow's lists and arrays share. Both are a Data::list, whose items that are not set read as zeros.

#include "core/ops/context.h"

namespace opscope::tf {

/// As in ListBounds.
using PartialShape = std::optional<Shape>;

/// A longer list is refused, since each item takes memory although it is not set.
inline constexpr int64_t mostListItems = int64_t{1} << 24;

/// From the shape that an input holds, where the scalar -1 says nothing.
PartialShape partialShape(const Tensor& sizes);
/// From a shape attribute, which may be left out.
PartialShape partialShape(const OpContext& c, std::string_view attribute);
/// What holds if both do; throws Invalid if they differ.
PartialShape mergeShapes(const PartialShape& a, const PartialShape& b);

/// Throws unless a list can have this many items.
size_t checkedLength(int64_t length);
/// Throws Invalid unless the list has this index.
size_t checkedIndex(const Data& list, int64_t index);
/// Throws Invalid unless `dtype` is that of the list.
void requireItemType(const Data& list, DType dtype);
/// Sets an item, after checking its type and shape. Past the end, it throws Invalid unless the list `mayGrow`.
Data withCheckedItem(const Data& list, int64_t index, const Data& item, bool mayGrow);

std::vector<Data> rowsOf(const Tensor& whole);
/// Consecutive parts of the first axis.
std::vector<Data> partsOf(const Tensor& whole, const Ints& lengths);
/// Zeros for an item that is not set; throws Invalid if the shape is not known.
Tensor blankItem(DType dtype, const PartialShape& shape);
/// The items along a new first axis. `shape` is what is known of each besides.
Tensor stackItems(const std::vector<Data>& items, DType dtype, PartialShape shape);
/// Gives a concat op its two outputs: the items joined along their first axis, and the length of each. `lengths` are
/// for those that are not set.
void setConcatOutputs(KernelContext& c, const std::vector<Data>& items, DType dtype, PartialShape rowShape,
                      const Ints& lengths);

// Before a run. `list` is the fact of a list or of an array's flow.

/// What an input that holds a shape says of an item.
std::optional<Dims> statedDims(const Fact& sizes);
/// The value of a scalar input, as far as it is known.
Dim knownNumber(const Fact& scalar);
/// The length of a tensor's first axis, as far as it is known.
Dim knownRows(const Fact& whole);
/// One position of the first axis; with `keepsAxis`, any part of it.
Fact rowFact(const Fact& whole, bool keepsAxis = false);
Fact blankFact(Fact list, DType dtype, std::optional<Dims> itemDims, const Dim& length);
/// The list after an item like this was set.
Fact withItemFact(const Fact& list, const Fact& item, const Dim& length);
/// An item that is read from it.
Fact itemFact(const Fact& list, DType dtype, std::optional<Dims> stated = std::nullopt);
/// Sets the outputs of a concat op on such items.
void setConcatFacts(ShapeContext& c, const Fact& item);

} // namespace opscope::tf
