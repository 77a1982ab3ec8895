#pragma once

// Steps for expansions that compute positions, and read or write what lies there.

#include "core/dialects/onnx/ops/nn/terms.h"
#include "core/dialects/tensorflow/ops/terms.h"

namespace opscope::tf {

/// An index vector of length one, as sizeOf() gives, or any other single number, as a scalar.
Term asScalar(const Term& x);
/// A single integer of any type as an int64 vector of length one.
Term asSize(const Term& x);
Term asFloat(const Term& x);
/// A positive height and width as an index vector.
Term heightAndWidth(const Term& size, const char* role);
Term flatten(const Term& x);
/// `value` repeated to the sizes in `shape`.
Term filled(const Term& value, const Term& shape);
/// The sizes of the axes from `first` on.
Term sizesFrom(const Term& x, int64_t first);
/// The sizes of the axes before `end`.
Term sizesBefore(const Term& x, int64_t end);
/// The product of a vector of sizes, as a vector of length one.
Term volumeOf(const Term& sizes);
/// `x` with its first `count` axes made one.
Term mergeLeadingAxes(const Term& x, int64_t count);
/// `x` with axes of size one at its end, up to `rank`.
Term padToRank(const Term& x, int64_t rank);
Term movedAxis(const Term& x, int64_t from, int64_t to);

Term take(const Term& x, const Term& indices, int64_t axis = 0);
/// The first `count` positions of an axis; `count` is a vector of length one.
Term takeFirst(const Term& x, const Term& count, int64_t axis = 0);
/// Applies one of ONNX's Reduce ops.
Term reduceOver(const char* op, const Term& x, const Ints& axes, bool keepsAxes = false);
Term clamp(const Term& x, const Term& lowest, const Term& highest);
/// Whether 0 <= x < size.
Term isWithin(const Term& x, const Term& size);
/// Throws Invalid if an index is known to be negative, or not below `size`, which broadcasts against `indices`.
void requireWithin(const Term& indices, const Term& size, const char* role);
/// Throws Invalid if `x` is known not to have the sizes in `shape`.
void requireShapeOf(const Term& x, const Term& shape, const char* role);
/// One more than the largest entry of an index vector, or 0 if it is empty.
Term countToReach(const Term& indices);
/// How often each number below `count` is in an index vector, which must hold no others.
Term occurrences(const Term& indices, const Term& count);
/// For each of `count` values of a ragged tensor, the row that it belongs to.
Term rowsOfSplits(const Term& splits, const Term& count);

/// For each of `sizes`, the product of those after it.
Term stridesFor(const Term& sizes);
/// The row-major offsets of the coordinates along the last axis of `coordinates`.
Term offsetsOf(const Term& coordinates, const Term& sizes);
/// The reverse of offsetsOf().
Term coordinatesOf(const Term& offsets, const Term& sizes);

/// `target` with row i of `updates` combined into its row `rows[i]`, one after the other. `reduction` is as in
/// ScatterElements; ONNX Runtime's ScatterND loses updates to one place when it uses several threads.
Term combineRows(const Term& target, const Term& rows, const Term& updates, const char* reduction);

/// A zero or an empty string of the type of `x`.
Term zeroLike(const Term& x);
/// The least or greatest finite number of a type.
Term extremeNumber(Expander& e, DType dtype, bool greatest);

} // namespace opscope::tf
