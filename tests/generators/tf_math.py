"""Records the cases of TensorFlow's elementwise ops and reductions."""

import inspect
from collections.abc import Callable, Sequence
from math import inf, nan
from typing import Any

import numpy as np
import tensorflow as tf
from ml_dtypes import bfloat16
from numpy import complex64, float16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, Unranked, counting, normal

cases = Fixture("math")
COMPARISONS = "Less LessEqual Greater GreaterEqual Equal NotEqual Maximum Minimum".split()
RING = "AddV2 Sub Mul Div".split()
ROUNDED = "FloorDiv TruncateDiv FloorMod".split()
OF_FLOATS = "Add RealDiv DivNoNan MulNoNan SquaredDifference Pow".split()


def each(names: Sequence[str]) -> Callable[..., list[Any]]:
    """Applies each op to the same operands, in the order of its signature."""

    def apply(op: Any, operands: Sequence[Any]) -> Any:
        ports = [name for name in inspect.signature(op).parameters if name != "name"]
        return op(**dict(zip(ports, operands, strict=False)))

    return lambda *operands: [apply(getattr(ops, name), operands) for name in names]


def binary_floats() -> None:
    special = np.array([0.0, -0.0, 1, -2.5, 7, inf, -inf, nan])
    for dtype in (float16, bfloat16, float32, float64):
        x, y = special.astype(dtype)[:, None], special.astype(dtype)
        remainders = ["Mod", "TruncateMod"] if dtype in (float32, float64) else []
        name = np.dtype(dtype).name
        cases.add(
            f"arithmetic on {name}", each([*RING, *ROUNDED, *OF_FLOATS, *remainders, "Atan2"]), x, y, signedZeros=True
        )
        # TensorFlow's own sign of a zero from these depends on the length of the operands.
        cases.add(f"comparisons on {name}", each([*COMPARISONS, "Xdivy", "Xlogy"]), x, y)
    z = np.array([1 + 2j, -3 + 0.5j, 2 - 1j], complex64)
    cases.add("complex", each([*RING, *OF_FLOATS, "Equal"]), z[:, None], z, tolerance=(1e-5, 1e-6), declined="complex")


def binary_integers() -> None:
    for dtype in (int8, int16, int32, int64, uint8, uint16, uint32, uint64):
        limits = np.iinfo(dtype)
        signed = [-7, -2, limits.min + 1] if limits.min < 0 else []
        y = np.array([2, 7, limits.max - 1, *signed], dtype)
        x = np.array([0, *y], dtype)[:, None]
        more = ["Mod", "TruncateMod", "SquaredDifference", "Add"] if dtype in (int32, int64) else []
        cases.add(f"{limits.dtype}", each([*RING, *ROUNDED, *COMPARISONS, *more]), x, y)
    for dtype in (int8, int32, int64):
        cases.add(f"Pow on {np.dtype(dtype)}", each(["Pow"]), dtype([[3], [-7], [0], [-1]]), dtype([0, 1, 5, 39]))
    cases.add("Pow with a constant exponent", lambda x: [x**2, x**0, x ** int64([21, 3])], int64([7, -5]))
    cases.add("negative power", each(["Pow"]), int32([1, 2]), int32([2, -1]), error="negative power")
    for op in ("Div", "Mod", *ROUNDED):
        cases.add(f"{op} by zero", each([op]), int32([1, 2]), int32([1, 0]), error="by zero")


def binary_others() -> None:
    words = np.array(["a", "", "né"], object)
    cases.add("strings", each(["Add", "Equal", "NotEqual"]), words[:, None], words)
    truths = np.array([False, True])
    cases.add("bools", each(["LogicalAnd", "LogicalOr", "Equal", "NotEqual"]), truths[:, None], truths)
    cases.add("empty and unranked", each(["AddV2", "FloorMod"]), Unranked(normal(0, 3)), normal(3))
    cases.add("no broadcast", each(["Mul"]), Open(normal(2)), normal(3), error="do not broadcast")

    def lenient(x: Any, y: Any) -> list[Any]:
        return [op(x=x, y=y, incompatible_shape_error=False) for op in (ops.Equal, ops.NotEqual)]

    cases.add("incompatible shapes", lenient, counting(2), counting(3))
    cases.add("compatible shapes", lenient, counting(2, 1), counting(3))
    cases.add("shapes that may be incompatible", lenient, Open(counting(2, 1)), Open(counting(3)))
    cases.add("AddN", lambda x, y: [ops.AddN(inputs=[x]), ops.AddN(inputs=[x, y, x])], normal(2, 2), normal(2, 2))
    cases.add("AddN does not broadcast", lambda *x: ops.AddN(inputs=x), Open(normal(1)), normal(2), error="equal")
    for shape in ((2, 3, 3), (1, 3, 2, 1, 3)):
        cases.add(
            f"BiasAdd of rank {len(shape)}",
            lambda x, b: [ops.BiasAdd(value=x, bias=b, data_format=layout) for layout in ("NHWC", "NCHW")],
            Open(normal(*shape)),
            normal(3),
        )
    cases.add("BiasAddV1", each(["BiasAddV1"]), counting(2, 3), counting(3))
    cases.add("BiasAdd does not broadcast", each(["BiasAdd"]), Open(normal(2, 3)), normal(1), error="3 channels")
    cases.add("AccumulateNV2", lambda x, y: ops.AccumulateNV2(inputs=[x, y], shape=[2]), normal(2), normal(2))
    cases.add("Xlog1py", each(["Xlog1py"]), float32([[0], [2]]), float32([-1, 1e-8, 3, nan]))
    cases.add("Cross", each(["Cross"]), int32([[1, 2, 3], [0, -4, 5]]), int32([[7, 1, -2], [3, 3, 1]]))
    cases.add("ApproximateEqual", each(["ApproximateEqual"]), float32([1, 1, nan]), float32([1.000001, 1.001, nan]))


