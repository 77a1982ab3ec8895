"""Judges what `opscope convert` and `diff` make of folders of cases, in the real runtimes. See docs/benchmarks.md."""

import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort

Arrays = dict[str, np.ndarray]


class Case:
    """A folder with case.json, the model that it names, inputs.npz and expected.npz."""

    def __init__(self, folder: Path, programs: Path) -> None:
        self.folder, self.program = folder, programs / "opscope"
        self.about = json.loads((folder / "case.json").read_text())
        self.model = folder / self.about["model"]
        self.inputs = dict(np.load(folder / "inputs.npz"))

    def convert(self, *words: object, model: Path | None = None) -> str:
        """The refusal; empty if there is none."""
        command = [self.program, "convert", model or self.model, *map(str, words)]
        command += ["--signature", self.about["signature"]] if "signature" in self.about else []
        command += [word for name in self.about["fetch"] for word in ("--fetch", name)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        return "" if done.returncode == 0 else f"status {done.returncode}: {' '.join(done.stderr.split())[-300:]}"

    def judge(self, run: Callable[[], list[Any]], expected: list[np.ndarray] | None = None) -> str:
        """What is wrong with the results; empty if nothing is."""
        tolerances = self.about.get("rtol", 1e-4), self.about.get("export_atol", self.about.get("atol", 1e-5))
        stored = np.load(self.folder / "expected.npz")
        try:
            for want, result in zip(expected or [stored[name] for name in self.about["fetch"]], run(), strict=True):
                got = np.asarray(result)
                assert got.shape == want.shape, f"the shape is {got.shape}, not {want.shape}"
                if want.dtype.kind in "SUO":
                    assert list(got.flat) == list(want.flat) or [text.encode() for text in got.flat] == list(want.flat)
                elif want.dtype.kind in "fc":
                    np.testing.assert_allclose(got.astype(want.dtype), want, *tolerances)
                else:
                    np.testing.assert_allclose(got, want, 0, int(tolerances[1]))
        except Exception as error:
            return "WRONG: " + " ".join(str(error).split())[:300]
        return ""


def options_without_optimisers() -> Any:
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    return options


def run_onnx(path: Path, inputs: Arrays, opset: int | None = None) -> list[Any]:
    onnx.checker.check_model(path, full_check=True)
    versions = {entry.domain: entry.version for entry in onnx.load(path, load_external_data=False).opset_import}
    assert opset in (None, versions[""]), f"the opset is {versions['']}"
    session = ort.InferenceSession(path, options_without_optimisers())
    given = {name.removesuffix(":0"): value for name, value in inputs.items()}
    feeds = {port.name: given[port.name.removesuffix(":0")] for port in session.get_inputs()}
    texts = {name: np.char.decode(value).astype(object) for name, value in feeds.items() if value.dtype.kind == "S"}
    return list(session.run(None, feeds | texts))


def opsets(case: Case, args: argparse.Namespace) -> dict[str, str]:
    out, verdicts = args.work / "out.onnx", {}

    def by_converter(opset: int) -> list[Any]:
        onnx.save(onnx.version_converter.convert_version(onnx.load(case.model), opset), out)
        return run_onnx(out, case.inputs, opset)

    def measure(opset: int) -> None:
        refusal = case.convert("--opset", opset, "--inputs", case.folder / "inputs.npz", "-o", out)
        verdicts[f"opscope {opset}"] = refusal or case.judge(lambda: run_onnx(out, case.inputs, opset))
        if case.model.suffix == ".onnx":
            verdicts[f"version_converter {opset}"] = case.judge(lambda: by_converter(opset))

    for opset in args.opsets:
        measure(opset)
    return verdicts


def graph_def(case: Case, args: argparse.Namespace) -> dict[str, str]:
    import tensorflow as tf

    given = "--inputs", case.folder / "inputs.npz"
    if case.convert(*given, "-o", args.work / "out.onnx"):
        return {}

    def run() -> list[Any]:
        with tf.Graph().as_default(), tf.compat.v1.Session() as session:
            tf.import_graph_def(tf.compat.v1.GraphDef.FromString((args.work / "out.pb").read_bytes()), name="")
            nodes = {node.name for node in session.graph.get_operations()}
            feeds = {tensor(name): value for name, value in case.inputs.items() if name.split(":")[0] in nodes}
            return list(session.run([tensor(name) for name in case.about["fetch"]], feeds))

    def tensor(name: str) -> str:
        return name if ":" in name else name + ":0"

    return {"GraphDef": case.convert(*given, "-o", args.work / "out.pb") or case.judge(run)}


def batch(case: Case, args: argparse.Namespace) -> dict[str, str]:
    """ONNX Runtime folds the shapes at batch 1. The samples are the case's own, rolled along their last axis."""
    first = {name: value[:1] for name, value in case.inputs.items()}
    model = onnx.load(case.model)
    del model.graph.value_info[:]
    for port in model.graph.input:
        sizes = port.type.tensor_type.shape.dim
        for size, number in list(zip(sizes, first[port.name].shape, strict=True))[: None if args.all_sizes else 1]:
            size.dim_value = number
    options = options_without_optimisers()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(frozen := args.work / "frozen.onnx")
    ort.InferenceSession(model.SerializeToString(), options)
    case.convert("-o", args.work / "folded.onnx", model=frozen)

    samples = [{name: np.roll(value, shift, -1) for name, value in first.items()} for shift in range(4)]
    session = ort.InferenceSession(case.model, options_without_optimisers())
    expected = [np.concatenate(parts) for parts in zip(*(session.run(None, one) for one in samples), strict=True)]
    together = {name: np.concatenate([one[name] for one in samples]) for name in first}
    opened = [word for name in first for word in ("--open-dim", f"{name}:0=batch")]
    np.savez(args.work / "batch.npz", **together)
    given, verdicts = ("--inputs", args.work / "batch.npz"), {}
    for source in frozen, args.work / "folded.onnx":
        refusal = case.convert(*opened, "--verify", *given, "-o", args.work / "out.onnx", model=source)
        verdicts[source.stem] = refusal or case.judge(lambda: run_onnx(args.work / "out.onnx", together), expected)
    return verdicts


def diff(case: Case, args: argparse.Namespace) -> dict[str, str]:
    """Every node is renamed and every weight is retrained, and then three nodes are put in."""
    model = onnx.load(case.model)
    for weight in model.graph.initializer:
        values = onnx.numpy_helper.to_array(weight)
        weight.CopyFrom(onnx.numpy_helper.from_array(values * 2 if values.dtype.kind == "f" else values, weight.name))
    nodes = model.graph.node
    places = [index for index, node in enumerate(nodes) if node.op_type in ("Add", "Mul")]
    if len(places) < 4:
        return {}
    for index, node in enumerate(nodes):
        node.name = f"renamed{len(nodes) - index}"
    for count, index in enumerate(places[len(places) * quarter // 4] for quarter in (3, 2, 1)):
        result, nodes[index].output[0] = nodes[index].output[0], f"before{count}"
        nodes.insert(index + 1, onnx.helper.make_node("Neg", [f"before{count}"], [result], f"new{count}"))
    onnx.save(model, args.work / "out.onnx")
    start = time.perf_counter()
    command = [case.program, "diff", case.model, args.work / "out.onnx", "--json"]
    changes = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)["changes"]
    print(f"{case.folder.name}: {len(nodes)} nodes, {time.perf_counter() - start:.2f} s")
    found = sorted((change["kind"], str(change["b"])) for change in changes if change["kind"] != "weight")
    return {"diff": "" if found == [("added", f"new{count}") for count in range(3)] else f"WRONG: {found[:8]}"}


def main() -> None:
    jobs = {"opsets": opsets, "graphdef": graph_def, "batch": batch, "diff": diff}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("folders", type=Path, nargs="+", help="cases, or folders of them")
    parser.add_argument("--programs", type=Path, required=True)
    parser.add_argument("--opsets", type=int, nargs="+", default=[13, 21])
    parser.add_argument("--all-sizes", action="store_true", help="for batch: freeze the other dimensions too")
    args = parser.parse_args()
    tried: Counter[str] = Counter()
    passed: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        args.work = Path(scratch)
        for file in sorted(file for folder in args.folders for file in folder.rglob("case.json")):
            about = json.loads(file.read_text())
            if "error" in about or not about.get("export", True):
                continue
            for name, verdict in jobs[args.job](Case(file.parent, args.programs), args).items():
                tried[name] += 1
                passed[name] += not verdict
                if verdict:
                    print(f"{file.parent.name}, {name}: {verdict}", flush=True)
    for name, count in sorted(tried.items()):
        print(f"{name}: {passed[name]} of {count}")


if __name__ == "__main__":
    main()
