"""Records small ONNX models with their results, for tests/core/ops/onnx_recorded_test.cpp.

A fixture is tests/data/onnx/NAME.jsonl, with one case a line:

    name        what the test calls it
    model       the ModelProto, in base64
    feeds       data by input name
    outputs     the data that a run must give, within `tolerance` (relative, absolute); or
    error       a part of the message with which it must fail
    inferred    optional: what inference must say of each output, as in "float32 batch×3"

Data is {dtype, shape, bytes} with the elements in base64 as opscope holds them in memory, {dtype, shape, strings},
{sequence: [data]}, {map: [keys, values]} or null for an empty optional.
"""

import base64
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict, Unpack

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

Feeds = Mapping[str, Any]
Engine = Callable[[onnx.ModelProto, Feeds], Sequence[Any]]

FOLDER = Path(__file__).parent.parent / "data" / "onnx"
OTHER_OPSETS = {"ai.onnx.ml": 3, "com.microsoft": 1}


def runtime(model: onnx.ModelProto, feeds: Feeds) -> Sequence[Any]:
    """ONNX Runtime, with the graph as it is written."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return list(onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, dict(feeds)))


def reference(model: onnx.ModelProto, feeds: Feeds) -> Sequence[Any]:
    """ONNX's reference implementation, for where ONNX Runtime has no kernel."""
    with np.errstate(all="ignore"):
        return list(ReferenceEvaluator(model).run(None, dict(feeds)))


class Expectation(TypedDict, total=False):
    """What a case demands. By default, the outputs of `runtime`."""

    engine: Engine
    # Outputs computed independently, for where neither engine follows the definition.
    expected: Sequence[Any]
    # The outputs of the converted model, where its conversion has a caveat.
    converted: Sequence[Any]
    error: str
    # For floats. By default, a few ulp of the type, and no absolute error.
    tolerance: tuple[float, float]
    inferred: Sequence[str]


def _text(raw: bytes) -> str:
    return base64.b64encode(raw).decode()


def _encode(data: Any) -> Any:
    if data is None:
        return None
    if isinstance(data, list):
        return {"sequence": [_encode(item) for item in data]}
    if isinstance(data, dict):
        return {"map": [_encode(np.array(list(data))), _encode(np.array(list(data.values()), np.float32))]}
    array = np.asarray(data)
    if array.dtype.kind in "OU":
        return {"dtype": "string", "shape": array.shape, "strings": [str(item) for item in array.flat]}
    name = array.dtype.name.replace("_", "").replace("e2m1fn", "e2m1").replace("e8m0fnu", "e8m0")
    held = array.astype(np.int8) if name in ("int4", "int2") else array
    return {"dtype": name, "shape": array.shape, "bytes": _text(held.tobytes())}


def _model_of(graph: onnx.GraphProto, opsets: Mapping[str, int]) -> onnx.ModelProto:
    imports = [helper.make_opsetid(domain, version) for domain, version in opsets.items()]
    return helper.make_model(graph, opset_imports=imports, ir_version=10)


def parse(graph: str, opset: int = 17) -> onnx.ModelProto:
    """A model from a graph in ONNX's text syntax, without its name: `(float[n] x) => (y) { y = Relu(x) }`."""
    parsed = onnx.parser.parse_graph("g " + graph)
    return _model_of(parsed, {"": opset} | {domain: v for domain, v in OTHER_OPSETS.items() if domain in graph})


def single_node(
    op: str,
    inputs: Sequence[Any],
    attributes: Mapping[str, Any] | None = None,
    opset: int = 17,
    outputs: int = 1,
    constants: Collection[int] = (),
) -> tuple[onnx.ModelProto, Feeds]:
    """A model of one node, and its feeds.

    `op` may be "domain::Op", and `opset` is then that domain's. An input of None is left out, and those whose
    positions are in `constants` become initializers.
    """
    domain, _, name = op.rpartition("::")
    names = ["" if value is None else f"x{i}" for i, value in enumerate(inputs)]
    arrays = {names[i]: np.asarray(value) for i, value in enumerate(inputs) if value is not None}
    weights = [numpy_helper.from_array(arrays.pop(names[i]), names[i]) for i in constants]
    results = [f"y{i}" for i in range(outputs)]
    graph = helper.make_graph(
        [helper.make_node(name, names, results, domain=domain or None, **(attributes or {}))],
        "g",
        [
            helper.make_tensor_value_info(k, helper.np_dtype_to_tensor_dtype(v.dtype), v.shape)
            for k, v in arrays.items()
        ],
        [helper.make_empty_tensor_value_info(result) for result in results],
        weights,
    )
    return _model_of(graph, {"": 17} | {domain: opset}), arrays


class Fixture:
    """Collects the cases of one file."""

    def __init__(self, name: str) -> None:
        self._path = FOLDER / f"{name}.jsonl"
        self._cases: dict[str, dict[str, Any]] = {}

    def model(self, name: str, model: onnx.ModelProto, feeds: Feeds, **demands: Unpack[Expectation]) -> None:
        """Adds a case."""
        if name in self._cases:
            raise ValueError(f"there are two cases named {name}")
        case: dict[str, Any] = {"name": name, "model": _text(model.SerializeToString())}
        case["feeds"] = {key: _encode(value) for key, value in feeds.items()}
        if "error" not in demands:
            outputs = demands.get("expected") or demands.get("engine", runtime)(model, feeds)
            case["outputs"] = [_encode(output) for output in outputs]
        if "converted" in demands:
            case["converted"] = [_encode(output) for output in demands["converted"]]
        self._cases[name] = case | {k: v for k, v in demands.items() if k in ("error", "tolerance", "inferred")}

    def op(
        self,
        name: str,
        op: str,
        inputs: Sequence[Any],
        attributes: Mapping[str, Any] | None = None,
        opset: int = 17,
        outputs: int = 1,
        constants: Collection[int] = (),
        **demands: Unpack[Expectation],
    ) -> None:
        """Adds a case of one node; see single_node()."""
        self.model(f"{op}-{opset} {name}", *single_node(op, inputs, attributes, opset, outputs, constants), **demands)

    def write(self) -> None:
        lines = [json.dumps(case, ensure_ascii=False, separators=(",", ":")) + "\n" for case in self._cases.values()]
        self._path.write_text("".join(lines), encoding="utf-8")
        print(f"{self._path.name}: {len(lines)} cases")
