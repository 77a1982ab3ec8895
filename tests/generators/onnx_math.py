"""Records the cases of ONNX's elementwise ops, casts, reductions, quantisation and signal ops."""

import math
from typing import Any

import numpy as np
from ml_dtypes import bfloat16, float4_e2m1fn, float8_e4m3fn, float8_e5m2, int2, int4, uint4
from numpy import float16, float32, float64, int8, int32, int64, uint8, uint64
from onnx import TensorProto as Proto
from onnx_recording import Fixture, parse, reference

random = np.random.default_rng(1)
cases = Fixture("math")
nan, inf = math.nan, math.inf
SPECIAL = [
    0.0,
    -0.0,
    inf,
    -inf,
    nan,
    1,
    -1,
    0.5,
    -0.5,
    1.5,
    2.5,
    -2.5,
    1e-30,
    -1e-6,
    1e-3,
    3.9,
    -9,
    20,
    -88,
    88.7,
    -100,
]


def normal(*shape: int, dtype: Any = float32) -> Any:
    return random.normal(size=shape).astype(dtype)


def integers(*shape: int, dtype: Any = int32) -> Any:
    return random.integers(-9, 10, shape).astype(dtype)


def arithmetic() -> None:
    shapes = [((2, 19), (19,)), ((2, 3, 9), (3, 1)), ((), (11,)), ((3, 1, 2), (1, 4, 1)), ((0, 3), (1,)), ((1,), ())]
    for left, right in shapes:
        cases.op(f"{left} and {right}", "Sub", [normal(*left), normal(*right)])
    for dtype in (int8, uint8, np.int16, np.uint16, int32, np.uint32, int64, uint64):
        limits = np.iinfo(dtype)
        edges = np.array([limits.min, limits.max, limits.max - 2, 3], dtype)
        for op in ("Add", "Mul", "Max"):
            cases.op(f"limits of {limits.dtype}", op, [edges[:, None], edges], engine=reference)
    for real in (float16, bfloat16, float64):
        for op in ("Add", "Div", "Less"):
            cases.op(np.dtype(real).name, op, [normal(2, 3, dtype=real), normal(3, dtype=real)], engine=reference)
    special: Any = float32([nan, inf, -inf, 0, -2, 0.5, 3])
    for op in ("Div", "Pow", "Max", "Min", "Equal", "LessOrEqual", "Greater"):
        cases.op("special values", op, [special[:, None], special])
    for exponent in (float32(2), float32(3), int64(2), float64(0.5), int64([2**24 + 1])):
        cases.op(f"to the {exponent.dtype} {exponent}", "Pow", [float32([-1, 0.3, -0.7, inf, nan]), exponent])
    cases.op("every digit of int64", "Pow", [int64([3, -7]), int64([39, 21])], expected=[int64([3**39, (-7) ** 21])])
    cases.op("negative integer exponents", "Pow", [int32([1, -1, -1, 2]), int32([-3, -3, -2, -1])])
    cases.op("integer base", "Pow", [int32([2, 9]), float32([3, 0.5])])

    dividends, divisors = int32([7, -7, 7, -7, 0]), int32([2, 2, -2, -2, 5])
    cases.op("rounds towards zero", "Div", [dividends, divisors])
    for fmod in (0, 1):
        cases.op(f"fmod {fmod}", "Mod", [dividends, divisors], {"fmod": fmod})
    for op, result in (("Div", -(2**63)), ("Mod", 0)):
        cases.op("lowest by -1", op, [int64([-(2**63)]), int64([-1])], expected=[int64([result])])
        cases.op("by zero", op, [dividends, int32(0)], error="division by zero")
    cases.op("shapes that do not broadcast", "Add", [normal(2, 3), normal(2)], error="do not broadcast")
    for op in ("Sum", "Mean", "Min"):
        cases.op("three broadcast inputs", op, [normal(2, 1), normal(3), normal()])
    cases.op("strings", "Equal", [np.array(["a", "é", ""]), np.array([["é"], [""]])], opset=19)
    cases.op("strings", "Where", [np.array([[True], [False]]), np.array(["a", "b"]), np.array("c")])
    for op in ("BitwiseAnd", "BitwiseOr", "BitwiseXor"):
        cases.op("int8", op, [integers(2, 3, dtype=int8), integers(3, dtype=int8)], opset=18)
    cases.op("int64", "BitwiseNot", [integers(4, dtype=int64)], opset=18)
    for direction in ("LEFT", "RIGHT"):
        distances = uint64([0, 3, 63, 64, 200])
        cases.op(direction, "BitShift", [uint64([2**63 + 5]), distances], {"direction": direction}, engine=reference)


