"""Records the cases of ONNX's data-movement ops, and of inference with symbols."""

import itertools
import math
from typing import Any

import numpy as np
from numpy import float16, float32, int8, int32, int64
from onnx_recording import Fixture, parse, reference, runtime

cases = Fixture("tensor")
FAR = 2**63 - 1
WORDS = np.array([["a", "", "ccc"], ["é", "a" * 40, "f"]])


def counted(*shape: int, dtype: Any = int8) -> Any:
    return np.arange(math.prod(shape)).reshape(shape).astype(dtype)


def reshapes() -> None:
    x = counted(2, 3, 2)
    cases.op("0 and -1", "Reshape", [x, int64([0, -1, 1])])
    cases.op("allowzero", "Reshape", [counted(0, 3), int64([3, 0])], {"allowzero": 1})
    cases.op("attribute", "Reshape", [counted(2, 3, dtype=float32)], {"shape": [6]}, 1, expected=[float32(range(6))])
    cases.op("another count", "Reshape", [x, int64([2, 5])], error="has 12 elements, but the shape 2×5 has 10")
    cases.op("no divisor", "Reshape", [x, int64([5, -1])], error="12 elements")
    cases.op("-1 twice", "Reshape", [x, int64([-1, -1])], error="one -1")
    cases.op("-1 beside 0", "Reshape", [counted(0, 3), int64([0, -1])], error="any size")
    cases.op("overflow", "Reshape", [x, int64([2**62, 2**62])], error="12 elements")
    cases.op("clamped", "Shape", [x], {"start": -9, "end": -1})
    cases.op("every 1", "Squeeze", [counted(1, 2, 1)], opset=11)
    cases.op("not 1", "Squeeze", [x, int64([1])], error="size 1")
    cases.op("unsorted", "Unsqueeze", [x], {"axes": [-1, 0]}, opset=11)
    cases.op("last axis", "Flatten", [x], {"axis": 3})


def rearrangements() -> None:
    cases.op("whole and partial tiles", "Transpose", [counted(2, 17, 19)], {"perm": [0, 2, 1]})
    cases.op("five axes", "Transpose", [counted(2, 1, 3, 2, 2, dtype=int64)], {"perm": [4, 2, 3, 1, 0]})
    cases.op("axis twice", "Transpose", [counted(2, 2)], {"perm": [0, 0]}, error="no order")
    cases.op("an empty part", "Concat", [counted(2, 1), counted(2, 0), counted(2, 2)], {"axis": -1})
    cases.op("other sizes", "Concat", [counted(2, 1), counted(3, 1)], {"axis": 1}, error="cannot be joined")
    cases.op("both ways", "Expand", [counted(3, 1), int64([2, 1, 2])])
    cases.op("to nothing", "Expand", [counted(1), int64([0])])
    cases.op("too large", "Expand", [counted(1), int64([2**50])], error="memory limit")
    cases.op("zero times", "Tile", [counted(2, 2), int64([0, 2])])
    cases.op("bad block", "SpaceToDepth", [counted(1, 1, 3, 4)], {"blocksize": 2}, error="no multiple")
    cases.op("block 0", "DepthToSpace", [counted(1, 4, 1, 1)], {"blocksize": 0}, error="blocksize")
    cases.op("strings", "Transpose", [WORDS])
    cases.op("strings", "Concat", [WORDS, WORDS], {"axis": 1})
    cases.op("strings", "Tile", [WORDS, int64([2, 2])], engine=reference)
    cases.op("strings", "Gather", [WORDS, int32([[-1, 0]])], {"axis": 1})


