"""Makes the models of the view benchmark that are too large to keep. Needs onnx."""

from pathlib import Path

import onnx


def without_node_names(source: Path, target: Path) -> Path:
    """Values are numbered too, since exporters name them after their nodes, and scope metadata is dropped."""
    model = onnx.load(source)
    graph = model.graph
    numbers: dict[str, str] = {}
    kept = {"", *(value.name for value in (*graph.input, *graph.output))}

    def numbered(name: str) -> str:
        return name if name in kept else numbers.setdefault(name, str(len(numbers)))

    for node in graph.node:
        node.ClearField("name")
        node.ClearField("metadata_props")
        node.input[:] = map(numbered, list(node.input))
        node.output[:] = map(numbered, list(node.output))
    for value in (*graph.initializer, *graph.value_info):
        value.name = numbered(value.name)
    onnx.save(model, target)
    return target


class Builder:
    """A graph on one vector of floats."""

    def __init__(self) -> None:
        self._model = onnx.ModelProto(ir_version=8, opset_import=[onnx.OperatorSetIdProto(version=17)])

    def add(self, op: str, inputs: list[str], name: str = "") -> str:
        output = f"t{len(self._model.graph.node)}"
        self._model.graph.node.add(op_type=op, name=name, input=inputs, output=[output])
        return output

    def save(self, result: str, target: Path) -> Path:
        for ports, name in ((self._model.graph.input, "x"), (self._model.graph.output, result)):
            ports.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, 16]))
        onnx.save(self._model, target)
        return target


def chain(nodes: int, target: Path) -> Path:
    """Without names."""
    builder = Builder()
    value = "x"
    for i in range(nodes):
        value = builder.add(("Relu", "Neg", "Tanh")[i % 3], [value])
    return builder.save(value, target)


def blocks(nodes: int, target: Path) -> Path:
    """Residual blocks of ten nodes with four branches, a hundred to a scope. All of them read the input too."""
    builder = Builder()
    value = "x"
    for block in range(nodes // 10):
        scope = f"/stage.{block // 100}/block.{block % 100}"
        branches = []
        for branch in range(4):
            inner = builder.add("Relu", [value], f"{scope}/branch.{branch}/Relu")
            branches.append(builder.add("Mul", [inner, "x" if branch == 0 else inner], f"{scope}/branch.{branch}/Mul"))
        value = builder.add("Add", [value, builder.add("Sum", branches, f"{scope}/Sum")], f"{scope}/Add")
    return builder.save(value, target)
