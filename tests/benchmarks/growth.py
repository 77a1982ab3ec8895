#!/usr/bin/env python3
"""How the cost of each subcommand grows with the size of a model.

SMALL and LARGE are folders of models. Those of one name have the same shape, the large one at ten times the size.
Prints the large one's processor time and peak memory over the small one's, and exits with 1 if one is above the limit.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

COMMANDS = {
    "inspect": "inspect MODEL --json",
    "run": "run MODEL",
    "run --all": "run MODEL --all --find-nan -o out.npz",
    "convert": "convert MODEL -o out.onnx",
    "--keep-asserts": "convert MODEL --keep-asserts -o out.onnx",
    "--verify": "convert MODEL --verify -o out.onnx",
    "compare": "compare MODEL MODEL",
    "extract": "extract MODEL -o part",
    "render": "render MODEL -o out.svg",
}
MOST_SECONDS = 60


def measure(program: Path, command: str, model: Path, folder: Path) -> tuple[float, int]:
    """Processor seconds and peak kilobytes, with those of the helper processes."""
    shutil.rmtree(folder / "part", ignore_errors=True)
    words = [str(model.resolve()) if word == "MODEL" else word for word in command.split()]
    # One thread, since idle ones spin. A process that is started from Python would inherit its peak memory.
    launcher = ["time", "-o", "usage", "-f", "%U %S %M", "timeout", str(MOST_SECONDS)]
    environment = os.environ | {"OPSCOPE_THREADS": "1"}
    done = subprocess.run([*launcher, program, *words], cwd=folder, env=environment, capture_output=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(f"status {done.returncode}: {done.stderr.decode()[-200:]}")
    user, system, kilobytes = (folder / "usage").read_text().split()
    # The clock counts hundredths.
    return max(float(user) + float(system), 0.01), int(kilobytes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("small", type=Path, metavar="SMALL")
    parser.add_argument("large", type=Path, metavar="LARGE")
    parser.add_argument("--programs", type=Path, default=Path("build/bin"))
    parser.add_argument("--only", default="", metavar="REGEX", help="of `MODEL COMMAND`")
    parser.add_argument("--limit", type=float, default=20)
    args = parser.parse_args()
    program = (args.programs / "opscope").resolve()
    print("| Model | Command | Seconds | Time ratio | MB | Memory ratio |\n|---|---|---|---|---|---|")
    failures = 0
    for small in sorted(args.small.iterdir()):
        for title, command in COMMANDS.items():
            if not re.search(args.only, f"{small.stem} {title}"):
                continue
            with tempfile.TemporaryDirectory() as scratch:
                try:
                    before = min(measure(program, command, small, Path(scratch)) for _ in range(2))
                    after = measure(program, command, args.large / small.name, Path(scratch))
                except RuntimeError as error:
                    failures += 1
                    print(f"| {small.stem} | {title} | {' '.join(str(error).split())} | | | |", flush=True)
                    continue
            time, memory = after[0] / before[0], after[1] / before[1]
            failures += max(time, memory) > args.limit
            figures = f"{after[0]:.2f} | {time:.1f} | {after[1] // 1024} | {memory:.1f}"
            print(f"| {small.stem} | {title} | {figures} |", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
