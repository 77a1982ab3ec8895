"""Times the graph view beside Netron, and prints the tables of docs/benchmarks.md.

MODELS has a subfolder with a model.onnx for each of llama_3k, llama_10k, llama_30k and bert_base. Needs netron,
playwright and onnx, and the programs chromium and Xvfb.
"""

import argparse
import functools
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import netron_timer
import view_models

# Netron is timed only once on a model that takes it longer than this.
LONGEST_REPEATED_SECONDS = 30


@contextmanager
def display() -> Iterator[str]:
    """An X server of its own, which draws in software."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|---|" + "--:|" * (len(columns) - 1))


class Benchmark:
    def __init__(self, arguments: argparse.Namespace, scratch: Path) -> None:
        self._programs: Path = arguments.programs
        self._rounds: int = arguments.rounds
        self._scratch = scratch
        self._models = {
            name: arguments.models / name / "model.onnx" for name in ("bert_base", "llama_3k", "llama_10k", "llama_30k")
        }
        if missing := [str(path) for path in self._models.values() if not path.is_file()]:
            raise SystemExit(f"missing: {', '.join(missing)}")
        for name in ("llama_10k", "llama_30k"):
            target = scratch / f"{name}_unnamed.onnx"
            self._models[f"{name} without names"] = view_models.without_node_names(self._models[name], target)
        self._netron_models = ["bert_base", "llama_3k"]
        if not arguments.quick:
            self._netron_models += ["llama_10k", "llama_10k without names"]
        self._netron_seconds = functools.cache(self._time_netron)

    def _median(self, measure: Callable[[str], float], name: str) -> float:
        return statistics.median(measure(name) for _ in range(self._rounds))

    def _time_netron(self, name: str) -> float:
        times: list[float] = [netron_timer.seconds_to_draw(self._models[name])]
        if times[0] < LONGEST_REPEATED_SECONDS:
            times += [netron_timer.seconds_to_draw(self._models[name]) for _ in range(2)]
        return statistics.median(times)

    def _beside_netron(self, name: str, seconds: float) -> list[str]:
        if name not in self._netron_models:
            return [f"{seconds:.2f} s", "", ""]
        theirs = self._netron_seconds(name)
        return [f"{seconds:.2f} s", f"{theirs:.1f} s", f"{theirs / seconds:.0f}×"]

    def _drive(self, model: Path, *options: str) -> dict[str, Any]:
        start = time.time()
        report: dict[str, Any] = json.loads(
            subprocess.check_output([self._programs / "opscope_view_benchmark", model, *options])
        )
        report["start_seconds"] = report["first_picture_epoch_seconds"] - start
        return report

    def _time_start(self, name: str) -> float:
        return float(self._drive(self._models[name])["start_seconds"])

    def _time_render(self, name: str) -> float:
        command = [self._programs / "opscope", "render", self._models[name], "-o", self._scratch / "picture.svg"]
        start = time.perf_counter()
        subprocess.run([*command, "--expand-all"], check=True)
        return time.perf_counter() - start

    def print_first_pictures(self) -> None:
        heading("From start to a usable picture", "Model", "opscope", "Netron", "Faster by")
        for name in self._models:
            row(name, *self._beside_netron(name, self._median(self._time_start, name)))

    def print_renders(self) -> None:
        heading("`render --expand-all` to SVG", "Model", "opscope", "Netron", "Faster by", "Times llama_10k")
        seconds: dict[str, float] = {}
        for name in self._models:
            seconds[name] = self._median(self._time_render, name)
            growth = f"{seconds[name] / seconds[name.replace('30k', '10k')]:.1f}" if "30k" in name else ""
            row(name, *self._beside_netron(name, seconds[name]), growth)

    def print_frames(self) -> None:
        report = self._drive(self._models["llama_30k"], "--frames")
        title = "Frames of llama_30k with every group open, {} × {} pixels".format(*report["canvas"])
        heading(title, "Zoom", "Panning, median", "95th percentile", "Zooming, median", "95th percentile")
        for frames in report["frames"]:
            times = [frames[motion][key] for motion in ("panning", "zooming") for key in ("median_ms", "p95_ms")]
            row(f"{frames['zoom'] * 100:.3g} %", *(f"{milliseconds:.1f} ms" for milliseconds in times))

    def print_huge_graphs(self) -> None:
        heading("Huge graphs", "Graph", "First picture", "Longest stall", "Opening every group", "Longest stall")
        for title, model in (
            ("300,000 nodes", view_models.blocks(300_000, self._scratch / "blocks.onnx")),
            ("A chain 100,000 deep", view_models.chain(100_000, self._scratch / "chain.onnx")),
        ):
            report = self._drive(model, "--expand")
            row(
                title,
                f"{report['start_seconds']:.1f} s",
                f"{report['longest_stall_ms']:.0f} ms",
                f"{report['expand_all_seconds']:.1f} s",
                f"{report['expand_all_longest_stall_ms']:.0f} ms",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, metavar="MODELS")
    parser.add_argument("--programs", type=Path, default=Path("build/bin"), help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=5, help="of opscope; default: %(default)s")
    parser.add_argument("--quick", action="store_true", help="spare Netron llama_10k, which takes it minutes")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, display() as name:
        os.environ.update(DISPLAY=name, QT_QPA_PLATFORM="xcb", XDG_RUNTIME_DIR=scratch, XDG_DATA_HOME=scratch)
        benchmark = Benchmark(arguments, Path(scratch))
        benchmark.print_first_pictures()
        benchmark.print_renders()
        benchmark.print_frames()
        benchmark.print_huge_graphs()


if __name__ == "__main__":
    main()
