"""Records the cases of TensorFlow's ops that rearrange, scatter, segment and search."""

from math import inf, nan
from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float16, float32, int32, int64, uint8
from tensorflow import raw_ops as ops
from tensorflow.compiler.tf2xla.python import xla
from tf_recording import Fixture, Open, allow_removed_ops, counting, normal, raw

cases = Fixture("indexing")
CLOSE = (1e-5, 1e-6)
CUBE = counting(2, 3, 4)


def rearranging() -> None:
    def reversals(x: Any, axes: Any) -> list[Any]:
        return [tf.reverse(x, axes), tf.reverse(x, int32([])), ops.Reverse(tensor=x, dims=[False, True, True])]

    cases.add("reversals", reversals, Open(CUBE), int32([-1, 0]))
    cases.add("reversals of nothing", reversals, CUBE[:, :0], int32([1]))
    cases.add(
        "ReverseSequence",
        lambda x, n: [tf.reverse_sequence(x, n, 2, 1), tf.reverse_sequence(x, n // 2, 0, 1)],
        Open(CUBE),
        int32([0, 4, 3]),
    )
    cases.add("Roll", lambda x, s: [tf.roll(x, s, [-1, 1, 2]), tf.roll(x[:0], 1, 0)], Open(CUBE), int64([-5, 7, 2]))

    def mirrored(x: Any, pads: Any) -> list[Any]:
        return [tf.pad(x, given, mode) for mode in ("REFLECT", "SYMMETRIC") for given in (pads, [[0, 0], [2, 1]])]

    cases.add("MirrorPad", mirrored, Open(counting(2, 3)), int32([[1, 0], [2, 2]]))
    cases.add("MirrorPad too far", mirrored, Open(counting(2, 3)), int32([[2, 0], [0, 0]]), error="too short")
    cases.add("InvertPermutation", tf.math.invert_permutation, int32([2, 0, 3, 1]))
    cases.add("no permutation", tf.math.invert_permutation, int32([0, 0]), error="twice")
    cases.add(
        "data formats",
        lambda x: [
            ops.DataFormatDimMap(x=x),
            ops.DataFormatVecPermute(x=x),
            ops.DataFormatVecPermute(x=x[:2], src_format="NHWC", dst_format="NCWH"),
        ],
        int32([3, -3, 2, 0]),
    )


def diagonals() -> None:
    def plain(x: Any) -> list[Any]:
        main = ops.MatrixDiagPart(input=x)
        square = ops.Diag(diagonal=x[0, :2, :2])
        return [
            main,
            ops.MatrixDiag(diagonal=main),
            ops.MatrixSetDiag(input=x, diagonal=-main),
            square,
            ops.DiagPart(input=square),
        ]

    cube = int32(CUBE)
    cases.add("main diagonals", plain, Open(cube))
    cases.add("a computed diagonal", lambda x, k: tf.linalg.diag(x, k=k), Open(cube[0]), int32(-2))
    for k in (1, [-2, 1]):
        for align in ("", "RIGHT_LEFT", "LEFT_RIGHT"):

            def banded(x: Any, k: Any = k, align: str = align) -> list[Any]:
                version, more = ("V3", {"align": align}) if align else ("V2", {})
                band = getattr(ops, "MatrixDiagPart" + version)(input=x, k=k, padding_value=-1, **more)
                made = [
                    getattr(ops, "MatrixDiag" + version)(
                        diagonal=band, k=k, num_rows=rows, num_cols=columns, padding_value=-2, **more
                    )
                    for rows, columns in ((-1, -1), (3, 5), (-1, 5))
                ]
                return [band, made, getattr(ops, "MatrixSetDiag" + version)(input=-x, diagonal=band, k=k, **more)]

            cases.add(f"diagonals {k} {align}", banded, Open(cube[1:], [0] if k == 1 else []))
    cases.add(
        "MatrixBandPart",
        lambda x, n: [tf.linalg.band_part(x, *counts) for counts in ((-1, 0), (1, 2), (n, 1), (0, -n))],
        Open(cube),
        int32(-1),
    )


def scattering() -> None:
    cube, places = float32(CUBE), int32([[1, 2], [0, 0], [1, 2]])
    cases.add("GatherNd", lambda x, i: [tf.gather_nd(x, j) for j in (i, i[0], i[:, :0], i[:0])], Open(CUBE), places)
    cases.add("GatherNd out of range", tf.gather_nd, CUBE, int32([[0, -1]]), error="not in [0, 3)")

    def scattered(x: Any, i: Any, updates: Any) -> list[Any]:
        kinds = (ops.TensorScatterAdd, ops.TensorScatterSub, ops.TensorScatterMax, ops.TensorScatterMin)
        return [
            *(op(tensor=x, indices=i, updates=updates) for op in kinds),
            ops.TensorScatterUpdate(tensor=x, indices=i[:2], updates=updates[:2]),
            ops.ScatterNdNonAliasingAdd(input=x, indices=i, updates=updates),
            ops.ScatterNd(indices=i, updates=updates, shape=tf.shape(x)),
        ]

    cases.add("scatters", scattered, Open(cube), Open(places, [0]), Open(normal(3, 4) * 20), tolerance=CLOSE)
    cases.add("scatters of open depth", scattered, Open(cube), Open(places), Open(cube[1]), tolerance=CLOSE)
    cases.add("scatters of elements", scattered, int64([1, 2, 3]), int32([[2], [0], [2]]), int64([2**60 + 1, -4, 5]))
    cases.add("scatters out of range", scattered, cube, places + 1, normal(3, 4), error="not in [0, 2)")
    cases.add(
        "bad indices are ignored",
        lambda x, i: [
            ops.GatherNd(params=x, indices=i, bad_indices_policy="IGNORE"),
            ops.ScatterNd(indices=i, updates=x[0], shape=[2, 3, 4], bad_indices_policy="IGNORE"),
        ],
        cube,
        int32([[0, 3], [1, 1], [-1, 0]]),
    )
    cases.add(
        "TensorStridedSliceUpdate",
        lambda x, v: ops.TensorStridedSliceUpdate(
            input=x, begin=[1, 2], end=[2, 0], strides=[1, -2], value=v, shrink_axis_mask=1, end_mask=2
        ),
        Open(cube),
        normal(2, 4),
    )

    def there_and_back(x: Any, groups: Any) -> list[Any]:
        parts = tf.dynamic_partition(x, groups, 3)
        rows = tf.dynamic_partition(tf.reshape(tf.range(6), [2, 3]), groups, 3)
        return [parts, tf.dynamic_stitch(rows, parts), ops.ParallelDynamicStitch(indices=rows, data=parts)]

    cases.add("partitions", there_and_back, Open(cube), int32([[2, 0, 0], [2, 2, 0]]))
    cases.add("a later stitch wins", lambda x: tf.dynamic_stitch([[1, 0], 1], [x, x[0] * 2]), normal(2))
    cases.add(
        "UnravelIndex", lambda i, d: [tf.unravel_index(j, d) for j in (i, i[0])], int32([23, 0, 7]), int32([2, 3, 4])
    )


def segments() -> None:
    totals = ("Sum", "Prod", "Max", "Min")

    def ordered(x: Any, ids: Any) -> list[Any]:
        return [getattr(ops, "Segment" + total)(data=x, segment_ids=ids) for total in (*totals, "Mean")]

    def unordered(x: Any, ids: Any) -> list[Any]:
        return [getattr(ops, "UnsortedSegment" + total)(data=x, segment_ids=ids, num_segments=4) for total in totals]

    for dtype in (float32, int32):
        name, rows = np.dtype(dtype).name, dtype(normal(4, 2) * 9)
        cases.add(f"segments of {name}", ordered, Open(rows), Open(int32([1, 1, 1, 3])), tolerance=CLOSE)
        cases.add(f"unsorted segments of {name}", unordered, Open(rows), int64([2, -1, 0, 2]), tolerance=CLOSE)
    cases.add("unsorted segments of float16", unordered, float16([[1, 2], [3, 4]]), int32([[0, 2], [2, 0]]))
    cases.add("segments of nothing", ordered, Open(normal(0, 2)), Open(int32([])))
    cases.add("segments out of order", ordered, normal(2), int32([1, 0]), error="ascending")
    cases.add("too few segments", unordered, normal(2), int32([4, 0]), error="out of range")
    cases.add(
        "counted segments, XLA",
        lambda x, ids: [getattr(ops, f"Segment{total}V2")(data=x, segment_ids=ids, num_segments=3) for total in totals],
        int32([5, -2, 7]),
        int32([0, 2, 2]),
    )

    def sparse(x: Any, indices: Any, ids: Any) -> list[Any]:
        common = {"data": x, "indices": indices, "segment_ids": ids}
        return [
            getattr(ops, f"SparseSegment{total}{suffix}")(**common, **more)
            for total in ("Sum", "Mean", "SqrtN")
            for suffix, more in (("", {}), ("WithNumSegments", {"num_segments": 4}))
        ]

    cases.add("sparse segments", sparse, normal(3, 2), Open(int32([2, 0, 2])), Open(int32([0, 2, 2])), tolerance=CLOSE)

    def counts(x: Any, weights: Any) -> list[Any]:
        none, flat = tf.zeros([0]), tf.reshape(x, [-1])
        return [
            ops.Bincount(arr=x, size=3, weights=weights),
            ops.DenseBincount(input=flat, size=4, weights=none),
            ops.DenseBincount(input=x, size=3, weights=weights),
            ops.DenseBincount(input=x, size=3, weights=none, binary_output=True),
            ops.RaggedBincount(splits=[0, 0, 4, 4, 6], values=flat, size=3, weights=none),
        ]

    cases.add("counts", counts, Open(int32([[1, 1, 5], [0, 2, 1]])), normal(2, 3), tolerance=CLOSE)
    cases.add("histogram", lambda x: tf.histogram_fixed_width(x, [0.0, 5], 4), float32([-1, 0, 1.25, 2, 5, inf]))


def searching() -> None:
    scores = float32([[1, 5, 5, -inf, 2], [0, 0, 0, 0, 0]])

    def ranked(x: Any, k: Any) -> list[Any]:
        nth = [ops.NthElement(input=x, n=k, reverse=reverse) for reverse in (False, True)]
        return [ops.TopKV2(input=x, k=k), ops.TopKV2(input=x, k=0, index_type=tf.int64), nth]

    cases.add("ranks", ranked, Open(scores), int32(3))
    cases.add("ranks of bytes", ranked, uint8([3, 200, 3, 7]), int32(3))
    cases.add("too high a rank", ranked, Open(scores), int32(6), error="only 5")

    def first_version(x: Any) -> Any:
        allow_removed_ops()
        return raw("TopK", [x], k=2)

    cases.add("TopK", first_version, scores, like=lambda x: ops.TopKV2(input=x, k=2))
    cases.add(
        "InTopK",
        lambda x, t: [ops.InTopK(predictions=x, targets=t, k=1), ops.InTopKV2(predictions=x, targets=t, k=2)],
        float32([[1, 3, 3], [1, 2, 3], [nan, 2, 1], [1, 2, 3]]),
        int32([2, 1, 1, 3]),
    )
    for x in (int32([4, -1, 4, 7, -1]), float32([nan, 0, -0.0, nan, 2]), np.array(["b", "", "b"], object), int64([])):
        cases.add(
            f"Unique of {x.dtype}", lambda x: [ops.Unique(x=x), ops.UniqueWithCounts(x=x, out_idx=tf.int64)], Open(x)
        )
    for dtype in (int32, float32):
        cases.add(
            f"unique slices of {np.dtype(dtype)}",
            lambda x: [ops.UniqueV2(x=x, axis=[0]), ops.UniqueWithCountsV2(x=x, axis=[-1])],
            dtype([[2, 1, 2], [0, 0, 0], [2, 1, 2]]),
        )
    cases.add("Where", lambda x: [tf.where(y) for y in (x, x > 1, x[0], x[:0])], Open(float32([[nan, 0], [2, -1]])))
    cases.add("ListDiff", lambda x, y: ops.ListDiff(x=x, y=y), Open(int32([1, 2, 3, 1, 5])), int32([3, 2, 9]))
    cases.add(
        "OneHot",
        lambda i, depth: [tf.one_hot(i, depth), tf.one_hot(i, 2, 5, -1, axis=1), tf.one_hot(i, 3, True, False, axis=0)],
        Open(int32([[0, -1], [2, 7]])),
        int32(3),
    )
    cases.add(
        "Bucketize", lambda x: ops.Bucketize(input=x, boundaries=[0, 2, 2, 5]), float32([[-1, 0, 2], [3, 9, nan]])
    )

    def bounds(rows: Any, values: Any) -> list[Any]:
        return [tf.searchsorted(rows, values, side) for side in ("left", "right")]

    rows, values = float32([[1, 2, 2, 4, 8], [0, 0, 0, 1, 1]]), float32([[2, 9, 0], [0, 1, 0.5]])
    cases.add("bounds", bounds, rows, values)
    cases.add("bounds, open", bounds, Open(rows), values)


def blocks() -> None:
    def moved(x: Any, corners: Any) -> list[Any]:
        return [
            (xla.dynamic_slice(x, corner, [2, 1]), xla.dynamic_update_slice(x, -x[:2, :2], corner))
            for corner in tf.unstack(corners)
        ]

    cases.add("blocks by XLA", moved, Open(counting(3, 4, dtype=np.float32) + 1), np.int32([[1, 1], [-2, 9]]))


if __name__ == "__main__":
    for family in (rearranging, diagonals, scattering, segments, searching, blocks):
        family()
    cases.write()
