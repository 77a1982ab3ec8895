"""Times warm runs of TensorFlow Lite models beside LiteRT with XNNPACK. See docs/benchmarks.md.

Each folder in MODELS that holds model.tflite and inputs.npz is one model. An int8 MobileNetV2 is added unless it is
there. Needs TensorFlow and ai-edge-litert.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from contender import Contender, comparison, parse_arguments


def export_mobilenet(folder: Path) -> None:
    import keras
    import numpy as np
    import tensorflow as tf
    from keras_models import export, images

    export(keras.applications.MobileNetV2, folder)
    random = np.random.default_rng(2)
    converter = tf.lite.TFLiteConverter.from_saved_model(str(folder / "saved_model"))
    converter.optimizations = [tf.lite.Optimize.DEFAULT]
    converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
    converter.representative_dataset = lambda: ([images(random, 1)] for _ in range(8))
    (folder / "model.tflite").write_bytes(converter.convert())


def serve_litert(model_path: str, inputs_path: str) -> None:
    import numpy as np
    from ai_edge_litert.interpreter import Interpreter

    lite = Interpreter(model_path, num_threads=int(os.environ["OPSCOPE_THREADS"]))
    lite.allocate_tensors()
    signed = lite.get_signature_runner().get_input_details() if lite.get_signature_list() else {}
    ports = {port["name"]: port for port in lite.get_input_details()} | signed
    for name, data in np.load(inputs_path).items():
        lite.set_tensor(ports[name]["index"], data)
    while True:
        start = time.perf_counter()
        lite.invoke()
        print(time.perf_counter() - start, flush=True)
        if not sys.stdin.readline():
            return


def main() -> None:
    args = parse_arguments(__doc__, rounds=9)
    mobilenet = args.models / "mobilenet_v2_int8"
    if not (mobilenet / "model.tflite").exists():
        subprocess.run([sys.executable, __file__, "--export", mobilenet], check=True, stdout=sys.stderr)
    if not args.ops:
        print("| Model | Warm run | LiteRT | Ratio |\n|---|--:|--:|--:|")
    for model in sorted(args.models.glob("*/model.tflite")):
        files = model, model.with_name("inputs.npz")
        with Contender([args.programs / "opscope_benchmark", *files, "--outputs"]) as ours:
            if args.ops:
                print(f"{model.parent.name}: {ours.profile(args.rounds)}", flush=True)
                continue
            with Contender([sys.executable, __file__, "--serve", *files]) as theirs:
                turns = [(ours.turn(), theirs.turn()) for _ in range(args.rounds)]
        print(f"| {model.parent.name} | {comparison(*zip(*turns, strict=True))} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve_litert(*sys.argv[2:])
    elif sys.argv[1:2] == ["--export"]:
        export_mobilenet(Path(sys.argv[2]))
    else:
        main()
