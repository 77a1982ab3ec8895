"""What the functions return and raise. The fields are the keys that docs/cli.md lists for --json."""

from __future__ import annotations

import dataclasses
import functools
import types
import typing
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")
Shape = list[int | str | None] | None


class Error(Exception):
    """The job cannot be done. `node` names the node at fault, if there is one."""

    def __init__(self, message: str, node: str | None = None) -> None:
        super().__init__(message)
        self.node = node


class Note(UserWarning):
    """What the command line prints beside a result, as that an input was converted or sampled."""


@dataclass
class Node:
    name: str
    op: str
    inputs: list[str]
    outputs: list[str]
    metadata: dict[str, str] = field(repr=False)


@dataclass
class Port:
    name: str
    dtype: str
    shape: Shape


@dataclass
class Finding:
    kind: str
    node: str | None
    nodes: list[str]
    message: str


@dataclass
class Inspection:
    format: str
    opsets: dict[str, int]
    signatures: list[str]
    signature: str | None
    inputs: list[Port]
    outputs: list[Port]
    ops: dict[str, int]
    summary: dict[str, Any] = field(repr=False)
    findings: list[Finding]


@dataclass
class Statistics(Port):
    count: int | None = None
    nans: int | None = None
    infinities: int | None = None
    zeros: int | None = None
    min: float | None = None
    max: float | None = None
    mean: float | None = None
    std: float | None = None
    items: list[Statistics] | None = None


@dataclass
class Place:
    node: str
    op: str
    index: list[int]
    message: str


@dataclass
class Run:
    outputs: list[Statistics]
    first_nan: Place | None
    nan_sources: list[Place] = field(default_factory=list)
    first_infinity: Place | None = None
    infinity_sources: list[Place] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


@dataclass
class Pass:
    name: str
    steps: int
    nodes_before: int
    nodes_after: int
    verdict: str | None = None
    error: float | None = None


@dataclass
class BadStep:
    pass_: str
    rule: str
    node: str | None
    step: int
    message: str


@dataclass
class Conversion:
    opset: int | None
    passes: list[Pass] = field(repr=False)
    first_bad_step: BadStep | None
    worst_sample: str | None


@dataclass
class Deviation:
    relative: float | None
    largest: float | None
    noise: float | None
    cosine: float | None
    sqnr: float | None
    unequal: int
    index: list[int]
    message: str


@dataclass
class Detail:
    kind: str
    name: str
    a: str
    b: str
    differs: bool
    message: str


@dataclass
class Pair:
    a: str
    b: str
    a_tensor: str
    b_tensor: str
    paired_by: str
    permutation: list[int]
    verdict: str
    own_error: Deviation = field(repr=False)
    total_error: Deviation = field(repr=False)
    details: list[Detail] = field(default_factory=list, repr=False)


@dataclass
class Cause:
    message: str
    optimizer: str | None
    optimizers: list[str]
    failure: str | None
    remedy: str | None
    before: list[str]
    after: list[str]


@dataclass
class Comparison:
    summary: str
    notes: list[str]
    first_difference: Pair | None
    cause: Cause | None
    worst_sample: str | None
    outputs: dict[str, Deviation] = field(repr=False)
    pairs: list[Pair] = field(repr=False)
    unpaired: dict[str, list[str]] = field(repr=False)


@dataclass
class Change:
    kind: str
    a: str | None
    b: str | None
    message: str


@dataclass
class Diff:
    summary: str
    changes: list[Change]


@dataclass
class Extract:
    opset: int
    nodes: int
    inputs: list[Port]
    outputs: list[Port]
    failure: str | None


@dataclass
class Reduction:
    nodes: int
    tries: int
    names: list[str]
    symptom: str
    finished: bool
    survives_random_weights: bool


@dataclass
class Timing:
    name: str
    op: str
    provider: str
    seconds: float
    sources: list[str]


@dataclass
class Profile:
    runtime: str
    nodes: list[Timing]


@dataclass
class OutputError:
    name: str
    part: str | None
    error: float
    sample: str | None
    top1: float | None


@dataclass
class WideNode:
    node: str
    op: str
    reason: str


@dataclass
class NodeCost:
    node: str
    op: str
    cost: float
    sqnr: float
    share: float
    cause: str | None
    reason: str | None


@dataclass
class CurvePoint:
    narrow_share: float
    error: float


@dataclass
class Precision:
    type: str
    error: float
    narrow_share: float
    weight_bytes: int
    wide_weight_bytes: int
    outputs: list[OutputError]
    kept: list[WideNode]
    ranking: list[NodeCost] = field(repr=False)
    curve: list[CurvePoint] = field(repr=False)
    notes: list[str]
    before: Precision | None = None


@dataclass
class Group:
    name: str
    open: bool
    nodes: int
    laid_out_by: str | None = None


@dataclass
class Picture:
    boxes: int
    width: int
    height: int
    groups: list[Group] = field(repr=False)


_hints = functools.cache(typing.get_type_hints)


def from_json(kind: type[T], value: Any) -> T:
    return typing.cast(T, _convert(kind, value))


def _convert(kind: Any, value: Any) -> Any:
    parts = typing.get_args(kind)
    if value is None:
        return None
    if isinstance(kind, types.UnionType):
        return _convert(parts[0], value)
    if typing.get_origin(kind) is list:
        return [_convert(parts[0], item) for item in value]
    if typing.get_origin(kind) is dict:
        return {key: _convert(parts[1], item) for key, item in value.items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        fields = {"pass_" if key == "pass" else key: item for key, item in value.items()}
        return kind(**{key: _convert(_hints(kind)[key], item) for key, item in fields.items()})
    # JSON has an infinity as text.
    return float(value) if kind is float else value