def old_versions() -> None:
    x, channels = normal(2, 3, 2, 2), normal(3)
    spread = channels[:, None, None]
    cases.op("axis", "Mul", [x, channels], {"broadcast": 1, "axis": 1}, opset=6, expected=[x * spread])
    cases.op("past the end", "Add", [x, normal(2, 2)], {"broadcast": 1, "axis": 3}, opset=6, error="does not fit")
    cases.op("slopes by channel", "PRelu", [x, channels], opset=6, expected=[np.where(x < 0, x * spread, x)])
    cases.op("consumed_inputs", "Relu", [x], {"consumed_inputs": [0]}, opset=1, expected=[np.maximum(x, 0)])
    selu = float32(1.0507) * np.where(x > 0, x, float32(1.6732) * np.expm1(x))
    cases.op("its own defaults", "Selu", [x], opset=1, expected=[selu])
    cases.op("attributes", "Clip", [x], {"min": -0.5}, opset=7)
    cases.op("type by name", "Cast", [x], {"to": "DOUBLE"}, opset=1, expected=[x.astype(float64)])
    cases.op("attribute k", "TopK", [x], {"k": 2, "axis": 1}, opset=9, outputs=2)
    cases.op("removed", "Scale", [x], {"scale": 3.0}, opset=8)
    cases.op("removed", "Affine", [x], {"alpha": 3.0, "beta": 9.0}, opset=8)
    cases.op("removed", "ImageScaler", [x], {"scale": 2.0, "bias": [7.0, 8.0, 9.0]}, opset=8)


def functions() -> None:
    # Computed in float64, since the engines' own float32 approximations lose the tails.
    x = float32(SPECIAL)
    exact: dict[str, Any] = {
        "Exp": np.exp,
        "Erf": np.vectorize(math.erf),
        "Tanh": np.tanh,
        "Sigmoid": lambda v: 1 / (1 + np.exp(-v)),
        "Softplus": lambda v: np.logaddexp(v, 0),
        "Elu": lambda v: np.where(v > 0, v, np.expm1(v)),
        "Celu": lambda v: np.where(v > 0, v, np.expm1(v)),
    }
    for op, function in exact.items():
        cases.op("special values", op, [x], expected=[function(x.astype(float64)).astype(float32)])
    for op in ("Log", "Sqrt", "Round", "Sign", "Relu", "LeakyRelu", "HardSigmoid", "Softsign", "Atanh", "IsNaN"):
        cases.op("special values", op, [x], engine=reference)
    for dtype in (float16, float64):
        values = normal(9, dtype=dtype)
        for op in ("Tanh", "Sigmoid", "Softplus"):
            cases.op(values.dtype.name, op, [values], expected=[exact[op](values.astype(float64)).astype(dtype)])
    for op in ("Abs", "Neg", "Sign", "Relu"):
        cases.op("int8", op, [int8([-128, -1, 0, 127])], engine=reference)
    cases.op("float16", "IsInf", [x.astype(float16)], {"detect_negative": 0}, opset=20)
    for approximate in ("none", "tanh"):
        cases.op(approximate, "Gelu", [normal(9)], {"approximate": approximate}, opset=20, tolerance=(1e-6, 1e-7))
    cases.op("unknown formula", "Gelu", [x], {"approximate": "cubic"}, opset=20, error="approximate")
    cases.op("plain", "Mish", [normal(9)], opset=18)
    cases.op("alpha", "Swish", [normal(9)], {"alpha": 1.7}, opset=24, engine=reference)
    cases.op("no upper bound", "Clip", [x, float32(-1)])
    cases.op("crossed bounds", "Clip", [normal(4), float32(1), float32(-1)])
    cases.op("every digit of int64", "Clip", [int64([2**62 + 1, 2**62 + 3]), None, int64(2**62 + 2)])


