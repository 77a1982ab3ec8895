"""Records small TensorFlow graphs with their results, for tests/core/ops/tf_recorded_test.cpp.

A fixture is tests/data/tf/NAME.jsonl, with one case a line. The keys and the data are those that onnx_recording.py
describes, except that `model` is a GraphDef, and there are these as well:

    fetch         the names of the tensors that `outputs` holds
    signedZeros   true if a zero must have the recorded sign
    declined      a part of the message with which conversion to ONNX must refuse
    random        true if the converted model draws other numbers, so that only types and shapes must agree
    folder        where the model is taken to lie, for the files that it names
    mayDecline    true if conversion may refuse; without this key or `declined`, it must succeed
"""

import base64
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, Unpack

import numpy as np
import tensorflow as tf
from tensorflow.python.framework.op_def_library import apply_op
from tensorflow.python.framework.op_def_registry import get as get_op

FOLDER = Path(__file__).parent.parent / "data" / "tf"
random = np.random.default_rng(1)


def normal(*shape: int, dtype: Any = np.float32) -> Any:
    return random.normal(size=shape).astype(dtype)


def counting(*shape: int, dtype: Any = np.int8) -> Any:
    return np.arange(np.prod(shape, dtype=int)).reshape(shape).astype(dtype)


@dataclass
class Open:
    """A fed array of which the graph does not state the sizes of `axes`; by default, of any axis."""

    array: Any
    axes: Sequence[int] | None = None


@dataclass
class Unranked:
    """A fed array of which the graph states only the type."""

    array: Any


class Expectation(TypedDict, total=False):
    """What a case demands beyond TensorFlow's outputs."""

    # TensorFlow must fail too.
    error: str
    tolerance: tuple[float, float]
    inferred: Sequence[str]
    signedZeros: bool
    declined: str
    random: bool
    folder: str


def _array(fed: Any) -> Any:
    return np.asarray(fed.array if isinstance(fed, Open | Unranked) else fed)


def _stated_shape(fed: Any) -> list[int | None] | None:
    sizes = list(_array(fed).shape)
    if isinstance(fed, Open):
        return [None if fed.axes is None or axis in fed.axes else size for axis, size in enumerate(sizes)]
    return None if isinstance(fed, Unranked) else sizes


def _encode(data: Any) -> dict[str, Any]:
    array = np.asarray(data)
    if array.dtype.kind in "OSU":
        strings = [item.decode() if isinstance(item, bytes) else str(item) for item in array.flat]
        return {"dtype": "string", "shape": array.shape, "strings": strings}
    return {"dtype": array.dtype.name, "shape": array.shape, "bytes": base64.b64encode(array.tobytes()).decode()}


def raw(op: str, inputs: Sequence[Any], **attributes: Any) -> Any:
    """Applies an op that has no Python function."""
    operands = dict(zip((port.name for port in get_op(op).input_arg), inputs, strict=True))
    inferred = {
        name for port in get_op(op).input_arg for name in (port.type_attr, port.number_attr, port.type_list_attr)
    }
    defaults = {
        spec.name: None for spec in get_op(op).attr if spec.HasField("default_value") and spec.name not in inferred
    }
    return apply_op(op, op.lstrip("_"), **operands, **(defaults | attributes))


def allow_removed_ops() -> None:
    """Makes the graph that is being built claim an early version of GraphDef."""
    tf.import_graph_def(tf.compat.v1.GraphDef(versions={"producer": 6}))


def _graph_of(build: Callable[..., Any], fed: Sequence[Any]) -> tuple[Any, list[str]]:
    with tf.Graph().as_default() as graph:
        inputs = [tf.compat.v1.placeholder(_array(x).dtype, _stated_shape(x), f"x{i}") for i, x in enumerate(fed)]
        return graph, [tensor.name for tensor in tf.nest.flatten(build(*inputs))]


def _run(graph: Any, fetch: list[str], feeds: dict[str, Any]) -> list[Any]:
    config = tf.compat.v1.ConfigProto()
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.optimizer_options.opt_level = tf.compat.v1.OptimizerOptions.L0
    with tf.compat.v1.Session(graph=graph, config=config) as session:
        return list(session.run(fetch, feeds))


class Fixture:
    """Collects the cases of one file."""

    def __init__(self, name: str, may_decline: bool = False) -> None:
        self._common = {"mayDecline": True} if may_decline else {}
        self._path = FOLDER / f"{name}.jsonl"
        self._cases: dict[str, dict[str, Any]] = {}

    def add(
        self,
        name: str,
        build: Callable[..., Any],
        *fed: Any,
        like: Callable[..., Any] | None = None,
        **demands: Unpack[Expectation],
    ) -> None:
        """Adds the graph that `build` makes of one placeholder for each fed array. It returns the tensors to fetch.

        For an op that TensorFlow cannot run on a processor, `like` builds the equivalent that it runs instead.
        """
        if name in self._cases:
            raise ValueError(f"there are two cases named {name}")
        graph, fetch = _graph_of(build, fed)
        feeds = {f"x{i}:0": _array(x) for i, x in enumerate(fed)}
        model = base64.b64encode(graph.as_graph_def().SerializeToString(deterministic=True)).decode()
        case: dict[str, Any] = {
            "name": name,
            "model": model,
            "feeds": {k: _encode(v) for k, v in feeds.items()},
            "fetch": fetch,
        }
        try:
            # On a processor, only XLA has kernels for channels first, and for a few ops.
            if "NCHW" in name or "XLA" in name:
                outputs = tf.nest.flatten(tf.function(build, jit_compile=True, autograph=False)(*feeds.values()))
            else:
                outputs = _run(*(_graph_of(like, fed) if like else (graph, fetch)), feeds)
            case["outputs"] = [_encode(output) for output in outputs]
        except tf.errors.OpError as failure:
            # The text of a failed assertion is TensorFlow's own.
            wanted = demands.get("error")
            if wanted is None or (wanted.startswith("assertion failed") and wanted + "\n" not in failure.message):
                raise
        if "error" in demands and "outputs" in case:
            raise ValueError(f"TensorFlow does not fail on {name}")
        self._cases[name] = case | self._common | dict(demands)

    def write(self) -> None:
        lines = [json.dumps(case, ensure_ascii=False, separators=(",", ":")) + "\n" for case in self._cases.values()]
        self._path.write_text("".join(lines), encoding="utf-8")
        print(f"{self._path.name}: {len(lines)} cases")
