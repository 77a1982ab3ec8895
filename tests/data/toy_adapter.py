"""A runtime for the one model a = Neg(x), b = Abs(a), y = Add(b, b), with the fault that its option `fault` names."""

import os
import time
from pathlib import Path
from typing import Any

FORMAT = "ai.onnx"


def title() -> str:
    return "Toy 1.0"


def run(job: Any) -> dict[str, Any]:
    job.optimizers = [["Harmless", "DropAbs", "Idle"]]
    job.timings = [
        {"name": "fused", "op": "NegAbs", "provider": "fast", "seconds": 0.003, "ends": ["b"]},
        {"name": "sum", "op": "Add", "provider": "slow", "seconds": 0.005, "ends": ["y"]},
    ]
    fault = job.options.get("fault") if job.optimizes and "DropAbs" not in job.disabled else None
    if job.save_as:
        return {}
    if fault == "crash":
        print("last words", flush=True)
        os.abort()
    if fault == "hang":
        Path(job.options["pid"]).write_text(str(os.getpid()))
        time.sleep(600)
    if fault == "refuse":
        raise RuntimeError("no kernel for Abs")
    a = -job.inputs["x"]
    # Watching the tensor between the two fused nodes stops the fusion.
    b = a if fault == "wrong" and "a" not in job.watched else abs(a)
    return {name: tensor for name, tensor in {"a": a, "b": b}.items() if name in job.watched} | {"y": b + b}


def switch_off(job: Any) -> str:
    return f"toy.disable({job.disabled})"