def bits() -> None:
    names = "BitwiseAnd BitwiseOr BitwiseXor Invert LeftShift RightShift PopulationCount".split()
    for dtype in (int8, int32, int64, uint16):
        cases.add(
            f"bits of {np.dtype(dtype)}",
            each(names),
            int64([[-77], [101]]).astype(dtype),
            int64([0, 3, 70, -1]).astype(dtype),
        )
    cases.add("Bitcast", lambda x: tf.bitcast(x, tf.uint32), int32([-1, 5]))
    cases.add(
        "Bitcast to other widths",
        lambda x: [tf.bitcast(x, dtype) for dtype in (tf.uint8, tf.int32, tf.float64)],
        normal(3, 2),
        declined="bits",
    )


def quantization() -> None:
    x = float32([[-7, -1.03, -0.25, 0], [0.1, 0.5, 2.49, 9]])

    def fake(x: Any, low: Any, high: Any) -> list[Any]:
        return [
            ops.FakeQuantWithMinMaxArgs(inputs=x),
            ops.FakeQuantWithMinMaxArgs(inputs=x, min=0.4, max=3, num_bits=3, narrow_range=True),
            ops.FakeQuantWithMinMaxVars(inputs=x, min=low[0], max=high[0], num_bits=4),
            ops.FakeQuantWithMinMaxVarsPerChannel(inputs=x, min=low, max=high),
        ]

    def symmetric(x: Any, low: Any, high: Any) -> list[Any]:
        one = {"input": x, "input_min": low[0], "input_max": high[0]}
        each = {"input": x, "input_min": low, "input_max": high, "axis": 1}
        return [
            ops.QuantizeAndDequantizeV2(**one),
            ops.QuantizeAndDequantizeV2(**one, range_given=True, num_bits=3, round_mode="HALF_UP", narrow_range=True),
            ops.QuantizeAndDequantizeV3(**each, num_bits=4, signed_input=False),
            ops.QuantizeAndDequantizeV4(**each, num_bits=5),
        ]

    cases.add("FakeQuant", fake, x, float32([-1, 0, -3, -2]), float32([2, 0, -1, 7]))
    cases.add("QuantizeAndDequantize", symmetric, x, float32([-1, 0, -3, -2]), float32([2, 1, 1, 7]))


def selection() -> None:
    rows = np.array([True, False])
    for condition in (rows, rows[0], normal(2, 2) > 0):
        cases.add(
            f"Select by rank {condition.ndim}", each(["Select", "SelectV2"]), condition, normal(2, 2), normal(2, 2)
        )
    cases.add("LogicalNot", each(["LogicalNot"]), rows)
    cases.add("ClipByValue", each(["ClipByValue"]), float32([-3, 0, 3, nan]), float32(-1), float32(2))


