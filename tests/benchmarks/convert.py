"""Converts TensorFlow models with opscope and with tf2onnx, and prints sizes and times. See docs/benchmarks.md.

Each of MODELS is a SavedModel's folder or a frozen GraphDef. Needs onnx, tensorflow and tf2onnx.
"""

import argparse
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import onnx

OPSET = 17


@dataclass(frozen=True)
class Result:
    nodes: int
    transposes: int
    seconds: float
    # tf2onnx writes the ops that it cannot convert into the file as they are.
    is_onnx: bool = True


def ops_of(graph: onnx.GraphProto) -> Iterator[str]:
    for node in graph.node:
        yield node.op_type
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from ops_of(attribute.g)


def result_of(written: Path, seconds: float) -> Result:
    ops = list(ops_of(onnx.load(written, load_external_data=False).graph))
    return Result(len(ops), ops.count("Transpose"), seconds, all(onnx.defs.has(op) for op in ops))


def with_opscope(program: Path, model: Path, written: Path, rounds: int) -> Result | None:
    times = []
    for _ in range(rounds):
        written.unlink(missing_ok=True)
        start = time.perf_counter()
        if subprocess.run([program, "convert", model, "-o", written], capture_output=True, check=False).returncode:
            return None
        times.append(time.perf_counter() - start)
    return result_of(written, statistics.median(times))


def tf2onnx_arguments(program: Path, model: Path) -> list[str]:
    if model.is_dir():
        return ["--saved-model", str(model)]
    # tf2onnx must be told the ends of a GraphDef. It gets those that opscope chooses.
    ports = json.loads(subprocess.run([program, "inspect", "--json", model], capture_output=True, check=True).stdout)
    arguments = ["--graphdef", str(model)]
    for side in ("inputs", "outputs"):
        names = [port["name"] if ":" in port["name"] else port["name"] + ":0" for port in ports[side]]
        arguments += [f"--{side}", ",".join(names)]
    return arguments


def run_tf2onnx(arguments: Sequence[str], answer: Connection) -> None:
    import tf2onnx.convert

    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.argv[1:] = arguments
    start = time.perf_counter()
    tf2onnx.convert.main()
    answer.send(time.perf_counter() - start)


def with_tf2onnx(program: Path, model: Path, written: Path) -> Result | None:
    # Each conversion gets a fresh fork of this process, which has paid for the import once.
    import tf2onnx.convert  # noqa: F401

    arguments = [*tf2onnx_arguments(program, model), "--opset", str(OPSET), "--output", str(written)]
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=run_tf2onnx, args=(arguments, sender))
    process.start()
    process.join()
    return result_of(written, receiver.recv()) if receiver.poll() else None


def row(name: str, ours: Result | None, theirs: Result | None) -> str:
    cells = [name]
    for result in (ours, theirs):
        if result:
            nodes = f"{result.nodes}" if result.is_onnx else f"{result.nodes}, not all ONNX"
            cells += [nodes, str(result.transposes), f"{result.seconds:.3f} s"]
        else:
            cells += ["fails", "", ""]
    cells.append(f"{theirs.seconds / ours.seconds:.1f}" if ours and theirs else "")
    return "| " + " | ".join(cells) + " |"


def total(results: Sequence[Result]) -> Result:
    return Result(sum(r.nodes for r in results), sum(r.transposes for r in results), sum(r.seconds for r in results))


def name_of(model: Path) -> str:
    return model.parent.name if model.stem in ("model", "saved_model") else model.stem


def compare(program: Path, models: Sequence[Path], folder: Path, rounds: int) -> None:
    print("| Model | Nodes | Transposes | Time | tf2onnx: nodes | Transposes | Time | Times as fast |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    pairs = []
    for model in models:
        name = name_of(model)
        ours = with_opscope(program, model, folder / f"{name}.onnx", rounds)
        theirs = with_tf2onnx(program, model, folder / f"{name}.tf2onnx.onnx")
        print(row(name, ours, theirs), flush=True)
        if ours and theirs:
            pairs.append((ours, theirs))
    if pairs:
        print(row(f"The {len(pairs)} that both convert", total([a for a, _ in pairs]), total([b for _, b in pairs])))


def show_growth(program: Path, models: Sequence[Path], folder: Path, rounds: int) -> None:
    print("| Model | Nodes written | Time | Ratio to the first |")
    print("|---|--:|--:|--:|")
    first = None
    for model in models:
        result = with_opscope(program, model, folder / f"{name_of(model)}.onnx", rounds)
        if not result:
            raise SystemExit(f"{model} does not convert")
        first = first or result
        print(f"| {name_of(model)} | {result.nodes} | {result.seconds:.3f} s | {result.seconds / first.seconds:.2f} |")


def show_steps(program: Path, model: Path) -> None:
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    report = json.loads(subprocess.run([program, model], env=environment, stdout=subprocess.PIPE, check=True).stdout)
    print("| In the window | Steps | Open and convert | Median step | Longest step | Median jump |")
    print("|---|--:|--:|--:|--:|--:|")
    steps = " | ".join(f"{report[key] * 1000:.0f} ms" for key in ("median_step", "longest_step", "median_jump"))
    print(f"| {name_of(model)} | {report['steps']} | {report['open_and_convert']:.2f} s | {steps} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="*", metavar="MODELS")
    parser.add_argument(
        "--growth", type=Path, nargs="+", metavar="MODEL", help="time opscope alone on these, and steps on the last"
    )
    parser.add_argument("--programs", type=Path, default=Path("build/bin"), help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=5, help="of opscope; default: %(default)s")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the converted models there")
    args = parser.parse_args()
    if not args.models and not args.growth:
        parser.error("give MODELS, --growth or both")

    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if args.growth:
            show_growth(args.programs / "opscope", args.growth, folder, args.rounds)
            print()
            show_steps(args.programs / "opscope_step_benchmark", args.growth[-1])
            print()
        if args.models:
            compare(args.programs / "opscope", args.models, folder, args.rounds)


if __name__ == "__main__":
    main()
