"""Times opscope beside ONNX Runtime, with every tensor kept, and prints the ratios. See docs/benchmarks.md.

Each folder in MODELS that holds model.onnx and inputs.npz is one model. Needs numpy, onnx and onnxruntime.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Self

# Long enough for the idle threads of one program to stop spinning before the other is timed.
SETTLING_SECONDS = 0.15
RUNS_A_TURN = 3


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


class Contender:
    """A process that has opened a model and run it once, and runs it again on request."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        arguments = [*command, str(folder / "model.onnx"), str(folder / "inputs.npz")]
        self._process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.first_seconds = float(self._answer()[0])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def _answer(self) -> list[str]:
        assert self._process.stdout
        if words := self._process.stdout.readline().split():
            return list(words)
        raise SystemExit(f"no answer from {self._process.args!r}")

    def _ask(self, request: str) -> list[str]:
        print(request, file=self._process.stdin, flush=True)
        return self._answer()

    def turn(self) -> float:
        """The fastest of a few runs in a row."""
        time.sleep(SETTLING_SECONDS)
        return min(float(self._ask("run")[0]) for _ in range(RUNS_A_TURN))

    def seconds_by_op(self, runs: int) -> dict[str, float]:
        times = defaultdict(list)
        for _ in range(runs):
            for op, seconds in (word.split("=") for word in self._ask("ops")[1:]):
                times[op].append(float(seconds))
        return {op: min(seconds) for op, seconds in times.items()}


def peak_megabytes(command: Sequence[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command!r} failed")
    return usage.ru_maxrss * 1024 / 1e6


def comparison(ours: Sequence[float], theirs: Sequence[float]) -> str:
    a, b = statistics.median(ours), statistics.median(theirs)
    return f"{a * 1e3:.1f} ms | {b * 1e3:.1f} ms | {a / b:.2f}"


def measure(folder: Path, programs: Path, rounds: int) -> str:
    commands = ([str(programs / "opscope_benchmark")], [sys.executable, __file__, "--serve"])
    first: tuple[list[float], list[float]] = ([], [])
    warm: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        with Contender(commands[0], folder) as ours, Contender(commands[1], folder) as theirs:
            for side, contender in enumerate((ours, theirs)):
                first[side].append(contender.first_seconds)
            for side, contender in list(enumerate((ours, theirs))) * 3:
                warm[side].append(contender.turn())
    memory = peak_megabytes([str(programs / "opscope"), "inspect", str(folder / "model.onnx")])
    return f"| {folder.name} | {comparison(*warm)} | {comparison(*first)} | {memory:.0f} MB |"


def profile(folder: Path, programs: Path, rounds: int) -> str:
    with Contender([str(programs / "opscope_benchmark")], folder) as ours:
        times = sorted(ours.seconds_by_op(rounds * RUNS_A_TURN).items(), key=lambda item: -item[1])
    return f"{folder.name}: " + ", ".join(f"{op} {seconds * 1e3:.1f} ms" for op, seconds in times if seconds > 5e-5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, metavar="MODELS")
    parser.add_argument("--programs", type=Path, default=Path("build/bin"), help="default: %(default)s")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)), help="default: all cores")
    parser.add_argument("--rounds", type=int, default=5, help="default: %(default)s")
    parser.add_argument("--ops", action="store_true", help="print opscope's time by op instead")
    args = parser.parse_args()
    folders = sorted(path.parent for path in args.models.rglob("model.onnx"))
    if not folders:
        parser.error(f"there is no model.onnx below {args.models}")

    os.environ["OPSCOPE_THREADS"] = str(args.threads)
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
