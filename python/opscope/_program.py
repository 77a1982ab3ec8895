"""The compiled parts: the program, which has the window, and the module that works in this process."""

from __future__ import annotations

import ctypes
import functools
import importlib
import os
import signal
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from opscope.results import Error

HOME = Path(__file__).parent
PROGRAM = str(HOME / "bin" / "opscope")
# Only a self-contained wheel has these.
PLUGINS = HOME / "plugins"


def python() -> str:
    """The interpreter for the user's runtimes."""
    return os.environ.get("OPSCOPE_PYTHON") or sys.executable


def environment() -> dict[str, str]:
    """For the program."""
    variables = os.environ | {"OPSCOPE_PYTHON": python()}
    if PLUGINS.exists():
        # Other packages, as OpenCV, point these at the plugins of their own Qt.
        for name in ("QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"):
            variables.pop(name, None)
        variables["GVBINDIR"] = str(PLUGINS / "graphviz")
        variables.setdefault("FONTCONFIG_FILE", str(HOME / "fonts" / "fonts.conf"))
        variables.setdefault("XKB_CONFIG_ROOT", "/usr/share/X11/xkb")
        variables.setdefault("XLOCALEDIR", "/usr/share/X11/locale")
    return variables


def _load_apart_from_tensorflow() -> None:
    """TensorFlow offers its protobuf to all that is loaded later, so the system's must be bound to itself."""
    if not hasattr(os, "RTLD_DEEPBIND"):
        return
    # Not malloc, for which Python itself may have a stub.
    allocators = [ctypes.CDLL(name).posix_memalign for name in (None, "libc.so.6")]
    if len({ctypes.cast(function, ctypes.c_void_p).value for function in allocators}) > 1:
        raise Error(
            "this opscope uses the system's protobuf, which cannot be kept apart from TensorFlow's while another "
            "allocator is preloaded; open a model before you import TensorFlow, or install the self-contained wheel"
        )
    # Such binding would part a library in C from the process's environment, so those are loaded first.
    ctypes.CDLL(str(HOME / "lib/libopscope_neighbours.so"))
    ctypes.CDLL(str(HOME / f"_core{EXTENSION_SUFFIXES[0]}"), os.RTLD_LOCAL | os.RTLD_DEEPBIND)


@functools.cache
def core() -> Any:
    overlooked = ctypes.CDLL(str(next(HOME.glob("lib/libopscope_base.*")))).opscopeOverlookedKernels
    overlooked.restype = ctypes.c_char_p
    if folder := os.fsdecode(overlooked()):
        ctypes.CDLL(str(next(Path(folder).iterdir())))
    if not PLUGINS.exists() and "tensorflow" in sys.modules:
        _load_apart_from_tensorflow()
    module = importlib.import_module("opscope._core")
    module.use_python(sys.executable)
    if PLUGINS.exists():
        module.use_plugins_of(str(PLUGINS))
    return module


def main() -> None:
    """The `opscope` command."""
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execve(PROGRAM, [PROGRAM, *sys.argv[1:]], environment())
