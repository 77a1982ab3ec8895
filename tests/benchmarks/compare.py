"""Times opscope beside ONNX Runtime, with every tensor kept, and prints the ratios. See docs/benchmarks.md.

Each folder in MODELS that holds model.onnx and inputs.npz is one model. Needs numpy, onnx and onnxruntime.
"""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from contender import Contender, comparison, parse_arguments


def serve_runtime(model_path: str, inputs_path: str) -> None:
    """What driver.cpp does, in ONNX Runtime: there, a tensor can be seen only by making it an output."""
    import numpy as np
    import onnx
    import onnxruntime

    start = time.perf_counter()
    model = onnx.load(model_path)
    outputs = {output.name for output in model.graph.output}
    names = [name for node in model.graph.node for name in node.output if name and name not in outputs]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ["OPSCOPE_THREADS"])
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    feeds = dict(np.load(inputs_path))
    tensors = session.run(None, feeds)
    print(time.perf_counter() - start, flush=True)

    for _ in sys.stdin:
        tensors.clear()
        start = time.perf_counter()
        tensors = session.run(None, feeds)
        print(time.perf_counter() - start, flush=True)


def peak_megabytes(command: Sequence[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command!r} failed")
    return usage.ru_maxrss * 1024 / 1e6


def files(folder: Path) -> list[Path]:
    return [folder / "model.onnx", folder / "inputs.npz"]


def measure(folder: Path, programs: Path, rounds: int) -> str:
    driver = [programs / "opscope_benchmark", *files(folder)]
    first: tuple[list[float], list[float]] = ([], [])
    warm: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        with Contender(driver) as ours, Contender([sys.executable, __file__, "--serve", *files(folder)]) as theirs:
            for side, contender in enumerate((ours, theirs)):
                first[side].append(contender.first_seconds)
            for side, contender in list(enumerate((ours, theirs))) * 3:
                warm[side].append(contender.turn())
    memory = peak_megabytes([str(programs / "opscope"), "inspect", str(folder / "model.onnx")])
    return f"| {folder.name} | {comparison(*warm)} | {comparison(*first)} | {memory:.0f} MB |"


def profile(folder: Path, programs: Path, rounds: int) -> str:
    with Contender([programs / "opscope_benchmark", *files(folder)]) as ours:
        return f"{folder.name}: {ours.profile(rounds)}"


def main() -> None:
    args = parse_arguments(__doc__, rounds=5)
    folders = sorted(path.parent for path in args.models.rglob("model.onnx"))
    if not folders:
        raise SystemExit(f"there is no model.onnx below {args.models}")

    if not args.ops:
        print("| Model | Warm run | ONNX Runtime | Ratio | From the file | ONNX Runtime | Ratio | `inspect` |")
        print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for folder in folders:
        print((profile if args.ops else measure)(folder, args.programs, args.rounds), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve_runtime(*sys.argv[2:])
    else:
        main()
