#!/usr/bin/env python3
"""Write the ONNX and numpy files in tests/data/importers. Needs numpy and onnx 1.20 or newer."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

FOLDER = Path(__file__).resolve().parent.parent / "data" / "importers"
FLOAT = TensorProto.FLOAT


def port(name: str, shape: list[Any] | None = None) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, FLOAT, shape)


def save(name: str, graph: onnx.GraphProto, opset: int = 17, **fields: Any) -> None:
    opsets = [helper.make_opsetid("", opset), helper.make_opsetid("local", 1)]
    model = helper.make_model(graph, opset_imports=opsets, **fields)
    (FOLDER / name).write_bytes(model.SerializeToString())


def weights() -> None:
    """[1, 0, 1] or [1, -2, 1] in every numeric type, both as plain bytes and in the type's own field."""
    tensors = []
    for number in range(1, TensorProto.INT2 + 1):
        if number in (TensorProto.STRING, TensorProto.FLOAT8E8M0):
            continue
        dtype = helper.tensor_dtype_to_np_dtype(number)
        array = np.array([1, 0 if dtype.name.startswith(("uint", "bool")) else -2, 1]).astype(dtype)
        tensors.append(numpy_helper.from_array(array, f"raw{number}"))
        tensors.append(helper.make_tensor(f"typed{number}", number, [3], array))
    ramp: np.ndarray = np.arange(300, dtype=np.float32)
    tensors.append(numpy_helper.from_array(ramp, "large_raw"))
    tensors.append(helper.make_tensor("large_typed", FLOAT, [300], ramp))
    tensors.append(helper.make_tensor("strings", TensorProto.STRING, [2], [b"a", "é".encode()]))
    graph = helper.make_graph([], "weights", [], [port("large_raw", [300])], tensors)
    for name, indices in ("sparse_flat", [1, 5]), ("sparse_pairs", [[0, 1], [1, 2]]), ("sparse_outside", [1, 6]):
        values = numpy_helper.from_array(np.array([7, 8], np.float32), name)
        graph.sparse_initializer.append(
            helper.make_sparse_tensor(values, numpy_helper.from_array(np.array(indices, np.int64)), [2, 3])
        )
    save("weights.onnx", graph, 25)


def external() -> None:
    (FOLDER / "external.data").write_bytes(np.arange(4, dtype=np.float32).tobytes())
    places = {
        "inside": ("external.data", 8),
        "short": ("external.data", 12),
        "missing": ("missing.data", 0),
        "above": ("../importers/external.data", 0),
        "absolute": ("/external.data", 0),
    }
    tensors = []
    for name, (location, offset) in places.items():
        tensor = TensorProto(name=name, data_type=FLOAT, dims=[2], data_location=TensorProto.EXTERNAL)
        tensor.external_data.add(key="location", value=location)
        tensor.external_data.add(key="offset", value=str(offset))
        tensors.append(tensor)
    save("external.onnx", helper.make_graph([], "external", [], [port("inside", [2])], tensors))


def functions() -> None:
    """Two overloads of one name, an attribute with a default, and metadata in the fields that ONNX 1.12 lacks."""
    leaky = helper.make_node("LeakyRelu", ["a"], ["b"])
    leaky.attribute.add(name="alpha", ref_attr_name="slope", type=onnx.AttributeProto.FLOAT)
    opsets = [helper.make_opsetid("", 17)]
    slope = [helper.make_attribute("slope", 0.5)]
    bodies = [
        helper.make_function("local", "F", ["a"], ["b"], [leaky], opsets, attribute_protos=slope, overload="leaky"),
        helper.make_function("local", "F", ["a"], ["b"], [helper.make_node("Neg", ["a"], ["b"])], opsets),
    ]
    nodes = [
        helper.make_node("F", ["x"], ["halved"], "first", domain="local", overload="leaky"),
        helper.make_node("F", ["x"], ["tripled"], domain="local", overload="leaky", slope=3.0),
        helper.make_node("F", ["x"], ["negated"], domain="local"),
    ]
    nodes[0].metadata_props.add(key="scope", value="layer1")
    outputs = [port(node.output[0], [1]) for node in nodes]
    save("functions.onnx", helper.make_graph(nodes, "functions", [port("x", [1])], outputs), functions=bodies)


def broken() -> None:
    nodes = [
        helper.make_node("Relu", ["nowhere"], ["a"], "dangling"),
        helper.make_node("Relu", ["x"], ["b"], "first"),
        helper.make_node("Relu", ["x"], ["b"], "second"),
        helper.make_node("Thing", ["x"], ["c"], "foreign", domain="com.unknown"),
        helper.make_node("Constant", [], ["d"], "short", value=TensorProto(data_type=FLOAT, dims=[1 << 40])),
        helper.make_node("Relu", ["e"], ["e"], "cycle"),
        helper.make_node("Relu", ["x"], ["y"], "sound"),
    ]
    save("broken.onnx", helper.make_graph(nodes, "broken", [port("x", ["N", "?", "None", -1, 2])], [port("y")]))


def old() -> None:
    weight = numpy_helper.from_array(np.array([2], np.float32), "w")
    node = helper.make_node("Mul", ["x", "w"], ["y"])
    graph = helper.make_graph([node], "old", [port("x", [1]), port("w", [1])], [port("y", [1])], [weight])
    save("ir3.onnx", graph, 8, ir_version=3)
    save("ir4.onnx", graph, 9, ir_version=4)


def arrays() -> None:
    grid = np.arange(6).reshape(2, 3)
    entries: dict[str, Any] = {
        "plain": grid.astype(np.float32),
        "fortran": np.asfortranarray(grid.astype(np.int16)),
        "big_endian": grid.astype(">f8"),
        "größe": grid.astype(np.float16),
        "bytes": np.array([b"a", b"bcd"]),
        "unicode": np.array(["é", "日本😀"], ">U3"),
        "scalar": np.array(True),
        "empty": np.zeros((0, 2), np.uint64),
    }
    np.savez_compressed(FOLDER / "arrays.npz", **entries)
    np.save(FOLDER / "grid.npy", grid.astype(np.float64))
    np.save(FOLDER / "objects.npy", np.array([{}], object))


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for make in weights, external, functions, broken, old, arrays:
        make()
