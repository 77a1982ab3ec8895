"""Records the cases of TensorFlow's ops that shape, slice and join tensors."""

from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, int32, int64
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, Unranked, counting, normal

cases = Fixture("tensor")
CUBE = counting(2, 3, 4, dtype=int32)


def sources() -> None:
    def identities(x: Any) -> list[Any]:
        same = [op(input=x) for op in (ops.Identity, ops.Snapshot, ops.StopGradient, ops.PreventGradient)]
        return [*same, ops.GuaranteeConst(input=x), ops.DeepCopy(x=x), ops.IdentityN(input=[x, tf.constant("text")])]

    cases.add("identities", identities, normal(2))
    cases.add(
        "debugging aids", lambda x: [ops.DebugIdentityV2(input=x), ops.Print(input=x, data=[x], first_n=0)], normal(2)
    )

    def checked(x: Any) -> list[Any]:
        return [op(tensor=x, message="odd") for op in (ops.CheckNumerics, ops.CheckNumericsV2)]

    cases.add("CheckNumerics", checked, normal(2))
    cases.add("CheckNumerics of NaN", checked, float32([1, np.nan]), error="odd: the tensor holds NaN")
    cases.add("CheckNumerics of infinity", checked, np.float16([-np.inf]), error="odd: the tensor holds infinity")
    cases.add("a default", lambda: ops.PlaceholderWithDefault(input=[1, 2], shape=[None]) * 2, inferred=["int32 ?"])
    cases.add("a computed default", lambda x: ops.PlaceholderWithDefault(input=-x, shape=[None]) * 2, int32([1, 2]))
    cases.add("an axis that is a matrix", lambda x: ops.ExpandDims(input=x, axis=[[1]]), Open(int32([1, 2])))
    cases.add("no value", lambda: ops.Placeholder(dtype=tf.float32) * 2, error="no value is given")
    cases.add("EnsureShape", lambda x: ops.EnsureShape(input=x, shape=[None, 3]), Open(normal(2, 3)))
    cases.add("EnsureShape fails", lambda x: ops.EnsureShape(input=x, shape=[3]), Open(normal(2)), error="shape must")


def shapes() -> None:
    def measures(x: Any) -> list[Any]:
        return [ops.Shape(input=x), ops.Size(input=x, out_type=tf.int64), ops.Rank(input=x), ops.ShapeN(input=[x, 1])]

    for name, fed in (("fixed", CUBE), ("open", Open(CUBE)), ("unranked", Unranked(CUBE))):
        cases.add(f"measures of {name}", measures, fed)
    cases.add(
        "a computed shape",
        lambda x: tf.reshape(x, tf.stack([ops.Shape(input=x)[0], ops.Shape(input=x)[1] * 2, 2])),
        Open(CUBE, [0]),
    )
    cases.add("Reshape", lambda x, s: [tf.reshape(x, [4, -1]), tf.reshape(x, s)], Open(CUBE), int64([-1, 2, 2]))
    cases.add("Reshape of nothing", lambda x: [tf.reshape(x, [3, 0]), tf.reshape(x, [0, -1, 2])], normal(0, 6))
    cases.add("ExpandDims", lambda x: [tf.expand_dims(x, 0), tf.expand_dims(x, [-1])], Unranked(normal(2)))
    cases.add("Squeeze", lambda x: [tf.squeeze(x), tf.squeeze(x, [-1]), tf.squeeze(x, [0, 0])], normal(1, 2, 1))
    cases.add("Transpose", lambda x: tf.transpose(x, [2, 0, 1]), Open(CUBE))
    cases.add("Transpose by a fed order", lambda x, p: tf.transpose(x, p), CUBE, int32([1, 2, 0]), declined="constant")
    cases.add("BroadcastTo", tf.broadcast_to, normal(2, 1), int32([2, 2, 3]))
    cases.add("BroadcastTo a smaller shape", tf.broadcast_to, normal(2), Open(int32([1])), error="does not broadcast")
    cases.add("Tile", tf.tile, normal(2, 1), int32([2, 3]))
    cases.add("Fill", lambda s, v: [ops.Fill(dims=s, value=v), ops.Fill(dims=s, value="a")], int32([2, 3]), float32(4))
    cases.add("ZerosLike and OnesLike", lambda x: [ops.ZerosLike(x=x), ops.OnesLike(x=x)], Open(float32([np.nan, 2])))
    cases.add("Range", lambda n: [tf.range(n), tf.range(n, -3, -2), tf.range(0.5, 2, 0.25)], int32(4))
    cases.add("Range away from its limit", lambda n: tf.range(n, 0), int32(4), error="lead away")
    cases.add(
        "LinSpace",
        lambda n: [ops.LinSpace(start=-1.0, stop=0.3, num=k) for k in (n, 1)],
        int32(6),
        tolerance=(1e-6, 1e-7),
    )
    cases.add("Empty", lambda shape: ops.Empty(shape=shape, dtype=tf.float32, init=True), int32([2, 1]))
    cases.add("BroadcastArgs", tf.broadcast_dynamic_shape, Open(int32([5, 1, 0])), int32([3, 1]))
    cases.add("BroadcastArgs that clash", tf.broadcast_dynamic_shape, int32([2]), int32([3]), error="do not broadcast")


