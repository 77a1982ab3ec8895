"""ONNX Runtime, with any provider and session options."""

from __future__ import annotations

import ast
import contextlib
import json
import os
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort

FORMAT = "ai.onnx"
CPU = "CPUExecutionProvider"
LEVELS = ort.GraphOptimizationLevel
# The log names only the transformer that applies these rules.
RULES = """EliminateIdentity EliminateSlice UnsqueezeElimination EliminateDropout ExpandElimination CastElimination
CastChainElimination PreShapeNodeElimination NoopElimination DivMulFusion FuseReluClip GemmSumFusion GemmTransposeFusion
NotWhereFusion ConvAddFusion ConvMulFusion ConvBNFusion Pad_Fusion MatMul_BatchNormalization_Fusion LabelEncoderFusion
ClipQuantRewrite ReluQuantRewrite""".split()
PLAIN_TYPE = re.compile(r"tensor\((float|float16|double|u?int(8|16|32|64)|bool|string)\)")

ort.disable_telemetry_events()


def title() -> str:
    return f"ONNX Runtime {ort.__version__}"


def providers() -> list[str]:
    # Azure's provider sends the model's inputs to a server, and is never a default.
    return [CPU, *(name for name in ort.get_available_providers() if name not in (CPU, "AzureExecutionProvider"))]


def statements(job: Any) -> list[str]:
    """Python that sets `options` as the user has asked."""
    lines = []
    for key, value in job.options.items():
        if "." in key and not key.startswith("provider."):
            lines.append(f"options.add_session_config_entry({key!r}, {value!r})")
        elif "." not in key:
            if not key.isidentifier() or not isinstance(getattr(ort.SessionOptions, key, None), property):
                raise ValueError(f"ONNX Runtime has no session option {key!r}")
            kind = type(getattr(ort.SessionOptions(), key))
            if hasattr(kind, "__members__"):
                if value not in kind.__members__:
                    raise ValueError(f"{key} is one of {', '.join(kind.__members__)}")
                lines.append(f"options.{key} = onnxruntime.{kind.__name__}.{value}")
            else:
                lines.append(f"options.{key} = {value if kind is str else ast.literal_eval(value.title())!r}")
    return lines


def providers_of(job: Any) -> list[Any]:
    settings = {key[len("provider.") :]: value for key, value in job.options.items() if key.startswith("provider.")}
    return [CPU] if job.provider in ("", CPU, *job.disabled) else [(job.provider, settings), CPU]


def check(job: Any) -> None:
    statements(job)


def options_of(job: Any) -> Any:
    options = ort.SessionOptions()
    options.log_severity_level = 3
    # Every word of these lines has been checked or quoted.
    exec("\n".join(statements(job)), {"options": options, "onnxruntime": ort})
    if not job.optimizes:
        options.graph_optimization_level = LEVELS.ORT_DISABLE_ALL
    return options


def start(job: Any, model: str | bytes, options: Any) -> Any:
    wanted = providers_of(job) if job.optimizes else [CPU]
    session = ort.InferenceSession(model, options, wanted, disabled_optimizers=set(job.disabled), enable_fallback=0)
    if len(wanted) > 1 and job.provider not in session.get_providers():
        raise ImportError(f"ONNX Runtime could not start {job.provider}")
    return session


@contextlib.contextmanager
def noting_optimizers(job: Any, options: Any) -> Iterator[None]:
    """Takes from the log those that change the graph, in the order in which they last do."""
    options.log_severity_level = 1
    log, standard = Path(job.scratch, "optimizers.log"), os.dup(2)
    with log.open("wb") as file:
        os.dup2(file.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(standard, 2)
        os.close(standard)
        told = re.findall(r"GraphTransformer (\S+) modified: (\d)", log.read_text(errors="replace"))
        # One that fails does not say that it has changed anything.
        names = [name for name, count in told if count != "0"] + [name for name, _ in told[-1:]]
        names = list(reversed(dict.fromkeys(reversed(names))))
        finer = [rule for name in names for rule in (RULES if "RuleBased" in name else [name])]
        job.optimizers = [list(dict.fromkeys(finer)), list(dict.fromkeys(name for name, _ in told)) + RULES]
        job.optimizers += [[job.provider]] if len(providers_of(job)) > 1 else []


def saving(options: Any, path: str) -> Any:
    options.optimized_model_filepath = path
    options.add_session_config_entry(
        "session.optimized_model_external_initializers_file_name", Path(path).name + ".data"
    )
    return options


def with_outputs(job: Any, path: str, names: list[str], options: Any) -> Any:
    model = onnx.load(path, load_external_data=False)
    made = {name for node in model.graph.node for name in node.output} - {port.name for port in model.graph.output}
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names if name in made)
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(Path(path).parent))
    return start(job, model.SerializeToString(), options)


def watching(job: Any) -> Any:
    """More outputs would stop fusions, so all but the pinned ones are added to the graph once it is optimised."""
    path, options = job.model, options_of(job)
    if job.optimizes:
        # A provider that compiles nodes cannot save them.
        with contextlib.suppress(Exception):
            with_outputs(
                job, path, job.pinned, saving(options_of(job), saved := str(Path(job.scratch, "optimized.onnx")))
            )
            path, options.graph_optimization_level = saved, LEVELS.ORT_DISABLE_ALL
    return with_outputs(job, path, job.watched, options)


