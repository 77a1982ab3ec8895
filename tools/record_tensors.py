#!/usr/bin/env python3
"""Save a model's inputs and every tensor that follows from them to an .npz, for `opscope compare MODEL OUT.npz`.

Run it where the model runs: an .onnx file needs onnx and onnxruntime, and a GraphDef or a SavedModel needs TensorFlow.
Calls of functions are inlined first, so that the tensors inside them are saved too. Those inside loops are not.
"""

from __future__ import annotations

import argparse
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

Tensors = dict[str, Any]


def input_for(name: str, dtype: Any, shape: Sequence[Any], given: Tensors) -> Any:
    """The given array, or else seeded numbers from 0 to 1, with a size of 1 for each open dimension."""
    for key in (name, name.removesuffix(":0"), name + ":0"):
        if key in given:
            return given[key].astype(dtype)
    if given:
        raise SystemExit(f"--inputs has no array named {name!r}")
    sizes = [size if isinstance(size, int) and size >= 0 else 1 for size in shape]
    numbers = np.random.default_rng(list(name.encode())).random(sizes)
    return np.asarray(numbers if np.dtype(dtype).kind in "fc" else np.round(numbers)).astype(dtype)


def record_onnx(path: Path, given: Tensors, provider: str) -> Tensors:
    import onnx
    import onnx.inliner
    import onnxruntime as ort

    model = onnx.load(path, load_external_data=False)
    if model.functions:
        model = onnx.inliner.inline_local_functions(model)
    graph = model.graph
    weights = {weight.name for weight in graph.initializer}
    given = {key: np.char.decode(array) if array.dtype.kind == "S" else array for key, array in given.items()}
    feeds = {}
    for port in graph.input:
        if port.name not in weights or port.name in given:
            tensor = port.type.tensor_type
            shape = [dim.dim_value if dim.HasField("dim_value") else None for dim in tensor.shape.dim]
            dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type)
            feeds[port.name] = input_for(port.name, dtype, shape, given)

    outputs = {port.name for port in graph.output}
    names = [name for node in graph.node if node.op_type != "Constant" for name in node.output if name]
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in names if name not in outputs)
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(path.parent))
    session = ort.InferenceSession(model.SerializeToString(), options, providers=[provider])
    beyond_numpy = ("seq", "map", "optional", "bfloat", "float8", "float4", "int4", "int2")
    types = {port.name: port.type for port in session.get_outputs()}
    names = [name for name in names if not any(word in types[name] for word in beyond_numpy)]
    return feeds | dict(zip(names, session.run(names, feeds), strict=True))


def producer_of(edge: str) -> str:
    return edge.lstrip("^").split(":")[0]


def inline_call(graph: Any, call: Any, function: Any, functions: dict[str, Any]) -> None:
    """Add the function's nodes under the call's name, and make the call an IdentityN of their results."""
    from tensorflow.python.framework import op_def_registry

    waits = [edge for edge in call.input if edge.startswith("^")]
    edges = {argument.name: edge for argument, edge in zip(function.signature.input_arg, call.input, strict=False)}
    for node in function.node_def:
        edges[f"^{node.name}"] = f"^{call.name}/{node.name}"
        signature = functions[node.op].signature if node.op in functions else op_def_registry.get(node.op)
        index = 0
        for port in signature.output_arg:
            count = node.attr[port.number_attr].i if port.number_attr else 1
            for item in range(len(node.attr[port.type_list_attr].list.type) if port.type_list_attr else count):
                edges[f"{node.name}:{port.name}:{item}"] = f"{call.name}/{node.name}:{index}"
                index += 1
    for node in function.node_def:
        copy = graph.node.add()
        copy.CopyFrom(node)
        copy.name = f"{call.name}/{node.name}"
        copy.input[:] = [edges.get(edge) or "^" + producer_of(edges[edge[1:]]) for edge in node.input] + waits
        copy.attr.pop("_class", None)
    results = function.signature.output_arg
    effects = [edges[f"^{name}"] for name in function.control_ret.values()]
    call.op = "IdentityN" if results else "NoOp"
    call.input[:] = [edges[function.ret[result.name]] for result in results] + effects
    call.ClearField("attr")
    if results:
        call.attr["T"].list.type.extend(result.type for result in results)


def inline_calls(graph: Any, outputs: list[str]) -> None:
    """Inline the calls that the outputs need."""
    functions = {function.signature.name: function for function in graph.library.function}
    nodes = {node.name: node for node in graph.node}
    pending, seen = list(outputs), set()
    while pending:
        node = nodes[producer_of(pending.pop())]
        if node.name not in seen:
            seen.add(node.name)
            callee = node.attr["f"].func.name if node.op.endswith("PartitionedCall") else node.op
            if callee in functions:
                count = len(graph.node)
                inline_call(graph, node, functions[callee], functions)
                nodes.update((added.name, added) for added in graph.node[count:])
            pending += node.input


