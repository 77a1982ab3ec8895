"""An assertion for the user's own tests."""

from __future__ import annotations

import inspect
import linecache
from collections.abc import Mapping
from typing import Any

from opscope import commands
from opscope._arrays import as_array, is_torch, tensors_in
from opscope._exports import split_arguments
from opscope.model import Model, open
from opscope.results import Error

_TOLERANCES = {"torch.bfloat16": 1e-1, "torch.float16": 2e-2}
_USUAL_TOLERANCE = 1e-3


class Mismatch(AssertionError):
    """`node` is where the export first differs. For torch, `module` is the submodule, at `file` and `line`."""

    def __init__(
        self,
        message: str,
        node: str | None = None,
        module: str | None = None,
        file: str | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(message)
        self.node, self.module, self.file, self.line = node, module, file, line


def assert_same(reference: Any, exported: Any, inputs: Any = None, *, tolerance: float | None = None) -> None:
    """Raises Mismatch unless the export gives what the reference does. Each is anything that `opscope.open` takes.

    A torch module is run by torch, on `inputs` as its arguments: a tuple, or a dict of keywords.
    """
    __tracebackhide__ = True
    if is_torch(reference, "Module"):
        mismatch = _against_torch(reference, open(exported), inputs, tolerance)
    else:
        found = commands.compare(reference, exported, inputs=inputs, tolerance=tolerance)
        if not found.outputs and not found.first_difference:
            raise Error(f"no outputs could be paired. {found.summary}")
        mismatch = Mismatch(found.summary, found.first_difference.b) if found.first_difference else None
    if mismatch:
        raise mismatch


def _feeds(module: Any, model: Model, inputs: Any) -> dict[str, Any]:
    """By the names of the arguments if the export has those, and else in order, as the exporters flatten them."""
    arguments, keywords = split_arguments(inputs)
    bound = inspect.signature(module.forward).bind(*arguments, **keywords).arguments
    given = {name: value for name, value in (bound | keywords).items() if is_torch(value)}
    names = [port.name for port in model.inputs]
    if all(name in given for name in names):
        return {name: given[name] for name in names}
    tensors = list(tensors_in(list(bound.values())))
    if len(tensors) != len(names):
        raise Error(f"{model.path}: it takes {', '.join(names)}, but the arguments hold {len(tensors)} tensors")
    # An input with an argument's name is that argument, wherever it stands.
    rest = (tensor for tensor in tensors if not any(tensor is given.get(name) for name in names))
    return {name: given[name] if name in given else next(rest, tensors[-1]) for name in names}


def _expected(result: Any, model: Model) -> dict[str, Any]:
    """By the names of the export's outputs."""
    names = [port.name for port in model.outputs]
    if isinstance(result, Mapping) and all(is_torch(result.get(name)) for name in names):
        return {name: result[name] for name in names}
    tensors = list(tensors_in(result))
    if len(tensors) != len(names):
        raise Mismatch(f"the module returns {len(tensors)} tensors, but {model.path} has {len(names)} outputs")
    return dict(zip(names, tensors, strict=True))


def _against_torch(module: Any, model: Model, inputs: Any, tolerance: float | None) -> Mismatch | None:
    from opscope import _blame, _eager

    if inputs is None:
        raise Error("a torch module needs inputs: assert_same(module, exported, inputs=(x,))")
    # In training, a run would change the statistics of a batch norm, and dropout makes each run another.
    modes = {part: part.training for part in module.modules()}
    module.eval()
    try:
        expected = _expected(_eager.call(module, inputs), model)
        if tolerance is None:
            types = {str(tensor.dtype) for tensor in (*module.parameters(), *expected.values())}
            tolerance = max(_TOLERANCES.get(name, _USUAL_TOLERANCE) for name in types)
        feeds = _feeds(module, model, inputs)
        actual = model.run(feeds)
        lines = [
            f"The output “{name}”: {text}."
            for name, tensor in expected.items()
            if (text := _blame.difference(as_array(tensor), actual[name], tolerance))
        ]
        if not lines:
            return None
        events = _eager.record(module, inputs)
    finally:
        for part, mode in modes.items():
            part.training = mode
    if not events:
        return Mismatch("\n".join(lines))

    tensors = {name: as_array(tensor) for name, tensor in feeds.items()} | model.run(feeds, all=True)
    blame = _blame.first_difference(events, model.nodes, tensors, list(expected), tolerance)
    (file, line), kind = blame.line, type(blame.call.module).__name__
    place = f"the module “{blame.call.name}” ({kind})" if blame.call.name else f"the code of {kind} itself"
    report = [f"{model.path.name} first differs in {place}.", f'  File "{file}", line {line}']
    report += [f"    {code}"] if (code := linecache.getline(file, line).strip()) else []
    if blame.escapes:
        report.append("This line depends on a tensor's data, and a trace keeps only what its example gave.")
    report += [f"The tensor {blame.message}."] if blame.message else []
    return Mismatch("\n".join(report + lines), blame.node, blame.call.name, file, line)