def unary() -> None:
    x = float32([0, -0.0, 1e-6, -1e-9, 0.5, -0.7, 1, -1, 1.5, 2.5, -2.5, 7, -20, inf, -inf, nan])
    cases.add("exact functions", each("Abs Neg Sign Floor Ceil Rint Round Square IsNan IsInf IsFinite".split()), x)
    functions = "Reciprocal Inv Sqrt Rsqrt Exp Log Erf Sin Cos Tan Asin Acos Atan Sinh Cosh Asinh Acosh Atanh".split()
    cases.add("functions", each(functions), x, tolerance=(1e-5, 0))
    cases.add("functions that keep small results", each(["Log1p", "Expm1", "Erfc"]), x, tolerance=(1e-5, 0))
    cases.add("Erfc of float64", each(["Erfc"]), float64([0.5, 20]), tolerance=(1e-12, 0), declined="precision")
    activations = "Tanh Sigmoid Relu Relu6 Elu Selu Softplus Softsign LeakyRelu".split()
    cases.add("activations", each(activations), x, tolerance=(1e-5, 1e-6))
    substituted = "Cos Tan Atan Asin Acos Elu LeakyRelu Softsign".split()
    cases.add(
        "float64 without kernels", each(substituted), float64([0, 1e-9, -0.7, 1, -1, 30, nan]), tolerance=(1e-13, 1e-15)
    )
    cases.add("Erf of float64", each(["Erf"]), float64([0.5]), declined="no kernel for Erf")
    cases.add("Relu of int64", each(["Relu"]), int64([-(2**60), 2**60 + 1]))

    def gelus(x: Any) -> list[Any]:
        return [tf.nn.gelu(x), x * (0.5 * (1 + tf.math.erf(x / 2**0.5)))]

    cases.add("GELU", gelus, float32([*x[:-3], nan]), tolerance=(1e-5, 1e-6))
    cases.add("LeakyRelu's alpha", lambda x: ops.LeakyRelu(features=x, alpha=1.5), float32([-2, 2]))
    cases.add("softmaxes", each(["Softmax", "LogSoftmax"]), Unranked(normal(2, 2, 3)), tolerance=(1e-5, 1e-6))
    cases.add("on integers", each("Abs Neg Sign Square Relu Relu6".split()), int32([-9, 0, 4, 8]))
    targets = (tf.bool, tf.int8, tf.int64, tf.float16, tf.bfloat16, tf.float64)
    for source in (float32([0, -1.7, 2.5, 100.3]), int32([0, -3, 300, 70001]), np.array([True, False])):
        cases.add(f"Cast from {source.dtype}", lambda x: [ops.Cast(x=x, DstT=target) for target in targets], source)


def reductions() -> None:
    def reducing(names: str, axes: Any, keep: bool = False) -> Callable[..., list[Any]]:
        return lambda x, *fed: [
            getattr(ops, op)(input=x, axis=fed[0] if fed else axes, keep_dims=keep) for op in names.split()
        ]

    numeric = "Sum Prod Mean Max Min"
    close = (1e-5, 1e-6)
    for axes, keep in ((1, False), ([0, -1], True), (int32([]), False)):
        cases.add(f"reductions over {axes}", reducing(numeric, axes, keep), Open(normal(2, 3, 2)), tolerance=close)
        cases.add(f"All and Any over {axes}", reducing("All Any", axes, keep), Open(normal(3, 2, 2) > -0.5))
    cases.add("reductions over fed axes", reducing(numeric, None), normal(2, 3), int32([1]), tolerance=close)
    cases.add("reductions over no fed axes", reducing(numeric, None), normal(2, 3), Open(int32([])))
    cases.add("reductions of NaN", reducing(numeric, 1), float32([[1, nan, 2], [nan, 1, 2], [1, 2, nan], [1, 2, 3]]))
    cases.add("reductions of nothing", reducing(numeric, 0), normal(0, 2))
    cases.add("reductions of no integers", reducing(numeric, 0), counting(0, 2, dtype=int32))
    cases.add("All and Any of nothing", reducing("All Any", 0), normal(0, 2) > 0)
    cases.add("reductions of int8", reducing("Sum Mean Max Min", 1), int8([[100, 100, -7], [-7, 0, 0]]))
    cases.add("an axis twice", reducing("Sum", None), normal(2, 3), int32([1, -1]), error="twice")
    cases.add("extremes of open integers", reducing("Max Min", -1), Open(counting(2, 0, dtype=int32)))
    cases.add("EuclideanNorm", reducing("EuclideanNorm", 1), normal(2, 3), tolerance=close)

    def running(*names: str) -> Callable[..., list[Any]]:
        flags = [
            {"exclusive": exclusive, "reverse": reverse} for exclusive in (False, True) for reverse in (False, True)
        ]
        return lambda x: [getattr(ops, name)(x=x, axis=-2, **more) for name in names for more in flags]

    steps = float32([[1, -inf], [2, -inf], [0, 3], [-1.5, 4], [3, 0.5]])
    cases.add("running totals", running("Cumsum", "Cumprod", "CumulativeLogsumexp"), steps, tolerance=close)
    cases.add("running totals, open", running("Cumprod", "CumulativeLogsumexp"), Open(normal(3, 2)), tolerance=close)
    cases.add("running totals of int8", running("Cumsum", "Cumprod"), int8([[100], [3], [-70]]))
    cases.add("running totals of one", running("Cumsum", "Cumprod"), normal(1, 2))

    def positions(x: Any) -> list[Any]:
        return [ops.ArgMax(input=x, dimension=-1), ops.ArgMin(input=x, dimension=1, output_type=tf.int32)]

    cases.add("ArgMax and ArgMin", positions, float32([[1, nan, 2], [nan, 1, 1], [3, 0, 3]]))
    cases.add("ArgMax and ArgMin of bools", positions, np.array([[False, True, True]]))
    cases.add("ArgMax of nothing", positions, Open(normal(2, 0)), error="empty")


if __name__ == "__main__":
    for family in (binary_floats, binary_integers, binary_others, bits, quantization, selection, unary, reductions):
        family()
    cases.write()