def casts() -> None:
    x: Any = float32([0, -0.0, 0.3, -1.06, 2.5, 5, 449, 500, 65519, 65520, -1e9, 3e-8, 2e-3, inf, -inf, nan])
    for to in ("FLOAT16", "BFLOAT16", "BOOL", "STRING"):
        engine: dict[str, Any] = {"engine": reference} if to == "BFLOAT16" else {}
        cases.op(f"to {to}", "Cast", [x], {"to": getattr(Proto, to)}, **engine)
    for to in ("FLOAT8E4M3FN", "FLOAT8E4M3FNUZ", "FLOAT8E5M2", "FLOAT8E5M2FNUZ"):
        for saturate in (0, 1):
            attributes = {"to": getattr(Proto, to), "saturate": saturate}
            cases.op(f"to {to}, saturate {saturate}", "Cast", [x], attributes, opset=24, engine=reference)
    for mode in ("up", "down", "nearest"):
        powers = float32([0.124, 0.25, 1.1, 1.5, 1.9, 4, 1e20])
        cases.op(mode, "Cast", [powers], {"to": Proto.FLOAT8E8M0, "round_mode": mode}, opset=24, engine=reference)
    cases.op("to FLOAT4E2M1", "Cast", [x[:-1]], {"to": Proto.FLOAT4E2M1}, opset=23, engine=reference)
    for dtype in (int4, uint4, int2):
        narrow = np.arange(-9, 18, dtype=int32).astype(dtype)
        cases.op(f"to {narrow.dtype}", "CastLike", [np.arange(-9, 18), narrow], opset=25, expected=[narrow])
        cases.op(f"from {narrow.dtype}", "Cast", [narrow], {"to": Proto.FLOAT16}, opset=25, engine=reference)
    cases.op("truncates", "Cast", [float32([1.9, -1.9, 2e9])], {"to": Proto.INT32})
    cases.op("keeps low bits", "Cast", [int64([200, -129, 2**40 + 3])], {"to": Proto.INT8})
    cases.op("text to floats", "Cast", [np.array(["1e-5", "+INF", "-inf", "NaN", "+3.5"])], {"to": Proto.FLOAT})
    cases.op("text to int64", "Cast", [np.array(["9007199254740993", "-4", "100.5"])], {"to": Proto.INT64})
    cases.op("uint64 to text", "Cast", [uint64([2**64 - 1])], {"to": Proto.STRING})
    cases.op("no number", "Cast", [np.array(["12 monkeys"])], {"to": Proto.FLOAT}, error="12 monkeys")
    cases.op("float32 to int32", "BitCast", [x], {"to": Proto.INT32}, opset=26, expected=[x.view(int32)])
    nibbles = [int8([-8, -1, 7]).astype(int4)]
    cases.op("int4 to uint4", "BitCast", nibbles, {"to": Proto.UINT4}, 26, expected=[uint8([8, 15, 7]).astype(uint4)])
    cases.op("another width", "BitCast", [x], {"to": Proto.INT64}, opset=26, error="number of bits")


