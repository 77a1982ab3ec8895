"""A function for each subcommand.

A model is anything that `opscope.open` takes. `inputs` are tensors by name, a tuple of them, or a path. Other keywords
are the options of docs/cli.md, with _ for -: True for a flag, a list for one that repeats, a dict for NAME=VALUE.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

from opscope import _arrays, _program, results
from opscope.model import Filename, Model, open, warn, words_of

T = TypeVar("T")


def _call(kind: type[T], verb: str, sources: Sequence[Any], inputs: Any, options: dict[str, Any]) -> T:
    with tempfile.TemporaryDirectory(prefix="opscope-") as folder:
        is_path = isinstance(inputs, str | os.PathLike)
        # The list keeps the files of exported objects.
        models = [_model_or_path(source, None if is_path else inputs, Path(folder)) for source in sources]
        if inputs is not None and not is_path:
            named = inputs if isinstance(inputs, Mapping) else open(models[0]).named(inputs)
            inputs = _arrays.save(named, Path(folder, "inputs.npz"))
        opened: dict[str, Any] = {}
        for model in reversed(models):
            opened |= model.options if isinstance(model, Model) else {}
        if verb == "diff":
            opened = {key: value for key, value in opened.items() if key != "ops"}
        paths = [os.fsencode(model.path if isinstance(model, Model) else model) for model in models]
        words = [verb.encode(), *paths, b"--json", *words_of(opened | {"inputs": inputs} | options)]
        output, notes = _run_apart(words) if verb == "render" else _program.core().command(words)[1:]
    warn(notes, 2)
    return results.from_json(kind, json.loads(output))


def _model_or_path(source: Any, inputs: Any, folder: Path) -> Model | Path:
    if isinstance(source, str | os.PathLike):
        return Path(source).absolute()
    if isinstance(source, Mapping):
        return _arrays.save(source, folder / "recording.npz")
    return open(source, inputs)


def _run_apart(words: list[bytes]) -> tuple[str, list[str]]:
    """Drawing needs an application object of Qt, of which this process may have its own."""
    done = subprocess.run([_program.PROGRAM, *words], env=_program.environment(), capture_output=True, check=False)
    said = os.fsdecode(done.stderr)
    # Other lines are Qt's.
    notes = re.findall(r"^opscope: (.*(?:\n  .*)*)", said, re.MULTILINE)
    if done.returncode != 0:
        raise results.Error("\n".join(notes) or said)
    return done.stdout.decode(), notes


def inspect(model: Any, *, target: Filename | None = None, **options: Any) -> results.Inspection:
    """Its inputs, outputs, ops, costs and findings; with `target`, also what that would refuse."""
    return _call(results.Inspection, "inspect", [model], None, {"target": target, **options})


def run(
    model: Any, inputs: Any = None, *, fetch: Sequence[str] = (), find_nan: bool = False, **options: Any
) -> results.Run:
    """Statistics of the results, and where a NaN comes from. `Model.run` returns the arrays themselves."""
    return _call(results.Run, "run", [model], inputs, {"fetch": fetch, "find_nan": find_nan, **options})


def convert(
    model: Any, output: Filename, *, inputs: Any = None, opset: int | None = None, verify: bool = False, **options: Any
) -> results.Conversion:
    """Writes ONNX, or a frozen GraphDef. If `verify` finds a `first_bad_step`, nothing is written."""
    options |= {"output": output, "opset": opset, "verify": verify}
    return _call(results.Conversion, "convert", [model], inputs, options)


def compare(
    model: Any, other: Any = None, *, runtime: Filename | None = None, inputs: Any = None, **options: Any
) -> results.Comparison:
    """Finds where the model parts from a runtime, or from another model, an .npz or a dict of recorded tensors."""
    sources = [model] if other is None else [model, other]
    return _call(results.Comparison, "compare", sources, inputs, {"runtime": runtime, **options})


def diff(a: Any, b: Any, **options: Any) -> results.Diff:
    """What has changed between two models, without running either."""
    return _call(results.Diff, "diff", [a, b], None, options)


def extract(
    model: Any, output: Filename, *, inputs: Any = None, node: Sequence[str] = (), **options: Any
) -> results.Extract:
    """Writes a folder with a part of the model, and the tensors that enter and leave it. --from is `from_`."""
    return _call(results.Extract, "extract", [model], inputs, {"output": output, "node": node, **options})


def reduce(
    model: Any, output: Filename, *, runtime: Filename | None = None, inputs: Any = None, **options: Any
) -> results.Reduction:
    """Writes a folder with the smallest test that fails as the model does, in the runtime or by `check`."""
    return _call(results.Reduction, "reduce", [model], inputs, {"output": output, "runtime": runtime, **options})


def profile(model: Any, *, runtime: Filename, inputs: Any = None, **options: Any) -> results.Profile:
    """The time and the provider of each node in a runtime."""
    return _call(results.Profile, "profile", [model], inputs, {"runtime": runtime, **options})


def precision(
    model: Any,
    narrowed: Any = None,
    *,
    to: Literal["float16", "int8"] | None = None,
    inputs: Any = None,
    output: Filename | None = None,
    **options: Any,
) -> results.Precision:
    """Narrows a model as far as `max_error` allows, or explains the error of one that is narrowed."""
    sources = [model] if narrowed is None else [model, narrowed]
    return _call(results.Precision, "precision", sources, inputs, {"to": to, "output": output, **options})


def render(model: Any, output: Filename, *, expand_all: bool = False, **options: Any) -> results.Picture:
    """Draws the main graph to an .svg, .png, .pdf or .dot."""
    return _call(results.Picture, "render", [model], None, {"output": output, "expand_all": expand_all, **options})


def ops() -> str:
    """The table of supported ops, as Markdown."""
    return str(_program.core().command(["ops"])[1])
