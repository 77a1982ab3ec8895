#!/usr/bin/env python3
"""Run clang-tidy on the units of a finished build that have been compiled anew since they last passed."""

import argparse
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GENERATED = re.compile(r"_autogen/|/\.rcc/|\.pb\.cc$|cmake_pch")


def check(unit: dict[str, str], build: Path) -> bool:
    compiled = build / unit["command"].split(" -o ")[1].split()[0]
    passed = build / "tidy" / str(compiled.relative_to(build)).replace("/", "_")
    changed = max(
        path.stat().st_mtime for path in (compiled, Path(unit["file"]), ROOT / ".clang-tidy") if path.exists()
    )
    if compiled.exists() and passed.exists() and passed.stat().st_mtime > changed:
        return True
    command = ["clang-tidy-22", "--quiet", "--config-file", str(ROOT / ".clang-tidy"), "-p", str(passed.parent)]
    done = subprocess.run([*command, unit["file"]], capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    else:
        passed.touch()
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    build = parser.parse_args().build.resolve()
    units = [
        unit for unit in json.loads((build / "compile_commands.json").read_text()) if not GENERATED.search(unit["file"])
    ]
    # Clang cannot read GCC's precompiled headers, and does not know how GCC schedules.
    for unit in units:
        unit["command"] = re.sub(r" -Winvalid-pch -include \S+| -fsched\S+", "", unit["command"])
    (build / "tidy").mkdir(exist_ok=True)
    (build / "tidy/compile_commands.json").write_text(json.dumps(units))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda unit: check(unit, build), units))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