def slices() -> None:
    x = counted(5, 3)
    for start, end, step in ((-1, -FAR, -1), (9, 0, -2), (1, FAR, FAR), (4, -9, -FAR - 1), (3, 1, 1), (-9, -1, 3)):
        bounds = [int64([start]), int64([end]), int64([0]), int64([step])]
        cases.op(f"{start}:{end}:{step}", "Slice", [x, *bounds], expected=[x[start:end:step]])
    cases.op("attributes", "Slice", [x], {"starts": [1, -2], "ends": [99, -1]}, opset=9)
    cases.op("step 0", "Slice", [x, int64([0]), int64([1]), int64([0]), int64([0])], error="step is 0")
    cases.op("attribute", "Split", [x], {"split": [2, 0, 3]}, opset=11, outputs=3)
    cases.op("uneven", "Split", [x], {"num_outputs": 3}, opset=18, outputs=3)
    cases.op("uneven", "Split", [x], outputs=3, error="no multiple")
    cases.op("negative size", "Split", [x, int64([6, -1])], outputs=2, error="impossible shape")

    grid = counted(2, 3, dtype=float32)
    for mode in ("reflect", "edge", "wrap"):
        wide = [np.pad(grid, [(3, 0), (1, 7)], mode)]
        cases.op(f"{mode} past the size", "Pad", [grid, int64([3, 1, 0, 7])], {"mode": mode}, 19, expected=wide)
    cases.op("crops", "Pad", [grid, int64([-1, 2]), float32(9), int64([-1])], opset=18)
    cases.op("crops, then repeats", "Pad", [grid, int64([0, -1, 0, 2])], {"mode": "edge"})
    cases.op("attributes", "Pad", [grid], {"pads": [0, 1, 1, 0], "value": 7.0}, opset=10)
    cases.op("nothing to repeat", "Pad", [counted(0), int64([1, 1])], {"mode": "edge"}, error="no element")
    cases.op("odd both ways", "CenterCropPad", [counted(5, 2, dtype=float32), int64([2, 5])], opset=18)


def indexing() -> None:
    x = counted(3, 4, dtype=float32)
    cases.op("past the end", "Gather", [x, int64([3])], error="index 3 is out of range")
    cases.op("no indices", "Gather", [x, np.zeros((0, 2), int64)], {"axis": 1})
    cases.op("fewer rows", "GatherElements", [x, int32([[-1, 0, 0], [2, 2, 1]])], {"axis": 1})
    cases.op("more rows", "GatherElements", [x, np.zeros((4, 1), int64)], {"axis": 1}, error="do not fit")
    cases.op("batches", "GatherND", [counted(2, 3, 2), int64([[[2], [-3]], [[1], [1]]])], {"batch_dims": 1})
    cases.op("past the end", "GatherND", [x, int64([[0, 4]])], error="out of range")
    for reduction in ("add", "mul", "max", "min"):
        repeated = {"reduction": reduction}
        cases.op(reduction, "ScatterElements", [x, int64([[1, -1], [1, 0]]), float32([[9, 2], [3, -4]])], repeated, 18)
        cases.op(reduction, "ScatterND", [x, int64([[2], [0], [2]]), x[::-1] - 2], repeated, 18)
    cases.op("strings", "ScatterND", [WORDS, int64([[1, 1]]), np.array(["new"])])
    cases.op("wrong updates", "ScatterND", [x, int64([[2]]), x], error="updates must have")
    cache = [counted(2, 2, 4, 1, dtype=float32), -counted(2, 2, 2, 1, dtype=float32), int64([3, 1])]
    cases.op("circular", "TensorScatter", cache, {"mode": "circular"}, opset=24, engine=reference)
    cases.op("past the end", "TensorScatter", cache, opset=24, error="do not fit")
    cases.op("out of range", "OneHot", [int64([[-1, 3], [-4, 1]]), int64(3), float32([2, 5])], {"axis": 1})
    cases.op("too long", "ReverseSequence", [x, int64([1, 2, 3, 4])], error="out of range")
    cases.op("far diagonal", "Trilu", [x, int64(FAR)], {"upper": 0}, expected=[x])
    cases.op("scalar", "NonZero", [float32(2)])
    cases.op("NaN and -0", "NonZero", [float32([[math.nan, -0.0], [0, 1]])])
    cases.op("strings", "Unique", [WORDS[:, [0, 1, 0]]], {"sorted": 0}, outputs=4)
    cases.op("columns", "Unique", [int8([[1, 0, 1], [2, 5, 2]])], {"axis": 1}, outputs=4)


def constants() -> None:
    cases.op("strings", "Constant", [], {"value_strings": ["a", "b"]})
    cases.op("two values", "Constant", [], {"value_int": 1, "value_float": 1.0}, error="one attribute")
    cases.op("negative size", "ConstantOfShape", [int64([-1])], error="impossible shape")
    large = [int64(2**62), int64(2**62 - 7), int64(-3)]
    cases.op("every digit of int64", "Range", large, expected=[np.arange(*large)])
    cases.op("empty", "Range", [float32(1), float32(0), float32(1)])
    halves: Any = np.arange(2040, 2060, 3, dtype=float32).astype(float16)
    cases.op("float16", "Range", [float16(2040), float16(2060), float16(3)], opset=27, expected=[halves])
    cases.op("step 0", "Range", [int32(0), int32(1), int32(0)], error="no end")


