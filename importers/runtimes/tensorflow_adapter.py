"""TensorFlow, with Grappler's optimisers."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import tensorflow.compat.v1 as tf
from record_tensors import record_tensorflow

FORMAT = "tf"
OPTIMIZERS = """function_optimization common_subgraph_elimination constant_folding shape_optimization layout_optimizer
loop_optimization dependency_optimization arithmetic_optimization remapping""".split()


def title() -> str:
    return f"TensorFlow {tf.__version__}"


def check(job: Any) -> None:
    if job.options:
        raise ValueError("TensorFlow takes no options")


def run(job: Any) -> dict[str, Any]:
    job.optimizers = [OPTIMIZERS]
    config = tf.ConfigProto()
    rewriting = config.graph_options.rewrite_options
    rewriting.disable_meta_optimizer = not job.optimizes
    for name in job.disabled:
        setattr(rewriting, name, rewriting.OFF)
    path, watched = Path(job.model), set(job.watched)

    def is_watched(name: str) -> bool:
        """Inlining puts the names of calls in front."""
        return any(name.split("/", depth)[-1] in watched for depth in range(3))

    fetches = [] if job.signature else job.outputs
    tensors: dict[str, Any] = record_tensorflow(path, job.inputs, job.signature, fetches, config, is_watched)
    return tensors | {name: tensors[name + ":0"] for name in fetches if name + ":0" in tensors}


def switch_off(job: Any) -> str:
    settings = dict.fromkeys(job.disabled, False) or {"disable_meta_optimizer": True}
    return f"tf.config.optimizer.set_experimental_options({settings!r})"
