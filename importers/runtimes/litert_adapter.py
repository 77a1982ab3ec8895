"""LiteRT, with XNNPACK, its built-in kernels or its reference kernels."""

from __future__ import annotations

from importlib import metadata
from pathlib import Path
from typing import Any

import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

FORMAT = "tflite"
RESOLVERS = {"xnnpack": "AUTO", "builtin": "BUILTIN_WITHOUT_DEFAULT_DELEGATES", "reference": "BUILTIN_REF"}


def title() -> str:
    return f"LiteRT {metadata.version('ai-edge-litert')}"


def providers() -> list[str]:
    return list(RESOLVERS)


def check(job: Any) -> None:
    if set(job.options) - {"num_threads"}:
        raise ValueError("LiteRT's only option is num_threads")


def resolver_of(job: Any) -> str:
    if not job.optimizes:
        return RESOLVERS["reference"]
    return RESOLVERS["builtin" if "XNNPACK" in job.disabled else job.provider or "xnnpack"]


def with_outputs(job: Any) -> bytes:
    """A delegate keeps its inner tensors to itself, unless the model gives them out."""
    model = schema.ModelT.InitFromPackedBuf(Path(job.model).read_bytes(), 0)
    signature = next((each for each in model.signatureDefs or () if each.signatureKey.decode() == job.signature), None)
    graph, watched = model.subgraphs[signature.subgraphIndex if signature else 0], set(job.watched)
    graph.outputs = list(graph.outputs)
    for index in sorted({index for op in graph.operators for index in op.outputs} - set(graph.outputs)):
        tensor = graph.tensors[index]
        tensor.name = tensor.name or f"tensor_{index}".encode()
        if tensor.name.decode() in watched:
            graph.outputs.append(index)
            if signature:
                signature.outputs.append(schema.TensorMapT())
                signature.outputs[-1].name, signature.outputs[-1].tensorIndex = tensor.name, index
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def run(job: Any) -> dict[str, Any]:
    job.optimizers = [["XNNPACK"]] if resolver_of(job) == "AUTO" else []
    lite = Interpreter(
        model_content=with_outputs(job) if job.watched else Path(job.model).read_bytes(),
        experimental_op_resolver_type=getattr(OpResolverType, resolver_of(job)),
        num_threads=int(job.options.get("num_threads", 1)),
    )
    if job.signature in lite.get_signature_list():
        return dict(lite.get_signature_runner(job.signature)(**job.inputs))

    def name_of(port: dict[str, Any]) -> str:
        return port["name"] or f"tensor_{port['index']}"

    for port in lite.get_input_details():
        lite.resize_tensor_input(port["index"], job.inputs[name_of(port)].shape)
    lite.allocate_tensors()
    for port in lite.get_input_details():
        lite.set_tensor(port["index"], job.inputs[name_of(port)])
    lite.invoke()
    return {name_of(port): lite.get_tensor(port["index"]) for port in lite.get_output_details()}


def switch_off(job: Any) -> str:
    resolver = RESOLVERS["builtin" if job.disabled else "reference"]
    return f"Interpreter(path, experimental_op_resolver_type=OpResolverType.{resolver})"
