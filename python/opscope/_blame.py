"""Pairs a torch module's own run with the nodes of its export, and finds the first module in which they part.

Exporters fold, fuse and drop nodes, so that many a tensor of one side has no equal on the other. A border of a module
counts as differing only if both sides have a tensor of one size there, and neither has an equal anywhere on the other.
"""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from opscope.results import Node

if TYPE_CHECKING:
    from opscope._eager import Call, Event

_SAMPLED = 4096


def _typical_size(array: Any) -> float:
    """Of the distinct magnitudes, so that neither a mask's fill nor many zeros decide it."""
    sizes = np.unique(np.abs(array.flat[:: max(1, array.size // _SAMPLED) | 1]))
    sizes = sizes[np.isfinite(sizes)]
    return float(sizes[(len(sizes) - 1) // 2]) if len(sizes) else 0.0


def _wrong_elements(expected: Any, actual: Any, tolerance: float, typical: float) -> Any:
    if expected.dtype.kind not in "fc" and actual.dtype.kind not in "fc":
        return expected != actual
    wide = np.result_type(expected, actual, np.float32)
    with np.errstate(all="ignore"):
        return ~np.isclose(actual.astype(wide), expected.astype(wide), tolerance, tolerance * typical, equal_nan=True)


def difference(expected: Any, actual: Any, tolerance: float) -> str | None:
    if expected.shape != actual.shape:
        return f"its shape is {actual.shape} in the export, and {expected.shape} in torch"
    wrong = _wrong_elements(expected, actual, tolerance, _typical_size(expected))
    if not wrong.any():
        return None
    with np.errstate(all="ignore"):
        gaps = np.where(wrong, np.abs(actual.astype(complex) - expected), -1)
    worst = np.unravel_index(np.argmax(gaps), gaps.shape)
    return (
        f"{wrong.sum()} of {wrong.size} elements differ; at {[int(place) for place in worst]}, "
        f"the export has {actual[worst]:.6g}, and torch {expected[worst]:.6g}"
    )


class _Pool:
    """All tensors of one side."""

    def __init__(self, arrays: Iterable[Any], tolerance: float) -> None:
        self.tolerance = tolerance
        self.by_size = defaultdict(list)
        for array in {id(array): array for array in arrays}.values():
            self.by_size[array.size].append(array.reshape(-1))

    def has(self, array: Any) -> bool:
        flat, typical = array.reshape(-1), _typical_size(array)
        # A few elements rule out most.
        parts = slice(None, None, max(1, flat.size // 16) | 1), slice(None)
        return any(
            not any(_wrong_elements(flat[part], other[part], self.tolerance, typical).any() for part in parts)
            for other in self.by_size[flat.size]
        )


def _traced_scope(call: Call) -> list[str]:
    """As TorchScript's exporter has it in a node's name: the last name and indices of each module that is called."""
    if call.caller is None:
        return []
    last = re.search(r"[^.]*[^.\d][^.]*(\.\d+)*$", call.name)
    return [*_traced_scope(call.caller), last[0] if last else call.name]


class _Export:
    def __init__(self, nodes: list[Node], tensors: dict[str, Any], outputs: list[str], calls: list[Call]) -> None:
        self.tensors = {name: array for name, array in tensors.items() if isinstance(array, np.ndarray)}
        self.outputs = set(outputs)
        self.producers = {name: node for node in nodes for name in node.outputs}
        self.readers = defaultdict(list)
        self.members: dict[str, list[Node]] = defaultdict(list, {"": nodes})
        traced = {tuple(_traced_scope(call)): call.name for call in calls}
        for node in nodes:
            for name in node.inputs:
                self.readers[name].append(node)
            for module in self._modules_of(node, traced) - {""}:
                self.members[module].append(node)

    @staticmethod
    def _modules_of(node: Node, traced: dict[tuple[str, ...], str]) -> set[str]:
        if scopes := node.metadata.get("pkg.torch.onnx.name_scopes"):
            try:
                return {re.sub(r"\.slice\(.*?\)", "", scope) for scope in ast.literal_eval(scopes)[:-1]}
            except (ValueError, SyntaxError, TypeError):
                return set()
        # A later call of a module has a number added. Scopes before the first known one are a wrapper's.
        path: tuple[str, ...] = ()
        modules = set()
        for scope in node.name.split("/")[1:-1]:
            known = [name for name in (scope, re.sub(r"_\d+$", "", scope)) if (*path, name) in traced]
            if known:
                modules.add(traced[path := (*path, known[0])])
            elif path:
                break
        return modules

    def border(self, event: Event) -> list[str]:
        """The computed tensors that enter or leave the nodes of the event's module."""
        nodes = self.members[event.call.name]
        inside = {id(node) for node in nodes}
        if event.kind == "enter":
            read = (name for node in nodes for name in node.inputs if name in self.producers)
            names = [name for name in read if id(self.producers[name]) not in inside]
        else:
            made = (name for node in nodes for name in node.outputs)
            names = [n for n in made if n in self.outputs or any(id(r) not in inside for r in self.readers[n])]
        return [name for name in names if name in self.tensors]


@dataclass
class Blame:
    call: Call
    line: tuple[str, int]
    node: str | None
    message: str
    #: The line takes a value out of a tensor, as to branch on it.
    escapes: bool


def first_difference(
    events: list[Event], nodes: list[Node], tensors: dict[str, Any], outputs: list[str], tolerance: float
) -> Blame:
    """For outputs that are known to differ. If no submodule shows it, the module itself is at fault."""
    export = _Export(nodes, tensors, outputs, [event.call for event in events if event.kind == "enter"])
    exported = _Pool(export.tensors.values(), tolerance)
    eager = _Pool((array for event in events for array in event.arrays), tolerance)

    def mismatch(event: Event) -> tuple[str, str] | None:
        for array in event.arrays if event.kind in ("enter", "leave") else ():
            alike = [name for name in export.border(event) if export.tensors[name].size == array.size]
            if alike and not exported.has(array):
                for name in alike:
                    if not eager.has(export.tensors[name]):
                        return name, difference(array, export.tensors[name].reshape(array.shape), tolerance) or ""
        return None

    index, found = next(
        ((index, found) for index, event in enumerate(events) if (found := mismatch(event))), (len(events) - 1, None)
    )
    # What a module is given wrong, its caller has made.
    end = events[index]
    call = end.call.caller if end.kind == "enter" and end.call.caller else end.call
    suspect = _first_suspect(events[: index + 1], call, export, exported)
    node = export.producers[found[0]].name if found else None
    message = f"“{found[0]}”: {found[1]}" if found else ""
    return Blame(call, suspect.line, node, message, suspect.kind == "escape")


def _first_suspect(events: list[Event], call: Call, export: _Export, exported: _Pool) -> Event:
    """Of what the call did, itself or in modules without nodes: the first after the last that the export has too."""

    def is_own(event: Event) -> bool:
        inner: Call | None = event.call
        while inner and inner is not call and not export.members[inner.name]:
            inner = inner.caller
        return inner is call

    start = next(index for index, event in enumerate(events) if event.call is call)
    suspects: list[Event] = []
    for event in events[start:]:
        if event.kind == "escape" and is_own(event):
            suspects.append(event)
        elif event.kind == "op" and not all(exported.has(array) for array in event.arrays):
            suspects += [event] if is_own(event) else []
        elif event.kind == "op" and any(_is_telling(array) for array in event.arrays):
            suspects = [earlier for earlier in suspects if earlier.kind == "escape"]
    return next((event for event in suspects if event.kind == "escape"), suspects[0] if suspects else events[-1])


def _is_telling(array: Any) -> bool:
    """Whether it would hardly have an equal by chance."""
    return bool(array.dtype.kind in "fc" and array.size > 1 and (array != array.flat[0]).any())
