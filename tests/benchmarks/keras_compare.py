"""Times opscope beside TensorFlow on full-size Keras applications, and prints the ratios. See docs/benchmarks.md.

The models are exported into MODELS unless they are there. Needs TensorFlow.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from contender import Contender, comparison, parse_arguments

RELATIVE_TOLERANCE = 1e-3


def serve_tensorflow(model_path: str, inputs_path: str, outputs_path: str) -> None:
    """What driver.cpp does, in TensorFlow. The outputs of the first run are written to a file."""
    start = time.perf_counter()
    import tensorflow as tf

    tf.config.threading.set_intra_op_parallelism_threads(int(os.environ["OPSCOPE_THREADS"]))
    model = tf.saved_model.load(model_path)
    serve = model.signatures["serving_default"]
    feeds = {key: tf.constant(array) for key, array in np.load(inputs_path).items()}
    np.savez(outputs_path, **serve(**feeds))
    print(time.perf_counter() - start, flush=True)

    for _ in sys.stdin:
        start = time.perf_counter()
        serve(**feeds)
        print(time.perf_counter() - start, flush=True)


def driver(folder: Path, programs: Path) -> list[str | Path]:
    return [programs / "opscope_benchmark", folder / "saved_model", folder / "inputs.npz", "--outputs"]


def wall_seconds(command: Sequence[str | Path]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


def measure(folder: Path, programs: Path, rounds: int, scratch: Path) -> str:
    model, inputs = folder / "saved_model", folder / "inputs.npz"
    results = scratch / "ours.npz", scratch / "theirs.npz"
    first: tuple[list[float], list[float]] = ([], [])
    warm: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        first[0].append(wall_seconds([programs / "opscope", "run", model, "--inputs", inputs, "-o", results[0]]))
        start = time.perf_counter()
        with Contender([sys.executable, __file__, "--serve", model, inputs, results[1]]) as theirs:
            first[1].append(time.perf_counter() - start)
            with Contender(driver(folder, programs)) as ours:
                for side, contender in list(enumerate((ours, theirs))) * 3:
                    warm[side].append(contender.turn())

    got, wanted = (np.load(path) for path in results)
    error = max(np.max(np.abs(got[key] / wanted[key] - 1)) for key in wanted)
    if not error <= RELATIVE_TOLERANCE:
        raise SystemExit(f"{folder.name}: the outputs differ by {error:.1e} of TensorFlow's")
    return f"| {folder.name} | {comparison(*warm)} | {comparison(*first)} | {error:.1e} |"


def main() -> None:
    args = parse_arguments(__doc__, rounds=3)
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    subprocess.run([sys.executable, Path(__file__).with_name("keras_models.py"), args.models], check=True)
    if not args.ops:
        print("| Model | Warm run | TensorFlow | Ratio | From the file | TensorFlow | Ratio | Largest relative error |")
        print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for folder in sorted(path.parent for path in args.models.glob("*/saved_model")):
        if args.ops:
            with Contender(driver(folder, args.programs)) as ours:
                print(f"{folder.name}: {ours.profile(args.rounds)}", flush=True)
        else:
            with tempfile.TemporaryDirectory() as scratch:
                print(measure(folder, args.programs, args.rounds, Path(scratch)), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve_tensorflow(*sys.argv[2:])
    else:
        main()
