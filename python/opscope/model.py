"""An open model."""

from __future__ import annotations

import functools
import json
import os
import shutil
import subprocess
import tempfile
import warnings
import weakref
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from opscope import _arrays, _exports, _program
from opscope.results import Error, Inspection, Node, Note, Port, from_json

Filename = str | os.PathLike[str]


def warn(notes: Iterable[str], depth: int) -> None:
    """`depth` counts the frames from the caller's up to the user's."""
    for note in notes:
        warnings.warn(note, Note, stacklevel=depth + 2)


def words_of(options: Mapping[str, Any]) -> list[bytes]:
    """The arguments for options that are named as on the command line, with _ for -."""
    words = []
    for name, value in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")
        if isinstance(value, Mapping):
            value = [f"{key}={_text_of(item, name)}" for key, item in value.items()]
        if value is True:
            words.append(flag)
        elif value is not None and value is not False:
            for item in value if isinstance(value, list | tuple) else [value]:
                words += [flag, ""] if item == "" else [f"{flag}={_text_of(item, name)}"]
    return [os.fsencode(word) for word in words]


def _text_of(value: Any, option: str) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fspath(value)
    if option == "shape":
        return "x".join(str(size) for size in value)
    return json.dumps(value.tolist() if hasattr(value, "tolist") else value).replace("Infinity", "inf")


class Model:
    """Made by `opscope.open`. Its weights stay in the file until a run needs them, and are then kept."""

    def __init__(self, path: Filename, options: Mapping[str, Any]) -> None:
        self.path = Path(path).absolute()
        #: How it was opened, as options of the command line.
        self.options = {key: value for key, value in options.items() if value}
        signature, weights, ops = (os.fsencode(self.options.get(key, "")) for key in ("signature", "weights", "ops"))
        # The leave to export is for this file alone, whose export is then in the cache.
        exporter = self.options.pop("python", "")
        self._session = _program.core().Session(
            os.fsencode(self.path), signature, weights, ops, "whole_graph" in self.options, exporter
        )

    def __repr__(self) -> str:
        return f"opscope.open({str(self.path)!r})"

    @functools.cached_property
    def _inspection(self) -> Inspection:
        _, output, _ = _program.core().command(["inspect", os.fsencode(self.path), "--json", *words_of(self.options)])
        return from_json(Inspection, json.loads(output))

    @property
    def inputs(self) -> list[Port]:
        return self._inspection.inputs

    @property
    def outputs(self) -> list[Port]:
        return self._inspection.outputs

    @functools.cached_property
    def nodes(self) -> list[Node]:
        """Those of the main graph."""
        return [Node(*fields) for fields in self._session.nodes()]

    def named(self, inputs: Any) -> Mapping[str, Any]:
        """By name, what is given by name, as a tuple in the order of the inputs, or as the only input."""
        if isinstance(inputs, Mapping):
            return inputs
        given = inputs if isinstance(inputs, tuple) else (inputs,)
        if len(given) > len(self.inputs):
            raise Error(f"{self.path}: it has {len(self.inputs)} inputs, but {len(given)} are given")
        return {port.name: value for port, value in zip(self.inputs, given, strict=False)}

    def run(self, inputs: Any = None, fetch: str | Sequence[str] = (), *, all: bool = False) -> dict[str, Any]:
        """Returns numpy arrays by name: the model's outputs, or else the tensors or nodes that `fetch` names.

        Any tensor may be fed. Without inputs, it takes seeded samples. `all` adds every tensor that is computed.
        """
        feeds = None
        if inputs is not None:
            named = self.named(inputs)
            has_lists = any(isinstance(value, list | tuple) for value in named.values())
            types = {port.name: port.dtype for port in self.inputs} if has_lists else {}
            feeds = {os.fsencode(name): _arrays.encode(value, types.get(name, "")) for name, value in named.items()}
        asked = [fetch] if isinstance(fetch, str) else list(fetch)
        tensors = [self._tensor_names.get(name, name) for name in asked]
        results, notes = self._session.run(feeds, [os.fsencode(name) for name in tensors], all)
        warn(notes, 1)
        fetched = {name: results[tensor] for name, tensor in zip(asked, tensors, strict=True)}
        return {name: _arrays.decode(data) for name, data in (results | fetched if all else fetched or results).items()}

    @functools.cached_property
    def _tensor_names(self) -> dict[str, str]:
        """The first output of each node whose name is not also that of a tensor."""
        taken = {name for node in self.nodes for name in node.inputs + node.outputs}
        taken |= {port.name for port in self.inputs + self.outputs}
        return {node.name: node.outputs[0] for node in self.nodes if node.outputs and node.name not in taken}

    def show(self, inputs: Any = None, *, wait: bool | None = None) -> subprocess.Popen[bytes]:
        """Opens the window. By default, a script waits until it is closed, and a notebook or a prompt goes on."""
        from opscope import _window

        return _window.show(self, inputs, wait)

    def _repr_png_(self) -> bytes:
        from opscope.commands import render

        with tempfile.TemporaryDirectory(prefix="opscope-") as folder:
            render(self, picture := Path(folder, "model.png"))
            return picture.read_bytes()


def open(
    source: Any,
    inputs: Any = None,
    *,
    signature: str | None = None,
    weights: Filename | None = None,
    ops: Filename | None = None,
    whole_graph: bool = False,
    export: bool = False,
) -> Model:
    """Opens a file, or a ModelProto, a GraphDef, a tf.function, a Keras model or a torch module.

    `inputs` are example arguments for a function or a module: a tuple, or a dict of keywords. A file of Keras or
    PyTorch, which may run code when it is read, opens only with `export`.
    """
    options = {
        "signature": signature,
        "weights": weights and Path(weights).absolute(),
        "ops": ops and Path(ops).absolute(),
        "whole_graph": whole_graph,
        "python": export and _program.python(),
    }
    if isinstance(source, Model):
        return source
    if isinstance(source, str | os.PathLike):
        return Model(source, options)
    folder = Path(tempfile.mkdtemp(prefix="opscope-"))
    try:
        model = Model(_exports.export(source, inputs, folder), options)
    except BaseException:
        shutil.rmtree(folder)
        raise
    weakref.finalize(model, _remove, folder, os.getpid())
    return model


def _remove(folder: Path, owner: int) -> None:
    # A forked process leaves the folder to its parent.
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)
