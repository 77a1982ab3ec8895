"""Seeded random ONNX models that ONNX Runtime runs, with the inputs and forms on which a conversion may go wrong."""

from collections.abc import Callable, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import cache
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

Feeds = dict[str, Any]
NAMES = ["batch", "channels", "height", "width"]


def _run(model: bytes, feeds: Feeds) -> list[Any] | Exception:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # It would share buffers between tensors whose sizes have one name, and fail where that name is belied.
    options.enable_mem_reuse = False
    try:
        return list(onnxruntime.InferenceSession(model, options).run(None, feeds))
    except Exception as error:  # The runtime's errors have no common base.
        return RuntimeError(str(error))


@cache
def _worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1)


def run_in_runtime(model: onnx.ModelProto, feeds: Feeds) -> list[Any] | Exception:
    """The outputs, with the graph as it is written. It runs in another process, which the runtime may end."""
    try:
        return _worker().submit(_run, model.SerializeToString(), feeds).result()
    except BrokenProcessPool:
        _worker.cache_clear()
        return RuntimeError("ONNX Runtime ended the process")


class Builder:
    """Grows a model by trial. Its inputs share the names of their axes, and some sets of inputs belie those names."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.opset = self.pick([10, 11, 13, 17, 17, 19, 21])
        self.dtype = np.dtype(self.pick(["float32", "float32", "float16"]))
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []
        self.outputs: list[str] = []
        self.count = 0
        sizes = [self.between(1, 3), 2, self.pick([4, 5, 7, 10]), self.pick([4, 6, 10])]
        opens = [axis for axis in (0, 2, 3) if self.between(0, 2)]
        stated = [NAMES[axis] if axis in opens else size for axis, size in enumerate(sizes)]
        self.inputs = [helper.make_tensor_value_info(name, self.type_of(self.dtype), stated) for name in "xy"]
        shapes = [(sizes, sizes)]
        for axis in opens:
            for size, is_shared in ((0, True), (self.pick([1, 3, 8]), False)):
                other = [*sizes[:axis], size, *sizes[axis + 1 :]]
                shapes.append((other if is_shared else sizes, other))
        self.feed_sets = [{"x": self.numbers(*x), "y": self.numbers(*y)} for x, y in shapes]
        # What each tensor that a motif may build on holds, for each set of inputs.
        self.values = {name: [feeds[name] for feeds in self.feed_sets] for name in "xy"}
        constant = self.numbers(*sizes)
        self.values[self.constant(constant)] = [constant] * len(shapes)

    @staticmethod
    def type_of(dtype: Any) -> int:
        return int(helper.np_dtype_to_tensor_dtype(np.dtype(dtype)))

    def between(self, low: int, high: int) -> int:
        return int(self.random.integers(low, high + 1))

    def pick(self, items: Sequence[Any]) -> Any:
        return items[self.between(0, len(items) - 1)]

    def numbers(self, *shape: int) -> Any:
        """Quarters, which float16 holds exactly."""
        return np.asarray(self.random.integers(-8, 9, shape) / 4, self.dtype)

    def name(self) -> str:
        self.count += 1
        return f"t{self.count}"

    def constant(self, value: Any, dtype: Any = None) -> str:
        self.weights.append(numpy_helper.from_array(np.asarray(value, dtype), self.name()))
        return str(self.weights[-1].name)

    def ints(self, *numbers: int) -> str:
        return self.constant(numbers, np.int64)

    def op(self, op: str, *inputs: str, results: int = 1, **attributes: Any) -> str:
        outputs = [self.name() for _ in range(results)]
        self.nodes.append(helper.make_node(op, inputs, outputs, f"{op}_{self.count}", **attributes))
        return outputs[0]

    def shape(self, x: str) -> tuple[int, ...]:
        return tuple(self.values[x][0].shape)

    def axis(self, x: str) -> int:
        return self.between(-len(self.shape(x)), len(self.shape(x)) - 1)

    def size(self, x: str, axis: int) -> str:
        return self.op("Gather", self.op("Shape", x), self.ints(axis))

    def partner(self, x: str) -> str:
        return str(self.pick([name for name in self.values if len(self.shape(name)) == len(self.shape(x))]))

    def model(self, outputs: Sequence[onnx.ValueInfoProto]) -> onnx.ModelProto:
        graph = helper.make_graph(self.nodes, "random", self.inputs, outputs, self.weights)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=10)

    def attempt(self, motif: Callable[["Builder", str], str]) -> None:
        """Adds the motif if it runs. A set of inputs on which it fails is given up now and then, and else the motif."""
        before = len(self.nodes), len(self.weights)
        x = self.pick([name for name in self.values if len(self.shape(name)) == 4 or motif not in IMAGE_MOTIFS])
        made = motif(self, x)
        trial = self.model([helper.make_empty_tensor_value_info(made)])
        results = [run_in_runtime(trial, feeds) for feeds in self.feed_sets]
        arrays = {i: result[0] for i, result in enumerate(results) if not isinstance(result, Exception)}
        ranks = {array.ndim for array in arrays.values()}
        fits = all(array.size < 4000 and np.all(abs(array) < 500) for array in arrays.values()) and len(ranks) == 1
        if not fits or 0 not in arrays or (len(arrays) < len(results) and self.between(0, 2)):
            del self.nodes[before[0] :], self.weights[before[1] :]
            return
        self.feed_sets = [self.feed_sets[i] for i in arrays]
        self.values = {name: [held[i] for i in arrays] for name, held in self.values.items()}
        self.values[made] = list(arrays.values())
        self.outputs.append(made)
        if ranks == {0}:
            self.values[made] = [array.reshape(1) for array in arrays.values()]
            self.nodes[-1].output[0] = scalar = self.name()
            self.nodes.append(helper.make_node("Reshape", [scalar, self.ints(1)], [made]))

    def build(self) -> onnx.ModelProto:
        for _ in range(self.between(4, 12)):
            self.attempt(self.pick(MOTIFS + IMAGE_MOTIFS))
        while not self.outputs:
            self.attempt(elementwise)
        read = {name for node in self.nodes for name in node.input}
        kept = [name for name in self.outputs if name not in read or not self.between(0, 3)]
        types = self.type_of(self.dtype)
        return self.model([helper.make_tensor_value_info(name, types, [None] * len(self.shape(name))) for name in kept])


def elementwise(b: Builder, x: str) -> str:
    if b.between(0, 2) == 0:
        return b.op(b.pick(["Relu", "Neg", "Abs", "Identity"]), x)
    other = b.pick([b.partner(x), b.constant(b.numbers()), b.constant(b.numbers(*b.shape(x)[-1:]))])
    return b.op(b.pick(["Add", "Sub", "Mul", "Max"]), x, other)


def round_trip(b: Builder, x: str) -> str:
    return b.op("Cast", b.op("Cast", x, to=b.type_of(b.pick(["float16", "float32", "float64"]))), to=b.type_of(b.dtype))


def sizes_compared(b: Builder, x: str) -> str:
    axis = b.axis(x)
    result = b.op(b.pick(["Sub", "Equal", "Add"]), b.size(x, axis), b.size(b.partner(x), axis))
    return b.op("Cast", result, to=b.type_of(b.dtype))


def shaped_like_another(b: Builder, x: str) -> str:
    other, axis = b.partner(x), b.axis(x)
    if b.between(0, 1):
        return b.op("Slice", x, b.ints(0), b.size(other, axis), b.ints(axis))
    return b.op(b.pick(["Expand", "Reshape"]), x, b.op("Shape", other))


def moved(b: Builder, x: str) -> str:
    rank = len(b.shape(x))
    other, axis = b.partner(x), b.axis(x) % rank
    pairs = zip(b.values[x], b.values[other], strict=True)
    # The runtime does not check the shape of an empty part, and leaves its room unwritten.
    is_unchecked = any(
        0 in (p.size, q.size) and np.any(np.delete(p.shape, axis) != np.delete(q.shape, axis)) for p, q in pairs
    )
    if is_unchecked or b.between(0, 1):
        return b.op("Transpose", x, perm=b.random.permutation(rank).tolist())
    return b.op("Concat", x, other, axis=axis)


def flattened(b: Builder, x: str) -> str:
    if b.between(0, 1):
        return b.op("Reshape", b.op("Flatten", x, axis=b.between(0, len(b.shape(x)))), b.op("Shape", x))
    return b.op("Reshape", x, b.op("Concat", b.size(x, 0), b.ints(-1), axis=0))


def sliced(b: Builder, x: str) -> str:
    bounds = [0, 1, 3, -1, -2, -100, 2**31 - 1, 2**63 - 1, -(2**63)]
    return b.op("Slice", x, *(b.ints(n) for n in (b.pick(bounds), b.pick(bounds), b.axis(x), b.pick([1, 2, -1, -1]))))


def squeezed(b: Builder, x: str) -> str:
    return b.op("Squeeze", x, b.ints()) if b.opset >= 13 else b.op("Squeeze", x)


def reduced(b: Builder, x: str) -> str:
    op, axis, keeps = b.pick(["ReduceMean", "ReduceMax", "ReduceSum", "ArgMax"]), b.axis(x), b.between(0, 1)
    if any(array.size == 0 for array in b.values[x]):
        # Of an empty tensor, the runtime would pass over a negative axis, and give a shape that nothing else expects.
        axis %= len(b.shape(x))
    if op == "ArgMax":
        # Numbers that only rounding tells apart must count as equal.
        rounded = b.op("Floor", b.op("Add", x, b.constant(0.137, b.dtype)))
        return b.op("Cast", b.op(op, rounded, axis=axis, keepdims=keeps), to=b.type_of(b.dtype))
    if b.opset >= (13 if op == "ReduceSum" else 18):
        return b.op(op, x, b.ints(axis), keepdims=keeps)
    return b.op(op, x, axes=[axis], keepdims=keeps)


def largest(b: Builder, x: str) -> str:
    order = b.random.permutation(len(b.shape(x))).tolist()
    top = b.op("TopK", b.op("Transpose", x, perm=order), b.ints(1), results=2, axis=0)
    return b.op("Transpose", top, perm=np.argsort(order).tolist())


def multiplied(b: Builder, x: str) -> str:
    product = b.op("MatMul", x, b.constant(b.numbers(b.shape(x)[-1], 3)))
    return b.op("Softmax", product, axis=b.axis(x)) if b.between(0, 1) else product


def window(b: Builder, may_dilate: bool) -> dict[str, Any]:
    attributes: dict[str, Any] = {"kernel_shape": [b.between(1, 3), b.between(1, 3)]}
    attributes["strides"] = [b.pick([1, 2, 2, 4]), b.between(1, 3)]
    if may_dilate and not b.between(0, 3):
        attributes["dilations"] = [2, 1]
    if b.between(0, 1):
        return attributes | {"auto_pad": b.pick(["SAME_UPPER", "SAME_LOWER", "VALID"])}
    return attributes | {"pads": [b.between(0, size - 1) for size in attributes["kernel_shape"] * 2]}


def pooled(b: Builder, x: str) -> str:
    if b.between(0, 1):
        return b.op("MaxPool", x, ceil_mode=b.between(0, 1), **window(b, False))
    return b.op("AveragePool", x, ceil_mode=b.between(0, 1), count_include_pad=b.between(0, 1), **window(b, False))


def normalized(b: Builder, x: str) -> str:
    channels = b.shape(x)[1]
    if not b.between(0, 3):
        return b.op("MeanVarianceNormalization", x)
    parameters = [b.constant(np.full(channels, number), b.dtype) for number in (1, 0, 0, 1)]
    if b.opset >= 14 and b.between(0, 1) and all(array.size > 0 for array in b.values[x]):
        return b.op("BatchNormalization", x, *parameters, results=3, training_mode=1)
    return b.op("BatchNormalization", x, b.constant(b.numbers(channels)), *parameters[1:])


def convolved(b: Builder, x: str) -> str:
    attributes, channels = window(b, True), b.shape(x)[1]
    shape = (channels, channels, *attributes["kernel_shape"])
    weights = b.constant(b.numbers(*shape))
    if b.dtype == np.float32 and b.between(0, 1):
        levels = b.constant(b.numbers(*shape) * 4, np.int8)
        weights = b.op("DequantizeLinear", levels, b.constant(0.25, np.float32))
    if b.between(0, 1):
        extra = [b.between(0, stride - 1) for stride in attributes["strides"]]
        return b.op("ConvTranspose", x, weights, output_padding=extra, **attributes)
    return b.op("Conv", x, weights, **attributes)


def resized(b: Builder, x: str) -> str:
    factors = [b.pick([0.5, 0.7, 1, 1.2, 1.7, 2]) for _ in "hw"]
    if any(min(array.shape[2:]) * min(factors) < 1 for array in b.values[x]):
        factors = [2, 1]
    scales, mode = b.constant([1, 1, *factors], np.float32), b.pick(["nearest", "linear"])
    if b.opset == 10:
        return b.op("Resize", x, scales, mode=mode)
    transform = b.pick(["half_pixel", "align_corners", "asymmetric", "pytorch_half_pixel"])
    return b.op("Resize", x, b.constant([], np.float32), scales, mode=mode, coordinate_transformation_mode=transform)


Motifs = list[Callable[[Builder, str], str]]
MOTIFS: Motifs = [elementwise, round_trip, sizes_compared, shaped_like_another, moved, flattened, sliced, squeezed]
MOTIFS += [reduced, largest, multiplied, elementwise, moved]
IMAGE_MOTIFS: Motifs = [pooled, normalized, convolved, resized]
