"""Records the cases of TensorFlow's linear algebra, special functions, and sparse and ragged tensors."""

from math import inf, nan
from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, float64, int32, int64
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, counting, normal

cases = Fixture("algebra")
CLOSE = (1e-4, 1e-5)
NO_COUNTERPART = "no counterpart"


def matrices() -> None:
    def solved(a: Any, b: Any) -> list[Any]:
        return [
            [ops.MatrixInverse(input=a, adjoint=adjoint) for adjoint in (False, True)],
            ops.MatrixSolve(matrix=a, rhs=b, adjoint=True),
            [ops.MatrixTriangularSolve(matrix=a, rhs=b[0], lower=lower, adjoint=not lower) for lower in (False, True)],
            ops.LogMatrixDeterminant(input=a),
        ]

    def factors(a: Any) -> list[Any]:
        square = tf.matmul(a, a, transpose_a=True)
        # The vectors are compared without their signs.
        vectors = [
            ops.Svd(input=a)[1:],
            ops.Svd(input=a, full_matrices=True)[1:],
            ops.SelfAdjointEigV2(input=square)[1],
        ]
        return [
            [ops.Qr(input=a, full_matrices=full) for full in (False, True)],
            ops.Cholesky(input=square),
            # Where there is no root, TensorFlow leaves above the diagonal whatever its buffer held.
            tf.linalg.band_part(ops.Cholesky(input=-square), -1, 0),
            ops.Svd(input=a, compute_uv=False)[0],
            ops.SelfAdjointEigV2(input=square, compute_v=False)[0],
            tf.nest.map_structure(tf.abs, vectors),
        ]

    square = normal(2, 3, 3) + float32(np.eye(3) * 2)
    cases.add("systems", solved, Open(square), normal(2, 3, 1), tolerance=CLOSE, declined=NO_COUNTERPART)
    cases.add("a singular matrix", tf.linalg.inv, float32([[1, 2], [2, 4]]), error="not invertible")
    cases.add("factors", factors, normal(1, 3, 2, dtype=float64), tolerance=(1e-10, 1e-12), declined=NO_COUNTERPART)
    cases.add("MatrixDeterminant", tf.linalg.det, square, tolerance=CLOSE)


def special_functions() -> None:
    def applied(x: Any) -> list[Any]:
        return [
            [op(x=x) for op in (ops.Lgamma, ops.Digamma, ops.Ndtri, ops.Erfinv, ops.BesselI0e, ops.BesselI1e)],
            [op(a=tf.abs(x[1:5, None]), x=x[:-1]) for op in (ops.Igamma, ops.Igammac)],
        ]

    x = float32([0, 0.25, -0.6, 1, 7.5, inf, nan])
    cases.add("special functions", applied, x, tolerance=CLOSE, declined=NO_COUNTERPART)
    cases.add("NextAfter", lambda x: ops.NextAfter(x1=x[1:], x2=2.0), x, tolerance=(0, 0), declined=NO_COUNTERPART)


