#!/usr/bin/env python3
"""Reject code that asks for an op's or a framework's name, outside the dialects and the importers.

Ask an op for its roles (core/ops/definition.h), and a dialect for its customs (core/ops/dialect.h).
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These say what the common language is, and write in it.
EXEMPT = ("core/dialects/", "core/ops/dialect.h", "core/ops/term_ops.cpp")
TESTS = re.compile(
    r"""\bop\.is\(
    | \bop\.name\s*(?:[=!]=\s*"|\.(?:starts_with|ends_with|find)\()
    | (?:[dD]omain|\.dialect)\s*[=!]=\s*(?:"|onnxDomain)
    | \btfDomain\b
    | \#include\ "core/dialects/""",
    re.VERBOSE,
)
# Comments, and texts that are only shown or measured.
IGNORED = re.compile(r'//.*|\b(?:tr|horizontalAdvance)\("[^"]*"')


def offences(text: str, ops: set[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        code = IGNORED.sub("", line)
        if TESTS.search(code) or ops & set(re.findall(r'"(\w+)"', code)):
            yield number, line.strip()


def main() -> int:
    ops = set(re.findall(r"^\| (\w+) \|", (ROOT / "docs/ops.md").read_text(), re.MULTILINE)) - {"Op"}
    found = 0
    for path in sorted(p for top in ("app", "core", "views") for p in (ROOT / top).rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        if path.suffix in (".h", ".cpp") and not name.startswith(EXEMPT):
            for number, line in offences(path.read_text(), ops):
                found += 1
                print(f"{name}:{number}: this names an op or a framework: {line}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
