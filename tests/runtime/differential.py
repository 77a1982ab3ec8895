#!/usr/bin/env python3
"""Convert seeded random models, and hold opscope to ONNX Runtime.

A valid model must be written valid, and give in ONNX Runtime what it gave. Where opscope's own result is another, it
must report a node as ambiguous. Needs numpy, onnx and onnxruntime. Prints each failure, and exits with 1 if there is
one.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from random_graphs import Builder, Feeds, run_in_runtime

# Relative and absolute; folding changes where a result is rounded.
TOLERANCES = {"float16": 2e-2, "float32": 1e-4}


def difference(got: list[Any] | Exception, want: list[Any]) -> str:
    if isinstance(got, Exception):
        return str(got)
    for index, (a, b) in enumerate(zip(got, want, strict=True)):
        if (a.dtype, a.shape) != (b.dtype, b.shape):
            return f"output {index} is {a.dtype} {a.shape}, and not {b.dtype} {b.shape}"
        same = np.isclose(a, b, TOLERANCES[b.dtype.name], TOLERANCES[b.dtype.name], equal_nan=True)
        if not same.all():
            return f"output {index} holds {a[~same][:3]} in place of {b[~same][:3]}"
    return ""


def fault_of(model: onnx.ModelProto) -> str:
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return str(error)
    return ""


def call(program: Path, folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 2):
        raise RuntimeError(f"exit status {done.returncode}: {done.stderr}")
    return done


def unreported_difference(program: Path, folder: Path, model: onnx.ModelProto, feeds: Feeds, want: list[Any]) -> str:
    """With the sizes stated, since most ambiguities depend on them."""
    for port in model.graph.input:
        for dim, size in zip(port.type.tensor_type.shape.dim, feeds[port.name].shape, strict=True):
            dim.dim_value = size
    onnx.save(model, folder / "sized.onnx")
    np.savez(folder / "in.npz", **feeds)
    if call(program, folder, "run", "sized.onnx", "--inputs=in.npz", "-o", "out.npz").returncode:
        return ""
    found = difference([np.load(folder / "out.npz")[port.name] for port in model.graph.output], want)
    findings = json.loads(call(program, folder, "inspect", "sized.onnx", "--json").stdout)["findings"] if found else []
    return "" if any(finding["kind"] == "ambiguous" for finding in findings) else found


def judge(program: Path, seed: int) -> tuple[str, str, set[str]]:
    """The verdict, what went wrong, and which hard inputs were tried."""
    builder = Builder(seed)
    model = builder.build()
    results = [run_in_runtime(model, feeds) for feeds in builder.feed_sets]
    trials = [(f, r) for f, r in zip(builder.feed_sets, results, strict=True) if not isinstance(r, Exception)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        onnx.save(model, folder / "model.onnx")
        if (done := call(program, folder, "convert", "model.onnx", "-o", "out.onnx")).returncode:
            return "refused", done.stderr, set()
        written = onnx.load(folder / "out.onnx")
        if not fault_of(model) and (fault := fault_of(written)):
            return "wrong", f"the written file is invalid: {fault}", set()
        tried = {builder.dtype.name}
        for feeds, want in trials:
            found = difference(run_in_runtime(written, feeds), want)
            # The runtime computes float16 in float32, and so rounds in other places than opscope.
            if not found and builder.dtype == np.float32:
                found = unreported_difference(program, folder, model, feeds, want)
                found = found and f"opscope's own {found}"
            if found:
                return "wrong", f"for {feeds['x'].shape} and {feeds['y'].shape}, {found}", tried
            x, y = feeds["x"], feeds["y"]
            tried |= {"empty"} if x.size == 0 else {"belied"} if x.shape != y.shape else set()
    return "agree", "", tried


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs=2, default=(1, 300), metavar=("FIRST", "LAST"))
    parser.add_argument("--program", type=Path, default=Path("build/bin/opscope"), help="default: %(default)s")
    args = parser.parse_args()
    tally: Counter[str] = Counter()
    for seed in range(args.seeds[0], args.seeds[1] + 1):
        verdict, detail, tried = judge(args.program.resolve(), seed)
        tally.update({verdict} | tried)
        if detail:
            print(f"{verdict:8}seed {seed}: {' '.join(detail.split())[:300]}", flush=True)
    print(f"float16: {tally['float16']}; empty inputs: {tally['empty']}; two sizes of one name: {tally['belied']}")
    print(f"{tally['agree']} passed, {tally['wrong']} failed, {tally['refused']} skipped")
    return 1 if tally["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
