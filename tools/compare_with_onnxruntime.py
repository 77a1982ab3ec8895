#!/usr/bin/env python3
"""Compare every tensor of an ONNX model's main graph between opscope and ONNX Runtime.

Needs numpy, onnx and onnxruntime. Exits with 1 if a tensor differs or opscope lacks it.
"""

import argparse
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort

Tensors = dict[str, np.ndarray]


def inline_branches(graph: onnx.GraphProto, branch: str) -> None:
    """Replace each If of the main graph by one of its branches, whose tensors can then be fetched."""
    nodes = []
    for node in graph.node:
        if node.op_type != "If":
            nodes.append(node)
            continue
        body = onnx.helper.get_node_attr_value(node, branch)
        graph.initializer.extend(body.initializer)
        nodes += body.node
        for result, name in zip(body.output, node.output, strict=True):
            nodes.append(onnx.helper.make_node("Identity", [result.name], [name]))
    del graph.node[:]
    graph.node.extend(nodes)


def run_opscope(program: str, model: Path, options: list[str], names: list[str], out: Path) -> Tensors:
    fetches = [f"--fetch={name}" for name in names]
    subprocess.run([program, "run", model, *options, *fetches, "-o", out], check=True)
    return dict(np.load(out))


def run_reference(model: Path, inputs: Tensors) -> dict[str, Any]:
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    session = ort.InferenceSession(model, options)
    feeds = {name: np.char.decode(v).astype(object) if v.dtype.kind == "S" else v for name, v in inputs.items()}
    return dict(zip((output.name for output in session.get_outputs()), session.run(None, feeds), strict=True))


def error_of(got: np.ndarray | None, want: np.ndarray) -> float:
    """The largest difference, over the largest finite magnitude in the tensor; infinite for any other mismatch."""
    if got is None or got.shape != want.shape:
        return math.inf
    if want.dtype.kind == "O":
        return 0 if np.array_equal(np.char.decode(got), want.astype(str)) else math.inf
    exact = ~np.isfinite(want) if want.dtype.kind == "f" else np.full(want.shape, True)
    if got.dtype != want.dtype or not np.array_equal(got[exact], want[exact], equal_nan=True):
        return math.inf
    a, b = got[~exact].astype(np.float64), want[~exact].astype(np.float64)
    difference = np.nan_to_num(np.abs(a - b), nan=np.inf).max(initial=0)
    return float(difference / np.abs(b).max(initial=np.finfo(np.float32).tiny))


def main() -> int:
    epilog = "Other options, such as --inputs=in.npz or --shape=x=1x512, go to `opscope run`."
    parser = argparse.ArgumentParser(description=__doc__, epilog=epilog, allow_abbrev=False)
    parser.add_argument("model", type=Path)
    parser.add_argument("--opscope", default="build/bin/opscope")
    parser.add_argument("--tolerance", type=float, default=1e-4, help="relative to each tensor's largest magnitude")
    parser.add_argument("--branch", choices=["then", "else"], help="look inside this branch of the outermost Ifs")
    args, options = parser.parse_known_args()

    model = onnx.load(args.model)
    graph = model.graph
    if args.branch:
        inline_branches(graph, f"{args.branch}_branch")
    names = [name for node in graph.node for name in node.output if name]
    weights = {weight.name for weight in graph.initializer}
    inputs = [port.name for port in graph.input if port.name not in weights]
    declared = {port.name for port in graph.output}
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in names if name not in declared)
    with tempfile.TemporaryDirectory() as scratch:
        opened = Path(scratch) / "model.onnx"
        onnx.save(model, opened, save_as_external_data=True)
        got = run_opscope(args.opscope, opened, options, inputs + names, Path(scratch) / "all.npz")
        want = run_reference(opened, {name: got[name] for name in inputs})

    errors = {name: error_of(got.get(name), want[name]) for name in names if isinstance(want[name], np.ndarray)}
    differing = [name for name, error in errors.items() if error > args.tolerance]
    for name in differing:
        print(f"{name}: {errors[name]:.3g}")
    worst = max(errors, key=errors.__getitem__)
    print(f"{len(errors) - len(differing)} of {len(errors)} tensors agree; the worst is {worst}, {errors[worst]:.2g}")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
