#pragma once

// For rules: following the contents of small integer tensors, such as shapes, through an op; see Fact::elements.
// Nothing here does any work on constants, which inference folds and a run computes.

#include "core/ops/context.h"

namespace opscope {

/// Whether something is known of the inputs' contents, though not everything, and they and the result are small.
bool tracksElements(const ShapeContext& c, const Dims& resultShape);

/// Says what output 0 holds. A number that the type cannot hold becomes unknown, and so does a symbol in any type but
/// int32 and int64: those two are assumed to hold every size.
void setElements(ShapeContext& c, DType dtype, const Dims& shape, Dims elements);

/// Sets the shape of an output that consists of elements of input 0, and follows those through `move`, which rearranges
/// a tensor as the kernel would.
void setMoved(ShapeContext& c, size_t output, const Dims& shape, const std::function<Tensor(const Tensor&)>& move);

/// Makes output 0 the same elements as input 0 under another shape, whether they are a value or symbols. An op whose
/// rule ends with this needs no kernel.
void setReshaped(ShapeContext& c, const Dims& shape);

/// Gives one element of a result from the matching element of each input.
using ElementRule = Dim (*)(const Dims& operands);

/// The rule of an elementwise op. The result has type `dtype` or, if that is Unknown, the type of the last input.
ShapeRule elementwiseRule(ElementRule rule, DType dtype = DType::Unknown);

/// The tensor 0, 1, 2, ... of this shape. Rearranged, it tells where each element of a result comes from.
Tensor positionsIn(const Shape& shape, int64_t first = 0);
/// The elements at `positions`.
Dims pickElements(const Dims& elements, const Tensor& positions);

} // namespace opscope
