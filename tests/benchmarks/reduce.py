"""Plants a fault of ONNX Runtime's Pad_Fusion in a trained model, and reduces it beside Polygraphy.

FOLDER holds model.onnx, which has convolutions, and inputs.npz. See docs/benchmarks.md.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import onnx
from polygraphy.json import save_json

# Polygraphy's own comparison: the runtime as it optimises against the runtime as it does not.
CHECK = """
import sys, numpy, onnxruntime
from polygraphy.json import load_json
values = load_json("tensors.json")[0]
def run(level):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = level
    session = onnxruntime.InferenceSession("polygraphy_debug.onnx", options)
    return session.run(None, {port.name: values[port.name] for port in session.get_inputs()})
levels = onnxruntime.GraphOptimizationLevel
pairs = zip(run(levels.ORT_DISABLE_ALL), run(levels.ORT_ENABLE_ALL))
sys.exit(any(numpy.abs(a - b).max() > 1e-3 * numpy.abs(a).max() for a, b in pairs))
"""


def plant(model: onnx.ModelProto) -> None:
    """Puts Pad and MaxPool behind the middle convolution."""
    nodes = model.graph.node
    convolutions = [index for index, node in enumerate(nodes) if node.op_type == "Conv"]
    place = convolutions[len(convolutions) // 2]
    name, nodes[place].output[0] = nodes[place].output[0], "unpadded"
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.int64([0, 0, 1, 1, 0, 0, 1, 1]), "planted_pads"))
    nodes.insert(place + 1, onnx.helper.make_node("Pad", ["unpadded", "planted_pads"], ["padded"], "planted_pad"))
    nodes.insert(place + 2, onnx.helper.make_node("MaxPool", ["padded"], [name], "planted_pool", kernel_shape=[3, 3]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--programs", type=Path, required=True)
    parser.add_argument("--keep", type=Path, help="a folder to work in")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = args.keep or Path(scratch)

        def timed(*words: str) -> tuple[str, str]:
            start = time.perf_counter()
            done = subprocess.run(words, cwd=work, capture_output=True, text=True, check=False)
            return f"{time.perf_counter() - start:.1f} s", done.stdout

        model = onnx.load(args.folder / "model.onnx")
        plant(model)
        onnx.save(model, work / "planted.onnx")
        opscope, inputs = str(args.programs.resolve() / "opscope"), str((args.folder / "inputs.npz").resolve())
        live = "planted.onnx", "--inputs", inputs, "--runtime", "onnxruntime", "--python", sys.executable, "--json"
        seconds, report = timed(opscope, "compare", *live)
        print("opscope compare:", seconds, json.loads(report)["cause"]["optimizer"])
        seconds, report = timed(opscope, "reduce", *live, "-o", "bug", "--force")
        print("opscope reduce:", seconds, json.loads(report)["nodes"], "nodes")

        # Polygraphy is given the real tensors at its cuts too, and fixed shapes.
        timed(opscope, "run", "planted.onnx", "--inputs", inputs, "--all", "-o", "tensors.npz")
        given = dict(np.load(inputs))
        save_json([given], str(work / "inputs.json"))
        save_json([given | dict(np.load(work / "tensors.npz"))], str(work / "tensors.json"))
        (work / "check.py").write_text(CHECK)
        polygraphy = str(Path(sys.executable).with_name("polygraphy")), "debug", "reduce", "planted.onnx"
        options = "-o", "reduced.onnx", "--load-inputs", "inputs.json", "--model-input-shapes"
        shapes = [f"{name}:{list(array.shape)}".replace(" ", "") for name, array in given.items()]
        seconds, _ = timed(*polygraphy, *options, *shapes, "--check", sys.executable, "check.py")
        print("polygraphy debug reduce:", seconds, len(onnx.load(work / "reduced.onnx").graph.node), "nodes")


if __name__ == "__main__":
    main()
