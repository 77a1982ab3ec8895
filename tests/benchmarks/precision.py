"""Judges `opscope precision` in ONNX Runtime, on trained models. See docs/benchmarks.md."""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort
import skimage.data
from onnxruntime import quantization
from PIL import Image, ImageDraw, ImageFont
from tokenizers import Tokenizer

Arrays = dict[str, np.ndarray]


def sentences() -> list[str]:
    """Prose from Python's own help, in a fixed order."""
    pieces = " ".join(" ".join(topics[key] for key in sorted(topics)).split()).split(". ")
    plain = sorted({piece + "." for piece in pieces if 60 < len(piece) < 300 and not set(piece) & set("=|*>+_")})
    return [plain[index] for index in np.random.default_rng(0).permutation(len(plain))]


def encoded(texts: Iterable[str], tokenizer: Path) -> list[np.ndarray]:
    encoder = Tokenizer.from_file(str(tokenizer))
    encoder.no_padding()
    return [np.array([encoder.encode(text).ids], np.int64) for text in texts]


def picture(seed: int, words: list[str]) -> np.ndarray:
    """Lines of text over a photograph."""
    random = np.random.default_rng(seed)
    photos = "astronaut", "coffee", "chelsea", "rocket", "brick", "camera", "coins", "moon"
    image = Image.fromarray(getattr(skimage.data, photos[seed % len(photos)])()).convert("RGB")
    left, top = (int(random.integers(size // 3)) for size in image.size)
    image = image.crop((left, top, left + image.width * 2 // 3, top + image.height * 2 // 3)).resize((384, 192))
    for row in range(4):
        ink, edge = ("white", "black") if random.integers(2) else ("black", "white")
        font = ImageFont.load_default(int(random.integers(16, 30)))
        place = int(random.integers(80)), 8 + 44 * row
        ImageDraw.Draw(image).text(place, " ".join(words[3 * row :][:3]), ink, font, stroke_width=1, stroke_fill=edge)
    return np.ascontiguousarray(np.asarray(image, np.float32).transpose(2, 0, 1)[None] / 255)


def outputs(model: Path | bytes, samples: list[Arrays]) -> list[list[np.ndarray]]:
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    session = ort.InferenceSession(model, options)
    return [session.run(None, sample) for sample in samples]


def error(expected: list[list[np.ndarray]], got: list[list[np.ndarray]]) -> float:
    pairs = (pair for sample in zip(expected, got, strict=True) for pair in zip(*sample, strict=True))
    return max(float(np.linalg.norm(a - b) / np.linalg.norm(a)) for a, b in pairs)


def opscope(args: argparse.Namespace, *words: object) -> tuple[float, str]:
    start = time.perf_counter()
    command = [args.programs / "opscope", *map(str, words)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    return time.perf_counter() - start, done.stdout


def narrow(args: argparse.Namespace, to: str, samples: list[Arrays], budget: float) -> dict[str, Any]:
    """Writes narrow.onnx."""
    (args.work / "data").mkdir(exist_ok=True)
    for index, sample in enumerate(samples):
        np.savez(args.work / "data" / f"{index:02}.npz", **sample)
    options = "--inputs", args.work / "data", "--max-error", budget, "-o", args.work / "narrow.onnx", "--json"
    seconds, text = opscope(args, "precision", args.model, "--to", to, *options)
    report: dict[str, Any] = json.loads(text)
    print(f"opscope: {seconds:.0f} s, {report['narrow_share']:.1%} in {to}, {len(report['kept'])} nodes wide")
    print(f"its error on the samples: {report['error']:.3g} of {budget:.3g}")
    return report


def int8(args: argparse.Namespace) -> None:
    if args.tokenizer:
        samples = [
            {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            for ids in encoded(sentences()[:64], args.tokenizer)
        ]
    else:
        samples = [{"x": picture(seed, text.split())} for seed, text in enumerate(sentences()[:32])]
    seen, unseen = samples[: len(samples) // 2], samples[len(samples) // 2 :]

    class Calibration(quantization.CalibrationDataReader):  # type: ignore[misc]
        batches = iter(seen)

        def get_next(self) -> Arrays | None:
            return next(self.batches, None)

    quantization.quantize_static(args.model, args.work / "static.onnx", Calibration())
    narrow(args, "int8", seen, args.max_error)
    expected = outputs(args.model, unseen)
    theirs, ours = (error(expected, outputs(args.work / name, unseen)) for name in ("static.onnx", "narrow.onnx"))
    print(f"on unseen samples: {ours:.3g}, against quantize_static's {theirs:.3g}; ratio {ours / theirs:.2f}")


def float16(args: argparse.Namespace) -> None:
    """Of a language model. opscope runs the result, because ONNX Runtime would compute it in float32."""
    ports = ort.InferenceSession(args.model).get_inputs()
    cache = {
        port.name: np.zeros((1, port.shape[1], 0, port.shape[3]), np.float32)
        for port in ports[1:]
        if len(port.shape) == 4
    }

    def prompt(ids: np.ndarray) -> Arrays:
        return cache | {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "position_ids": np.arange(ids.size)[None],
        }

    *seen, unseen = encoded([*sentences()[:4], " ".join(sentences()[100:140])], args.tokenizer)
    narrow(args, "float16", [prompt(ids) for ids in seen], args.max_error)
    text = prompt(unseen[:, :512])
    np.savez(args.work / "text.npz", **text)
    files = "--inputs", args.work / "text.npz", "-o", args.work / "logits.npz"
    opscope(args, "run", args.work / "narrow.onnx", "--fetch", "logits", *files)
    expected, got = outputs(args.model, [text])[0][0], np.load(args.work / "logits.npz")["logits"]
    same = np.mean(expected.argmax(-1) == got.argmax(-1))
    print(f"finite: {np.isfinite(got).all()}; the same top token at {same:.1%} of {got.shape[1]} positions")


def grafted(wide: onnx.ModelProto, narrowed: onnx.ModelProto, name: str) -> onnx.ModelProto | None:
    """The float model, with that tensor made as the other makes it from the nearest tensors that both have."""
    makers = {output: node for node in narrowed.graph.node for output in node.output}
    stored = {tensor.name: tensor for tensor in narrowed.graph.initializer}
    shared = {output for node in wide.graph.node for output in node.output} | {port.name for port in wide.graph.input}
    shared -= {name, *stored}
    last = next((form for form in (name + "_DequantizeLinear_Output", name) if form in makers), None)
    nodes, weights, renamed = [], [], {"": ""}

    def copy(tensor: str) -> str:
        if tensor in renamed or tensor in shared:
            return renamed.get(tensor, tensor)
        if tensor in stored:
            weights.append(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(stored[tensor]), "graft/" + tensor))
            return renamed.setdefault(tensor, "graft/" + tensor)
        node = onnx.NodeProto(op_type=makers[tensor].op_type, attribute=makers[tensor].attribute)
        node.input.extend([copy(operand) for operand in makers[tensor].input])
        node.output.extend(renamed.setdefault(output, "graft/" + output) for output in makers[tensor].output)
        nodes.append(node)
        return renamed[tensor]

    result = copy(last) if last else ""
    if not any("Linear" in node.op_type for node in nodes):
        return None
    model = onnx.ModelProto()
    model.CopyFrom(wide)
    next(node for node in model.graph.node if name in node.output).output[0] = "replaced"
    model.graph.node.extend([*nodes, onnx.helper.make_node("Identity", [result], [name])])
    model.graph.initializer.extend(weights)
    return model


def ranking(args: argparse.Namespace) -> None:
    wide, narrowed, samples = onnx.load(args.model), onnx.load(args.narrowed), [dict(np.load(args.inputs))]
    if wide.opset_import[0].version < narrowed.opset_import[0].version:
        wide = onnx.version_converter.convert_version(wide, narrowed.opset_import[0].version)
    expected, costs = outputs(args.model, samples), {}
    for node in wide.graph.node:
        if model := grafted(wide, narrowed, node.output[0]):
            costs[node.name] = error(expected, outputs(model.SerializeToString(), samples))
    seconds, text = opscope(args, "precision", args.model, args.narrowed, "--inputs", args.inputs, "--json")
    print(f"opscope: {seconds:.0f} s")
    for name, ours in zip(sorted(costs, key=lambda name: -costs[name])[:7], json.loads(text)["ranking"], strict=False):
        print(f"{costs[name]:.4f} {name:60} opscope: {ours['cost']:.4f} {ours['node']}")
    report = opscope(args, "compare", args.model, args.narrowed, "--inputs", args.inputs)[1]
    print(*(line for line in report.splitlines() if "costs most" in line))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["int8", "float16", "ranking"])
    parser.add_argument("model", type=Path, help="the float model")
    parser.add_argument("--programs", type=Path, required=True)
    parser.add_argument("--tokenizer", type=Path, help="a tokenizer.json; without one, the samples are pictures")
    parser.add_argument("--max-error", type=float, default=0.02)
    parser.add_argument("--narrowed", type=Path, help="for ranking: its quantised form")
    parser.add_argument("--inputs", type=Path, help="for ranking: a .npz file")
    parser.add_argument("--keep", type=Path, help="a folder to work in")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        args.work = args.keep or Path(scratch)
        args.work.mkdir(exist_ok=True)
        {"int8": int8, "float16": float16, "ranking": ranking}[args.job](args)


if __name__ == "__main__":
    main()
