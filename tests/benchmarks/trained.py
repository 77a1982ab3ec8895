"""Times warm runs of trained models beside ONNX Runtime as users run it. See docs/benchmarks.md.

Each folder in MODELS that holds model.onnx and inputs.npz is one model. Needs numpy, onnx and onnxruntime.
"""

import os
import statistics
import sys
import time
from pathlib import Path

from compare import files, peak_megabytes
from contender import Contender, comparison, parse_arguments


def serve_runtime(model_path: str, inputs_path: str) -> None:
    """A file in QDQ form runs as it is written, since the optimiser would make another model of it."""
    import numpy as np
    import onnx
    import onnxruntime

    ops = {node.op_type for node in onnx.load(model_path, load_external_data=False).graph.node}
    options = onnxruntime.SessionOptions()
    if "QuantizeLinear" in ops and not any(op.startswith("QLinear") for op in ops):
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = int(os.environ["OPSCOPE_THREADS"])
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model_path, options, ["CPUExecutionProvider"])
    feeds = dict(np.load(inputs_path))
    while True:
        start = time.perf_counter()
        session.run(None, feeds)
        print(time.perf_counter() - start, flush=True)
        if not sys.stdin.readline():
            return


def warm_runs(folder: Path, programs: Path, rounds: int) -> tuple[list[float], list[float]]:
    driver: list[str | Path] = [programs / "opscope_benchmark", *files(folder), "--outputs"]
    with Contender(driver) as ours, Contender([sys.executable, __file__, "--serve", *files(folder)]) as theirs:
        turns = [(ours.turn(), theirs.turn()) for _ in range(rounds)]
    return [turn[0] for turn in turns], [turn[1] for turn in turns]


def main() -> None:
    args = parse_arguments(__doc__, rounds=5)
    folders = sorted(path.parent for path in args.models.rglob("model.onnx"))
    if not folders:
        raise SystemExit(f"there is no model.onnx below {args.models}")
    if args.ops:
        for folder in folders:
            with Contender([args.programs / "opscope_benchmark", *files(folder), "--outputs"]) as ours:
                print(f"{folder.name}: {ours.profile(args.rounds)}", flush=True)
        return

    counts = sorted({1, args.threads})
    ratios: dict[int, list[float]] = {count: [] for count in counts}
    print("| Model |", *(f"Threads: {count} | ONNX Runtime | Ratio |" for count in counts), "Files | Memory |")
    print("|---|" + "--:|" * (3 * len(counts) + 2))
    for folder in folders:
        cells = []
        for count in counts:
            os.environ["OPSCOPE_THREADS"] = str(count)
            ours_warm, theirs_warm = warm_runs(folder, args.programs, args.rounds)
            ratios[count].append(statistics.median(ours_warm) / statistics.median(theirs_warm))
            cells.append(comparison(ours_warm, theirs_warm))
        model, inputs = map(str, files(folder))
        size = sum(path.stat().st_size for path in folder.glob("model.onnx*")) / 1e6
        memory = peak_megabytes([str(args.programs / "opscope"), "run", model, "--inputs", inputs])
        print(f"| {folder.name} | {' | '.join(cells)} | {size:.0f} MB | {memory:.0f} MB |", flush=True)
    print("| Geometric mean |", *(f"| | {statistics.geometric_mean(ratios[count]):.2f} |" for count in counts), "| |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve_runtime(*sys.argv[2:])
    else:
        main()
