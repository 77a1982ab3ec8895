"""Starts the window, in a process of its own."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from opscope import _arrays, _program
from opscope.model import Model, words_of
from opscope.results import Error


def show(model: Model, inputs: Any, wait: bool | None) -> subprocess.Popen[bytes]:
    if not _program.core().has_display():
        raise Error("there is no display to open the window on; opscope.render() draws without one")
    if "weights" in model.options:
        raise Error(f"{model.path}: the window takes only the weights that lie beside the model")
    folder = tempfile.TemporaryDirectory(prefix="opscope-")
    if inputs is not None and not isinstance(inputs, str | os.PathLike):
        inputs = _arrays.save(model.named(inputs), Path(folder.name, "inputs.npz"))
    window = subprocess.Popen(
        [_program.PROGRAM, model.path, *words_of(model.options | {"inputs": inputs})], env=_program.environment()
    )

    def outlast(*_files: Any) -> None:
        with folder:
            window.wait()

    # It is no daemon, so that Python ends only after the window, which may still need the temporary files.
    keeper = threading.Thread(target=outlast, args=[model])
    keeper.start()
    is_interactive = hasattr(sys, "ps1") or "ipykernel" in sys.modules
    if wait or (wait is None and not is_interactive):
        keeper.join()
    return window
