#!/usr/bin/env python3
"""Convert recorded cases with opscope, run the written files in ONNX Runtime, and compare with the recording.

The cases are those of the .jsonl files in tests/data. Needs numpy, onnx and onnxruntime. Prints each case that does
not agree, and exits with 1 if a written file is invalid, does not run or gives another result, unless the runtime
does not agree with the recording on the case's own file either.
"""

import argparse
import base64
import functools
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime

Case = dict[str, Any]
# The relative and absolute error that another runtime's rounding may cause.
TOLERANCES = {"float16": 4e-3, "float32": 1e-4, "float64": 1e-7}
PLAIN_TYPES = re.compile(r"float(16|32|64)|u?int(8|16|32|64)|bool|string")


def is_plain(data: Any) -> bool:
    """Whether both numpy and ONNX Runtime's Python binding can hold the recorded data."""
    return bool(data and PLAIN_TYPES.fullmatch(data.get("dtype", "")))


def decode(data: dict[str, Any]) -> Any:
    if data["dtype"] == "string":
        return np.array(data["strings"], object).reshape(data["shape"])
    return np.frombuffer(base64.b64decode(data["bytes"]), data["dtype"]).reshape(data["shape"])


def convert(program: list[str], case: Case, folder: Path) -> str:
    """Writes out.onnx into the folder, or returns the refusal."""
    (folder / "model").write_bytes(base64.b64decode(case["model"]))
    blanks: dict[str, Any] = {
        name: np.zeros(data["shape"], "S1" if data["dtype"] == "string" else data["dtype"])
        for name, data in case["feeds"].items()
    }
    np.savez(folder / "blanks.npz", **blanks)
    command = [*program, "model", "-o", "out.onnx"]
    command += [f"--fetch={name}" for name in case.get("fetch", [])] + (["--inputs=blanks.npz"] if blanks else [])
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode not in (0, 2):
        raise RuntimeError(f"exit status {done.returncode}: {done.stderr}")
    return done.stderr if done.returncode else ""


def run_file(path: Path, case: Case) -> list[Any]:
    onnx.checker.check_model(path, full_check=True)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)
    fed = {name.removesuffix(":0"): decode(data) for name, data in case["feeds"].items()}
    ports = [port.name for port in session.get_inputs() + session.get_overridable_initializers()]
    return list(session.run(None, {n: fed[n.removesuffix(":0")] for n in ports if n.removesuffix(":0") in fed}))


def compare(case: Case, results: list[Any]) -> None:
    for index, (got, data) in enumerate(zip(results, case.get("converted") or case["outputs"], strict=True)):
        want = decode(data)
        if (got.dtype, got.shape) != (want.dtype, want.shape):
            raise ValueError(f"output {index} is {got.dtype} {got.shape}, and not {want.dtype} {want.shape}")
        if case.get("random"):
            continue
        same = got == want
        if want.dtype.kind == "f":
            relative, absolute = (max(TOLERANCES[want.dtype.name], stated) for stated in case.get("tolerance", (0, 0)))
            same = np.isclose(got, want, relative, absolute, equal_nan=True)
        if "rounds_within" in case:
            same = np.abs(got.astype(float) - want) <= case["rounds_within"]
        if not np.all(same):
            raise ValueError(f"output {index} holds {got[~same][:3]} in place of {want[~same][:3]}")


def attempt(path: Path, case: Case) -> str:
    try:
        compare(case, run_file(path, case))
    except Exception as error:  # noqa: BLE001  (ONNX Runtime's errors have no common base)
        return str(error)
    return ""


@functools.cache
def worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1)


def fault_of(path: Path, case: Case) -> str:
    try:
        return worker().submit(attempt, path, case).result()
    except BrokenProcessPool:
        worker.cache_clear()
        return "it kills ONNX Runtime"


def judge(program: list[str], case: Case, is_onnx: bool, folder: Path) -> tuple[str, str]:
    if "outputs" not in case or not all(map(is_plain, [*case["outputs"], *case["feeds"].values()])):
        return "skipped", ""
    try:
        if refusal := convert(program, case, folder):
            return "refused", refusal
    except RuntimeError as error:
        return "wrong", str(error)
    fault = fault_of(folder / "out.onnx", case)
    if fault and is_onnx and fault_of(folder / "model", case):
        return "as read", fault
    return "wrong" if fault else "agree", fault


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fixtures", type=Path, nargs="+", metavar="FILE.jsonl")
    parser.add_argument("--only", default="", metavar="REGEX", help="cases whose name matches")
    parser.add_argument("--program", type=Path, default=Path("build/bin/opscope"), help="default: %(default)s")
    parser.add_argument("--verbose", action="store_true", help="also print the refusals")
    parser.add_argument("--opset", help="the one to write")
    parser.add_argument("--target", help="the one to rewrite for")
    args = parser.parse_args()
    program = [str(args.program.resolve()), "convert"]
    program += [f"--{name}={value}" for name, value in (("opset", args.opset), ("target", args.target)) if value]

    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for fixture in args.fixtures:
            for case in map(json.loads, fixture.read_bytes().splitlines()):
                name = f"{fixture.stem}/{case['name']}"
                if not re.search(args.only, name):
                    continue
                verdict, detail = judge(program, case, fixture.parent.name == "onnx", Path(scratch))
                tally[verdict] += 1
                if verdict == "wrong" or (detail and args.verbose):
                    print(f"{verdict:8}{name}: {' '.join(detail.split())[:300]}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in tally.most_common()))
    return 1 if tally["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