def run_tensorflow(
    session: Any, inputs: dict[str, str], outputs: dict[str, str], given: Tensors, is_watched: Callable[[str], bool]
) -> Tensors:
    """`inputs` and `outputs` give the name of a tensor for each key under which it is to be saved."""
    import tensorflow as tf

    ports = {key: session.graph.get_tensor_by_name(name) for key, name in inputs.items()}
    arrays = {
        key: input_for(key, port.dtype.as_numpy_dtype, port.shape.as_list() if port.shape.rank else [], given)
        for key, port in ports.items()
    }
    feeds = {ports[key].name: array for key, array in arrays.items()}

    # Walk back from the outputs, counting the loops that are entered; then keep what follows from the inputs.
    depths: dict[Any, int] = {}
    pending = [(session.graph.get_tensor_by_name(name), 0) for name in outputs.values()]
    while pending:
        tensor, depth = pending.pop()
        if tensor.name not in depths:
            depths[tensor.name] = depth
            depth += tensor.op.type.endswith("Exit") - tensor.op.type.endswith("Enter")
            pending += [(operand, depth) for operand in tensor.op.inputs]
    varying = set()
    pending = [(port, 0) for port in ports.values()]
    while pending:
        tensor, _ = pending.pop()
        if tensor.name in depths and tensor.name not in varying:
            varying.add(tensor.name)
            pending += [(result, 0) for reader in tensor.consumers() for result in reader.outputs]
    names = [
        tensor.name
        for op in session.graph.get_operations()
        for tensor in op.outputs
        if tensor.name in varying and tensor.name not in feeds and depths[tensor.name] == 0
        if tensor.dtype not in (tf.resource, tf.variant) and is_watched(tensor.name)
    ]
    names += [name for name in outputs.values() if name not in names and name not in feeds]

    def alive(some: list[str]) -> list[str]:
        """Leave out the tensors of branches that are not taken."""
        try:
            session.run(some, feeds)
            return some
        except tf.errors.InvalidArgumentError as error:
            if "does not have value" not in error.message:
                raise
            return alive(some[: len(some) // 2]) + alive(some[len(some) // 2 :]) if len(some) > 1 else []

    keys = {name: key for key, name in outputs.items() if key not in arrays}
    names = alive(names)
    return arrays | {keys.get(name, name): array for name, array in zip(names, session.run(names, feeds), strict=True)}


def record_tensorflow(
    path: Path,
    given: Tensors,
    signature_key: str,
    fetches: list[str],
    config: Any = None,
    is_watched: Callable[[str], bool] = bool,
) -> Tensors:
    import tensorflow.compat.v1 as tf
    from google.protobuf import text_format
    from tensorflow.core.protobuf.saved_model_pb2 import SavedModel

    if config is None:
        config = tf.ConfigProto()
        config.graph_options.rewrite_options.disable_meta_optimizer = True
    outputs = {name: name if ":" in name else name + ":0" for name in fetches}
    folder = path.parent if path.name == "saved_model.pb" else path
    with tf.Session(graph=tf.Graph(), config=config) as session, tempfile.TemporaryDirectory() as scratch:
        if folder.is_dir():
            saved = SavedModel.FromString((folder / "saved_model.pb").read_bytes())
            meta = next((meta for meta in saved.meta_graphs if signature_key in meta.signature_def), None)
            if meta is None:
                raise SystemExit(f"{folder} has no signature {signature_key!r}")
            signature = meta.signature_def[signature_key]
            inputs = {key: port.name for key, port in signature.inputs.items()}
            outputs = outputs or {key: port.name for key, port in signature.outputs.items()}
            inline_calls(meta.graph_def, list(outputs.values()))
            # The loader restores variables and fills tables, but reads only from a folder.
            for part in ("variables", "assets"):
                Path(scratch, part).symlink_to((folder / part).resolve())
            Path(scratch, "saved_model.pb").write_bytes(saved.SerializeToString())
            tf.saved_model.load(session, list(meta.meta_info_def.tags), scratch)
        else:
            graph = tf.GraphDef()
            if path.suffix == ".pbtxt":
                text_format.Parse(path.read_text(), graph)
            else:
                graph.ParseFromString(path.read_bytes())
            read = {producer_of(edge) for node in graph.node for edge in node.input}
            ends = [node.name for node in graph.node if node.name not in read]
            inline_calls(graph, list(outputs.values()) or ends)
            tf.import_graph_def(graph, name="")
            ops = session.graph.get_operations()
            outputs = outputs or {end.name: end.name for op in ops if op.name in ends for end in op.outputs}
            inputs = {
                op.name: op.outputs[0].name
                for op in ops
                if op.name in read and (op.type == "Placeholder" or op.name in given or op.name + ":0" in given)
            }
        return run_tensorflow(session, inputs, outputs, given, is_watched)


def save(tensors: Tensors, path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, value in tensors.items():
            array = np.asarray(value)
            if array.dtype.kind == "O":
                texts = [text.encode() if isinstance(text, str) else text for text in array.flat]
                array = np.array(texts, dtype=bytes).reshape(array.shape)
            elif array.dtype.name == "bfloat16":
                array = array.astype(np.float32)
            if array.dtype.kind != "V":
                with archive.open(name + ".npy", "w", force_zip64=True) as entry:
                    np.save(entry, array, allow_pickle=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path, help="an .onnx file, a GraphDef, or a SavedModel's folder")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.npz")
    parser.add_argument("--inputs", type=Path, metavar="IN.npz", help="keyed by input name; by default, random numbers")
    parser.add_argument("--provider", default="CPUExecutionProvider", help="of ONNX Runtime")
    parser.add_argument("--signature", default="serving_default", help="of a SavedModel")
    parser.add_argument("--fetch", action="append", default=[], help="a TensorFlow tensor to use as an output")
    args = parser.parse_args()
    if args.output.suffix != ".npz":
        parser.error("the output's name must end in .npz")

    given = dict(np.load(args.inputs)) if args.inputs else {}
    if args.model.suffix == ".onnx":
        tensors = record_onnx(args.model, given, args.provider)
    else:
        tensors = record_tensorflow(args.model, given, args.signature, args.fetch)
    save(tensors, args.output)
    print(f"Wrote {len(tensors)} tensors to {args.output}.")


if __name__ == "__main__":
    main()
