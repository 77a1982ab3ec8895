"""A debugger for neural-network graphs. Begin with `opscope.open`; docs/python.md is the manual."""

from opscope import results, testing
from opscope.commands import compare, convert, diff, extract, inspect, ops, precision, profile, reduce, render, run
from opscope.model import Model, open
from opscope.results import Error, Note

__all__ = [
    "Error",
    "Model",
    "Note",
    "compare",
    "convert",
    "diff",
    "extract",
    "inspect",
    "open",
    "ops",
    "precision",
    "profile",
    "reduce",
    "render",
    "results",
    "run",
    "testing",
]
