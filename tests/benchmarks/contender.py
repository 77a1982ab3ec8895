"""Timing runs of a model in two programs by turns. driver.cpp describes what such a program reads and prints."""

import argparse
import os
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Self

# Long enough for the idle threads of one program to stop spinning before the other is timed.
SETTLING_SECONDS = 0.15
RUNS_A_TURN = 3


class Contender:
    """A process that has opened a model and run it once, and runs it again on request."""

    def __init__(self, command: Sequence[str | Path]) -> None:
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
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

    def profile(self, turns: int) -> str:
        """The least time of each op, the slowest op first."""
        times = defaultdict(list)
        for _ in range(turns * RUNS_A_TURN):
            for op, seconds in (word.split("=") for word in self._ask("ops")[1:]):
                times[op].append(float(seconds))
        least = sorted(((min(seconds), op) for op, seconds in times.items()), reverse=True)
        return ", ".join(f"{op} {seconds * 1e3:.1f} ms" for seconds, op in least if seconds > 5e-5)


def comparison(ours: Sequence[float], theirs: Sequence[float]) -> str:
    a, b = statistics.median(ours), statistics.median(theirs)
    return f"{a * 1e3:.1f} ms | {b * 1e3:.1f} ms | {a / b:.2f}"


def parse_arguments(description: str | None, rounds: int) -> argparse.Namespace:
    """Also sets OPSCOPE_THREADS, from which both programs take their number of threads."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("models", type=Path, metavar="MODELS")
    parser.add_argument("--programs", type=Path, default=Path("build/bin"), help="default: %(default)s")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)), help="default: all cores")
    parser.add_argument("--rounds", type=int, default=rounds, help="default: %(default)s")
    parser.add_argument("--ops", action="store_true", help="print opscope's time by op instead")
    arguments = parser.parse_args()
    os.environ["OPSCOPE_THREADS"] = str(arguments.threads)
    return arguments