def reductions() -> None:
    x = np.abs(normal(2, 3, 2, 2)) + 0.5
    for op in ("Sum", "Mean", "Prod", "Max", "Min", "L1", "L2", "SumSquare", "LogSum", "LogSumExp"):
        op = "Reduce" + op
        cases.op("axes apart", op, [x, int64([-1, 1])], {"keepdims": 0}, opset=18, constants=[1])
        cases.op("empty axis", op, [normal(2, 0), int64([1])], opset=18, engine=reference)
    cases.op("attribute", "ReduceSum", [x], {"axes": [0, 2]}, opset=11)
    cases.op("long rows", "ReduceMean", [np.abs(normal(2, 37))], {"axes": [1]})
    cases.op("no axes", "ReduceSumSquare", [x], {"noop_with_empty_axes": 1}, opset=18, expected=[x * x])
    cases.op("scalar", "ReduceMax", [float32(3)], opset=18)
    cases.op("bools", "ReduceMin", [np.array([[True, False], [True, True]]), int64([1])], opset=20, engine=reference)
    cases.op("integers", "ReduceMean", [integers(3, 4)], {"axes": [1]})
    cases.op("every digit of int64", "ReduceSum", [int64([2**62, 1, 2])], engine=reference)
    cases.op("float16 past its range", "ReduceMean", [np.full(4, 60000, float16)], expected=[float16([60000])])
    with_nan = np.where(np.eye(3, 20, 2, dtype=bool) & [[True], [False], [True]], float32(nan), normal(3, 20))
    for axis in (0, 1):
        cases.op(f"NaN on axis {axis}", "ReduceMax", [with_nan], {"axes": [axis]}, engine=reference)
    cases.op("NaN", "ArgMin", [with_nan], {"axis": 1}, engine=reference)
    extremes = float32([[1000, 1000], [-inf, -inf], [inf, 0]])
    result = float32([[1000 + math.log(2)], [-inf], [inf]])
    cases.op("extremes", "ReduceLogSumExp", [extremes], {"axes": [1]}, expected=[result])
    cases.op("bad axis", "ReduceSum", [x, int64([4])], error="out of range")
    cases.op("empty axis", "ArgMax", [normal(0, 2)], error="empty")
    ties = integers(6, 3) // 4
    cases.op("last of ties", "ArgMax", [ties], {"select_last_index": 1})
    cases.op("ties", "TopK", [ties, int64([4])], {"axis": 0, "largest": 0}, outputs=2)
    cases.op("too many", "TopK", [ties, int64([4])], outputs=2, error="only 3")
    for op in ("CumSum", "CumProd"):
        cases.op("from the back", op, [ties, int32(0)], {"exclusive": 1, "reverse": 1}, opset=26, engine=reference)
    matrices = float32([[[0, 2, 1], [3, 1, 5], [1, 7, 2]], [[1, 2, 3], [2, 4, 6], [0, 0, 1]]])
    cases.op("zero pivot, and singular", "Det", [matrices])


def quantization() -> None:
    x = normal(2, 5) * 9
    halves = float32([0.5, 1.5, 2.5, -0.5, -300, 1e9, inf, -inf])
    cases.op("ties and saturation", "QuantizeLinear", [halves, float32(1), int8(3)], opset=10)
    cases.op("uint16 by axis", "QuantizeLinear", [x, float32([1e-3, 1e-4]), np.uint16([9, 30000])], {"axis": 0}, 21)
    scales, blocks = np.abs(normal(2, 3)) + 0.5, {"axis": -1, "block_size": 2}
    for dtype in (int4, int2):
        zeros = integers(2, 3).astype(dtype)
        name = f"{zeros.dtype} in blocks"
        cases.op(name, "QuantizeLinear", [x, scales, zeros], blocks, opset=25, engine=reference)
        cases.op(name, "DequantizeLinear", [integers(2, 5).astype(dtype), scales, zeros], blocks, 25, engine=reference)
    for dtype in (float8_e4m3fn, float8_e5m2, float4_e2m1fn):
        zero = np.zeros((), dtype)
        cases.op(zero.dtype.name, "QuantizeLinear", [x * x * x, float32(2), zero], opset=25, engine=reference)
        cases.op(zero.dtype.name, "DequantizeLinear", [x.astype(dtype), float16(2)], opset=25, engine=reference)
    attributes = {"output_dtype": Proto.INT16, "precision": Proto.FLOAT16}
    coarse = (x.astype(float16) / float16(0.002)).round().astype(np.int16)
    cases.op("precision", "QuantizeLinear", [x, float32(0.002)], attributes, opset=23, expected=[coarse])
    cases.op("int32", "DequantizeLinear", [int32([2**30 + 1, -7]), float32(0.25)])
    cases.op("too few scales", "DequantizeLinear", [integers(2, 5), float32([1, 2])], error="must be one number")
    cases.op("zeros", "DynamicQuantizeLinear", [np.zeros(3, float32)], outputs=3)