def feeds_for(session: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    names = {port.name for port in session.get_inputs() + session.get_overridable_initializers()}
    given = {name: array for name, array in inputs.items() if name in names}
    return {name: np.char.decode(x).astype(object) if x.dtype.kind == "S" else x for name, x in given.items()}


def flattened(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from flattened(f"{name}[{index}]", item)
    elif isinstance(value, dict):
        keys = sorted(value)
        yield from ((f"{name}.keys", np.array(keys)), (f"{name}.values", np.float32([value[key] for key in keys])))
    elif value is not None:
        yield name, value


def timings_of(job: Any) -> list[dict[str, Any]]:
    options, graph = options_of(job), []
    with contextlib.suppress(Exception):
        start(job, job.model, saving(options_of(job), saved := str(Path(job.scratch, "optimized.onnx"))))
        graph = onnx.load(saved, load_external_data=False).graph.node
    options.enable_profiling, options.profile_file_prefix = True, str(Path(job.scratch, "profile"))
    session = start(job, job.model, options)
    for _ in range(job.repeats + 1):
        session.run(None, feeds_for(session, job.inputs))
    events = json.loads((profile := Path(session.end_profiling())).read_text())
    profile.unlink()
    times, facts = defaultdict(list), {}
    for event in events:
        if event["cat"] == "Node" and event["name"].endswith("_kernel_time"):
            key = event["name"].removesuffix("_kernel_time"), event["args"]["node_index"]
            times[key].append(event["dur"] / 1e6)
            facts[key] = event["args"]
    # The profile calls a node without a name by its op and its index.
    original = onnx.load(job.model, load_external_data=False).graph.node
    outputs = {f"{node.op_type}_{index}": node.output for index, node in enumerate(original) if not node.name}
    outputs |= {node.name: node.output for node in graph}
    # A change of layout or device may give a tensor its old name back, but the node before it has done the work.
    makers = {name: node.name for node in graph for name in node.output}
    for node in graph:
        if node.op_type.startswith(("Reorder", "Memcpy")):
            outputs[node.name] = []
            if maker := makers.get(node.input[0]):
                outputs[maker] = [*outputs[maker], *node.output]
    timings = []
    for (name, index), seconds in times.items():
        each = max(1, len(seconds) // (job.repeats + 1))
        runs = [sum(seconds[first : first + each]) for first in range(0, len(seconds), each)]
        fact = facts[name, index]
        # In the blocked layout, a node is named after the tensor that it stands for.
        ends = [*outputs.get(name, ()), re.sub(r"(_bn|_mul)?_nchwc$", "", name)]
        timing = {"name": name, "op": fact["op_name"], "provider": fact["provider"], "ends": ends}
        timings.append(timing | {"seconds": statistics.median(runs[1:] or runs)})
    return timings


def run(job: Any) -> dict[str, Any]:
    if job.repeats:
        job.timings = timings_of(job)
        return {}
    options = saving(options_of(job), job.save_as) if job.save_as else options_of(job)
    with noting_optimizers(job, options) if job.lists_optimizers else contextlib.nullcontext():
        session = watching(job) if job.watched else start(job, job.model, options)
    if job.save_as:
        return {}
    names = [port.name for port in session.get_outputs() if port.name in job.outputs or PLAIN_TYPE.match(port.type)]
    values = session.run(names, feeds_for(session, job.inputs))
    return {key: array for index, name in enumerate(names) for key, array in flattened(name, values[index])}


def switch_off(job: Any) -> str:
    if job.provider in job.disabled:
        return f"onnxruntime.InferenceSession(path, providers={[CPU]!r})"
    if not job.disabled:
        return "options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL"
    return f"onnxruntime.InferenceSession(path, disabled_optimizers={job.disabled!r})"


def script(job: Any) -> str:
    settings = "".join(line + "\n" for line in statements(job))
    return f'''"""Runs the test in this folder in ONNX Runtime, and fails unless that gives the expected outputs."""

from pathlib import Path

import numpy
import onnx
import onnxruntime

folder = Path(__file__).parent


def read(name):
    return onnx.numpy_helper.to_array(onnx.load_tensor(folder / "test_data_set_0" / name))


options = onnxruntime.SessionOptions()
{settings}session = onnxruntime.InferenceSession(folder / "model.onnx", options, {providers_of(job)!r})
feeds = {{port.name: read(f"input_{{index}}.pb") for index, port in enumerate(session.get_inputs())}}
for index, got in enumerate(session.run(None, feeds)):
    expected = read(f"output_{{index}}.pb")
    if expected.dtype.kind == "f":
        scale = numpy.abs(expected[numpy.isfinite(expected)]).max(initial=0)
        rounding = max(1e-4, 5 * numpy.finfo(expected.dtype).eps)
        numpy.testing.assert_allclose(got, expected, 0, rounding * scale, strict=True)
    else:
        numpy.testing.assert_array_equal(got, expected, strict=True)
print("The outputs are right.")
'''
