"""Writes a framework's object to a file that opscope reads. A framework that the caller has not imported stays out."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from opscope._arrays import is_torch
from opscope.results import Error


def split_arguments(inputs: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """A mapping holds keyword arguments, a tuple or list positional ones, and anything else is the only one."""
    if isinstance(inputs, Mapping):
        return (), dict(inputs)
    return tuple(inputs) if isinstance(inputs, tuple | list) else (inputs,), {}


def _is(source: Any, package: str, name: str) -> bool:
    kind: Any = sys.modules.get(package)
    for part in name.split("."):
        kind = getattr(kind, part, None)
    return kind is not None and isinstance(source, kind)


def _write_onnx(proto: Any, path: Path) -> None:
    import onnx

    # Protobuf writes at most 2 GB, and moving the weights out changes the message.
    if sum(weight.ByteSize() for weight in proto.graph.initializer) < 1 << 30:
        path.write_bytes(proto.SerializeToString())
    else:
        copy = onnx.ModelProto()
        copy.CopyFrom(proto)
        onnx.save(copy, path, save_as_external_data=True, location=path.name + ".data")


def _write_torch(source: Any, inputs: Any, path: Path) -> None:
    import torch

    if inputs is None and is_torch(source, "Module"):
        raise Error("a torch module needs example inputs: opscope.open(module, inputs=(x,))")
    arguments, keywords = split_arguments(() if inputs is None else inputs)
    torch.onnx.export(source, arguments, str(path), kwargs=keywords, dynamo=True, verbose=False)


def _write_function(function: Any, inputs: Any, path: Path) -> None:
    import tensorflow as tf

    if hasattr(function, "get_concrete_function"):
        if inputs is None and function.input_signature is None and inspect.signature(function).parameters:
            raise Error("a tf.function without an input_signature needs example inputs: opscope.open(f, inputs=(x,))")
        arguments, keywords = split_arguments(() if inputs is None else inputs)
        function = function.get_concrete_function(*arguments, **keywords)
    root = tf.Module()
    root.kept = list(function.variables)
    tf.saved_model.save(root, str(path), signatures=function)


def export(source: Any, inputs: Any, folder: Path) -> Path:
    if _is(source, "onnx", "ModelProto"):
        _write_onnx(source, path := folder / "model.onnx")
    elif _is(source, "keras", "Model") or _is(source, "tf_keras", "Model"):
        if inputs is not None:
            arguments, keywords = split_arguments(inputs)
            source(*arguments, **keywords)
        quiet = {"verbose": False} if _is(source, "keras", "Model") else {}
        source.export(str(path := folder / "model"), **quiet)
    elif is_torch(source, "Module") or _is(source, "torch", "export.ExportedProgram"):
        _write_torch(source, inputs, path := folder / "model.onnx")
    elif _is(source, "tensorflow", "types.experimental.Callable"):
        _write_function(source, inputs, path := folder / "model")
    elif _is(source, "tensorflow", "compat.v1.GraphDef"):
        (path := folder / "model.pb").write_bytes(source.SerializeToString())
    else:
        raise Error(
            f"a {type(source).__name__} is not a path, a ModelProto, a GraphDef, a tf.function, a Keras model or a "
            "torch module"
        )
    return path