def signals() -> None:
    close = (1e-6, 1e-6)
    real, spectrum = normal(2, 7, 2, 1), normal(2, 4, 2)
    cases.op("prime length", "DFT", [real], {"onesided": 1}, engine=reference, tolerance=close)
    for length in (1, 5, 12):
        inputs = [real, int64(length), int64(-3)]
        cases.op(f"length {length}", "DFT", inputs, {"inverse": 1}, opset=20, engine=reference, tolerance=close)
    for length in (5, 6, 9):
        halved = {"inverse": 1, "onesided": 1}
        cases.op(f"real of {length}", "DFT", [spectrum, int64(length)], halved, 20, engine=reference, tolerance=close)
    cases.op("axis of the parts", "DFT", [real, None, int64(-1)], opset=20, error="cannot be transformed")
    cases.op("window", "STFT", [normal(2, 13, 1), int64(3), normal(4)], tolerance=close)
    cases.op("complex", "STFT", [normal(1, 9, 2), int64(2), None, int64(4)], {"onesided": 0}, engine=reference)
    cases.op("step 0", "STFT", [normal(1, 9, 1), int64(0), None, int64(4)], error="frame_step")
    cases.op("symmetric", "BlackmanWindow", [int32(7)], {"periodic": 0}, tolerance=close)
    cases.op("speech", "MelWeightMatrix", [int64(5), int64(40), int64(16000), float32(20), float32(7600)])
    beyond = [int64(5), int64(40), int64(16000), float32(20), float32(20000)]
    cases.op("past the spectrum", "MelWeightMatrix", beyond, error="within the spectrum")


def draws() -> None:
    """No two runtimes draw the same numbers, so these compare the mean and mean square of 40,000 with the theory."""
    moments = "c = Cast<to=1>(r) m = ReduceMean<keepdims=0>(c) q = Mul(c, c) s = ReduceMean<keepdims=0>(q)"
    logits = {"x": np.log(float32([[1, 0, 3]]))}
    for name, node, mean, square in (
        ("RandomUniform", "r = RandomUniform<shape=[40000], low=1.0, high=3.0>()", 2, 13 / 3),
        ("RandomNormal", "r = RandomNormal<shape=[40000], mean=3.0, scale=2.0, seed=1.0>()", 3, 13),
        ("Multinomial", "r = Multinomial<sample_size=40000>(x)", 1.5, 3),
        ("Bernoulli", "p = RandomUniform<shape=[40000], low=0.5>() r = Bernoulli<dtype=9>(p)", 0.75, 0.75),
    ):
        model = parse(f"(float[1,3] x) => (m, s) {{ {node} {moments} }}")
        cases.model(name, model, logits, expected=[float32(mean), float32(square)], tolerance=(0.02, 0))
    training = [normal(9), float32(0.4), np.array(True)]
    cases.op("training", "Dropout", training, {"seed": 5}, outputs=2, engine=reference)
    cases.op("inference", "Dropout", training[:2], outputs=2)
    cases.op("ratio 1", "Dropout", [normal(9), float32(1), np.array(True)], error="ratio")


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        for record in (arithmetic, old_versions, functions, casts, reductions, quantization, signals, draws):
            record()
    cases.write()
