"""Runs in the user's Python, and answers opscope: a line of JSON for each line of JSON on descriptor 3.

docs/runtimes.md describes what an adapter has. Those of ONNX Runtime, LiteRT and TensorFlow lie beside this file.
"""

from __future__ import annotations

import importlib
import importlib.util
import json
import os
import platform
import shutil
import socket
import sys
import threading
import time
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from typing import Any

Message = dict[str, Any]
PACKAGES = (
    *("onnxruntime", "onnxruntime-gpu", "onnxruntime-openvino", "onnxruntime-directml", "onnx", "ai-edge-litert"),
    *("tensorflow", "tensorflow-cpu", "keras", "tf-keras", "torch", "tokenizers", "numpy"),
)


def adapter_of(name: str) -> Any:
    if not name.endswith(".py"):
        return importlib.import_module(f"{name}_adapter")
    spec = importlib.util.spec_from_file_location("adapter", name)
    assert spec and spec.loader
    adapter = sys.modules["adapter"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(adapter)
    return adapter


def packages(_: Message) -> Message:
    found = {"Python": platform.python_version()}
    for name in PACKAGES:
        try:
            found[name] = metadata.version(name)
        except metadata.PackageNotFoundError:
            continue
    return {"packages": found, "system": platform.platform()}


def describe(request: Message) -> Message:
    adapter = adapter_of(request["runtime"])
    providers = adapter.providers() if hasattr(adapter, "providers") else []
    if hasattr(adapter, "check"):
        adapter.check(SimpleNamespace(**request))
    return {"title": adapter.title(), "format": adapter.FORMAT, "providers": providers}


def run(request: Message) -> Message:
    import numpy as np
    from record_tensors import save

    adapter = adapter_of(request["runtime"])
    with np.load(request["inputs"]) as given:
        job = SimpleNamespace(**request | {"inputs": dict(given), "optimizers": [], "timings": []})
    inputs = dict(job.inputs)
    try:
        tensors = adapter.run(job)
    except ImportError:
        raise
    except Exception as error:  # noqa: BLE001  (whatever a runtime raises is a result)
        return {"failure": str(error).strip() or repr(error), "optimizers": job.optimizers}
    save(inputs | tensors, Path(request["results"]))
    return {"optimizers": job.optimizers, "timings": job.timings}


def advise(request: Message) -> Message:
    adapter, job = adapter_of(request["runtime"]), SimpleNamespace(**request)
    return {key: getattr(adapter, key)(job) for key in ("switch_off", "script") if hasattr(adapter, key)}


def export_keras(request: Message) -> Message:
    os.environ["KERAS_BACKEND"] = "tensorflow"
    import keras

    try:
        model = keras.models.load_model(request["model"], compile=False)
    except Exception:
        # Keras 3 reads only some of Keras 2's files.
        if not importlib.util.find_spec("tf_keras"):
            raise
        model = importlib.import_module("tf_keras").models.load_model(request["model"], compile=False)
    model.export(str(Path(request["folder"], "model")))
    return {}


def export_torch(request: Message) -> Message:
    import torch

    torch.onnx.export(torch.export.load(request["model"]), (), str(Path(request["folder"], "model")), dynamo=True)
    return {}


def tokenize(request: Message) -> Message:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(request["tokenizer"])
    # From version 1, a tokenizer only describes, and its compiled form encodes.
    if hasattr(tokenizer, "compile"):
        tokenizer.padding = None
        tokenizer = tokenizer.compile()
    else:
        tokenizer.no_padding()
    ids = [int(number) for number in tokenizer.encode(request["text"]).ids]
    return {"ids": ids, "tokens": [tokenizer.id_to_token(number) for number in ids]}


def end_with_parent(parent: int) -> None:
    """A runtime that hangs would otherwise outlive an opscope that was killed."""
    while os.getppid() == parent:
        time.sleep(0.5)
    shutil.rmtree(Path(__file__).parent, ignore_errors=True)
    os._exit(0)


def main() -> None:
    os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", TF_CPP_MIN_LOG_LEVEL="2")
    sys.dont_write_bytecode = True
    threading.Thread(target=end_with_parent, args=[os.getppid()], daemon=True).start()
    verbs = {verb.__name__: verb for verb in (packages, describe, run, advise, export_keras, export_torch, tokenize)}
    channel = socket.socket(fileno=3).makefile("rw", encoding="utf-8")
    for line in channel:
        os.ftruncate(1, 0)
        request = json.loads(line)
        try:
            answer = verbs[request["verb"]](request)
        except ModuleNotFoundError as error:
            answer = {"missing": (error.name or str(error)).split(".")[0]}
        except Exception as error:  # noqa: BLE001
            answer = {"error": str(error) or repr(error)}
        print(json.dumps(answer), file=channel, flush=True)


if __name__ == "__main__":
    main()