def symbolic(name: str, nodes: str, inferred: str) -> None:
    """Demands a shape of `y`, made from x of shape b×s×6, after checking that formula against ONNX Runtime.

    `size` is the shape of x, and `b` and `s` are vectors of one of its entries.
    """
    numbers = {"zero": 0, "one": 1, "two": 2, "three": 3, "back": -1, "far": FAR, "farBack": -FAR}
    known = [f"{key} = Constant<value_ints=[{n}]>()" for key, n in numbers.items() if key in nodes or n in (0, 1)]
    prelude = "size = Shape(x) b = Gather(size, zero) s = Gather(size, one)"
    model = parse(f"(float[b,s,6] x) => (y) {{ {' '.join(known)} {prelude} {nodes} }}")
    for b, s in itertools.product(range(3), range(6)):
        try:
            shape = runtime(model, {"x": np.zeros((b, s, 6), float32)})[0].shape
        except Exception:  # A run that fails contradicts nothing. The recorded one below must succeed.
            continue
        formulas = inferred.split()[1].split("×")
        assert all(f == "?" or eval(f, {"b": b, "s": s}) == n for f, n in zip(formulas, shape, strict=True)), name
    cases.model(name, model, {"x": counted(1, 2, 6, dtype=float32)}, inferred=[inferred])


def symbols() -> None:
    symbolic("heads", "t = Concat<axis=0>(b, s, two, back) y = Reshape(x, t)", "float32 b×s×2×3")
    symbolic("rows", "t = Concat<axis=0>(back, three) y = Reshape(x, t)", "float32 2*b*s×3")
    symbolic("copied size", "t = Concat<axis=0>(zero, back) y = Reshape(x, t)", "float32 b×6*s")
    symbolic("product", "n = ReduceProd(size) h = Div(n, two) y = ConstantOfShape(h)", "float32 3*b*s")
    symbolic("sum", "c = Concat<axis=1>(x, x) p = Shape<start=1, end=2>(c) n = Sub(p, s) y = Expand(one, n)", "int64 s")
    symbolic("casts", "n = Cast<to=6>(size) w = Cast<to=7>(n) y = ConstantOfShape(w)", "float32 b×s×6")
    symbolic("lossy cast", "n = Cast<to=2>(size) w = Cast<to=7>(n) y = ConstantOfShape(w)", "float32 ?×?×6")
    symbolic("split shape", "p, q, r = Split(size) t = Concat<axis=0>(r, p) y = ConstantOfShape(t)", "float32 6×b")
    symbolic("reversed shape", "t = Slice(size, back, farBack, zero, back) y = ConstantOfShape(t)", "float32 6×s×b")
    symbolic("range", "n = Squeeze(s) i = Squeeze(one) y = Range(i, n, i)", "int64 max(s-1,0)")
    symbolic("at least one", "n = Max(s, one) y = ConstantOfShape(n)", "float32 max(s-1,0)+1")
    expand = "t = Concat<axis=0>(b, back, s) e = Equal(t, back) w = Where(e, one, t) y = Expand(zero, w)"
    symbolic("PyTorch's expand", expand, "int64 b×1×s")
    symbolic("all but the first", "y = Slice(x, one, far, one)", "float32 b×(max(s-1,0))×6")
    symbolic("all but the last", "y = Slice(x, zero, back, one)", "float32 b×(max(s-1,0))×6")
    symbolic("the last", "y = Slice(x, back, far, one)", "float32 b×min(s,1)×6")
    symbolic("up to another symbol", "y = Slice(x, zero, b, one)", "float32 b×min(b,s)×6")
    table = "t = Concat<axis=0>(three, one) c = ConstantOfShape(t) p = Slice(c, zero, s)"
    symbolic("table of positions", table + " y = Identity(p)", "float32 min(s,3)×1")
    symbolic("added positions", table + " y = Add(x, p)", "float32 b×s×6")
    symbolic("symbols that may be 1", "t = Transpose<perm=[1,0,2]>(x) y = Add(x, t)", "float32 ?×?×6")
    symbolic("padding", "t = Concat<axis=0>(zero, b, zero, zero, one, zero) y = Pad(x, t)", "float32 b×(b+s+1)×6")


if __name__ == "__main__":
    for record in (reshapes, rearrangements, slices, indexing, constants, symbols):
        record()
    cases.write()