def joining() -> None:
    x, y = counting(2, 3, dtype=float32), normal(2, 3)
    cases.add("Pack", lambda x, y: [tf.stack([x, y], -1), ops.Pack(values=[x], axis=1)], Open(x), Unranked(y))
    cases.add("Unpack", lambda x: [ops.Unpack(value=x, num=3, axis=-1), tf.unstack(x[:1], 1)], Open(x))
    cases.add("Unpack into too few", lambda x: tf.unstack(x, 1), Open(x), error="“num” says 1")
    cases.add("Concat", lambda *x: [tf.concat(x, -1), ops.Concat(concat_dim=1, values=x)], Open(x), y, normal(2, 0))
    cases.add("Split", lambda x: [tf.split(x, 2, -1), ops.Split(axis=0, value=x, num_split=1)], Open(CUBE))
    cases.add("Split unevenly", lambda x: tf.split(x, 2, 1), Open(x), error="equal parts")
    cases.add("SplitV", lambda x, s: [tf.split(x, [1, -1, 0], 2), tf.split(x, s, 1)], Open(CUBE), int32([-1, 1]))
    pads = int32([[1, 0], [0, 2]])
    cases.add("Pad", lambda x, p: [tf.pad(x, p), tf.pad(x, pads, constant_values=7)], Open(x), pads)
    cases.add("negative paddings", tf.pad, x, -pads, error="negative")


def slicing() -> None:
    cases.add("Slice", lambda x: [tf.slice(x, [1, 0, 1], [1, -1, 2]), tf.slice(x, [2, 0, 0], [0, 1, -1])], Open(CUBE))
    cases.add("Slice with fed bounds", tf.slice, Open(CUBE), int32([0, 1, 2]), int32([-1, 2, 1]))
    cases.add("Slice past the end", tf.slice, CUBE, int32([0, 2, 0]), int32([1, 2, 1]), error="do not fit")
    subscripts = {
        "ranges": lambda x: [x[1:, :2, 1:-1], x[:, 5:9], x[-9:9, ::2], x[:]],
        "backwards": lambda x: [x[::-1, 2:0:-1, 9::-3], x[:, -9::-1], x[:, :-9:-2]],
        "indices": lambda x: [x[1], x[-1, :, 2], x[0, 1, -2]],
        "new axes": lambda x: [x[None, 1, None, 1:], x[..., None], x[0, ..., None, 1, ::-1, None], x[:, ..., 0, 0]],
    }
    for name, build in subscripts.items():
        cases.add(f"StridedSlice with {name}", build, CUBE)
        cases.add(f"StridedSlice of unranked with {name}", build, Unranked(CUBE))
    for begin, end, stride in ((1, 3, 1), (-1, -9, -2), (-9, -9, -1)):
        cases.add(
            f"StridedSlice with fed {begin}:{end}:{stride}",
            lambda x, b, e, s: [x[..., b:e:s], x[s // 2, ::s], x[:, b::s]],
            Open(CUBE),
            *np.array([begin, end, stride], int32),
        )
    cases.add("an index out of range", lambda x, i: x[i], CUBE, int32(2), error="2")
    cases.add("a stride of zero", lambda x, s: x[::s], CUBE, int32(0), error="0")

    indices = int32([[2, 0], [1, 1]])
    cases.add("Gather", lambda x, i: ops.Gather(params=x, indices=i), normal(3, 2), indices)
    for axis, batch in ((-1, 0), (1, 1), (2, 1), (2, -1)):
        cases.add(
            f"GatherV2 on axis {axis} in batches of rank {batch}",
            lambda x, i, axis=axis, batch=batch: ops.GatherV2(params=x, indices=i, axis=axis, batch_dims=batch),
            Open(CUBE),
            Open(indices),
        )
    cases.add("a negative index", tf.gather, CUBE, int32([-1]), error="negative")


def blocks() -> None:
    def there_and_back(x: Any, margins: Any) -> list[Any]:
        batched = ops.SpaceToBatchND(input=x, block_shape=[2, 3], paddings=margins)
        return [batched, ops.BatchToSpaceND(input=batched, block_shape=[2, 3], crops=margins[::-1])]

    image, margins = counting(2, 3, 4, 2, dtype=float32), int32([[1, 0], [0, 2]])
    cases.add("blocks", lambda x: there_and_back(x, margins), image)
    cases.add(
        "blocks with fed margins",
        there_and_back,
        Open(image, [0, 1, 2]),
        margins,
        inferred=["float32 ?×?×?×2", "float32 ?×?×?×2"],
    )
    cases.add("blocks of one axis", lambda x, b: tf.space_to_batch(x, b, [[0, 0]]), normal(1, 4), int32([2]))

    def squares(x: Any) -> list[Any]:
        batched = ops.SpaceToBatch(input=x, paddings=[[1, 0], [0, 0]], block_size=2)
        return [batched, ops.BatchToSpace(input=batched, crops=[[0, 1], [1, 0]], block_size=2)]

    def depth(x: Any, layout: str = "NHWC") -> list[Any]:
        return [op(input=x, block_size=2, data_format=layout) for op in (ops.SpaceToDepth, ops.DepthToSpace)]

    cases.add("square blocks", squares, image)
    cases.add("depth", depth, Open(counting(1, 2, 4, 8, dtype=int32)))
    cases.add("depth NCHW", lambda x: depth(x, "NCHW"), counting(1, 8, 2, 4, dtype=float32))
    cases.add("blocks that do not fit", there_and_back, image, margins * 0, error="not a multiple")


if __name__ == "__main__":
    for family in (sources, shapes, joining, slicing, blocks):
        family()
    cases.write()