def sparse_tensors() -> None:
    indices, values, shape = int64([[3, 1], [0, 2], [3, 0], [2, 2]]), float32([1, 2, 3, 4]), int64([5, 3])

    def rearranged(i: Any, v: Any, s: Any) -> list[Any]:
        ordered = ops.SparseReorder(input_indices=i, input_values=v, input_shape=s)
        return [
            ordered,
            ops.SparseReshape(input_indices=i, input_shape=s, new_shape=[3, 1, -1]),
            ops.SparseFillEmptyRows(indices=i, values=v, dense_shape=s, default_value=-1),
            ops.SparseSlice(indices=i, values=v, shape=s, start=[1, 1], size=[3, 9]),
            ops.SparseConcat(indices=[ordered[0]] * 2, values=[ordered[1], -ordered[1]], shapes=[s, s], concat_dim=-1),
            ops.SparseToDense(sparse_indices=ordered[0], output_shape=s, sparse_values=ordered[1], default_value=9),
        ]

    def computed(i: Any, v: Any, s: Any, b: Any) -> list[Any]:
        a = {"a_indices": i, "a_values": v, "a_shape": s}
        x = {"input_indices": i, "input_values": v, "input_shape": s}
        return [
            ops.SparseTensorDenseMatMul(**a, b=b, adjoint_b=True),
            ops.SparseTensorDenseMatMul(**a, b=b, adjoint_a=True),
            ops.SparseTensorDenseAdd(**a, b=b),
            [
                ops.SparseReduceSum(**x, reduction_axes=axes, keep_dims=keep)
                for axes, keep in ((-1, False), ([0, 1], True))
            ],
        ]

    cases.add("sparse tensors", rearranged, Open(indices, [0]), Open(values), shape)
    cases.add("empty sparse tensors", rearranged, Open(indices[:0], [0]), Open(values[:0]), shape)
    cases.add("sparse arithmetic", computed, Open(indices, [0]), Open(values), shape, normal(5, 3), tolerance=CLOSE)

    def marks(places: Any) -> Any:
        return ops.SparseToDense(sparse_indices=places, output_shape=[4], sparse_values="x", default_value="")

    cases.add("SparseToDense of one value", marks, int32([1, 3]))
    cases.add("SparseToDense out of order", marks, int32([3, 1]), error="row-major order")

    def decoded(x: Any, lengths: Any) -> list[Any]:
        common = {"inputs": x, "sequence_length": lengths}
        return [ops.CTCGreedyDecoder(**common, merge_repeated=True), ops.CTCGreedyDecoder(**common, blank_index=0)]

    scores = float32(np.eye(3)[[[0, 1], [0, 1], [2, 0], [0, 2], [1, 1]]] + normal(5, 2, 3) / 9)
    cases.add("CTCGreedyDecoder", decoded, Open(scores), int32([5, 3]), tolerance=CLOSE)


def ragged_tensors() -> None:
    outer, inner, values = int64([0, 2, 2, 3]), int64([0, 1, 1, 4]), counting(4, 2, dtype=int32)

    def used(outer: Any, inner: Any, values: Any) -> list[Any]:
        nested = {"params_nested_splits": [outer, inner], "params_dense_values": values}
        dense = {"values": values, "default_value": [-1, -2]}
        by_splits = {"row_partition_tensors": [outer, inner], "row_partition_types": ["ROW_SPLITS"] * 2}
        by_rows = {
            "row_partition_tensors": [int64(4), int64([0, 2, 2, 2])],
            "row_partition_types": ["FIRST_DIM_SIZE", "VALUE_ROWIDS"],
        }
        return [
            ops.RaggedGather(**nested, indices=[2, 1, 0, 2], OUTPUT_RAGGED_RANK=2),
            ops.RaggedGather(**nested, indices=[[0], [2]], OUTPUT_RAGGED_RANK=3),
            ops.RaggedTensorToSparse(rt_nested_splits=[outer, inner], rt_dense_values=values),
            [
                ops.RaggedTensorToTensor(shape=shape, **dense, **by_splits)
                for shape in (-1, [4, -1, 2, 2], [1, 1, 4, -1])
            ],
            ops.RaggedTensorToTensor(shape=-1, **dense, **by_rows),
        ]

    cases.add("ragged tensors", used, Open(outer), Open(inner), Open(values, [0]))
    for dtype in (int32, float32):
        cases.add(
            f"RaggedRange of {np.dtype(dtype)}",
            lambda starts, deltas: ops.RaggedRange(starts=starts, limits=4, deltas=deltas),
            Open(dtype([0, 9, 9, 4])),
            dtype([1.5, -2, 1, 1]),
        )


if __name__ == "__main__":
    for family in (matrices, special_functions, sparse_tensors, ragged_tensors):
        family()
    cases.write()
