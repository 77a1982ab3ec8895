"""Records the cases of ONNX's products, normalisations, recurrent layers, attention and losses."""

from typing import Any

import numpy as np
from numpy import float16, float32, float64, int8, int32, int64, uint8
from onnx_recording import Fixture, parse, reference, runtime, single_node

cases = Fixture("layers")
random = np.random.default_rng(2)
CLOSE = (2e-5, 1e-5)


def noise(*shape: int, dtype: Any = float32) -> Any:
    return random.standard_normal(shape).astype(dtype)


def close(name: str, op: str, inputs: list[Any], attributes: Any = None, opset: int = 17, **more: Any) -> None:
    cases.op(name, op, inputs, attributes, opset, tolerance=CLOSE, **more)


def products() -> None:
    for a, b in (((3,), (3,)), ((3,), (2, 3, 2)), ((2, 2, 3), (3,)), ((2, 1, 2, 3), (3, 3, 2)), ((2, 3), (1, 1, 3, 2))):
        close(f"{a} {b}", "MatMul", [noise(*a), noise(*b)])
    cases.op("no depth", "MatMul", [noise(2, 0), noise(0, 3)])
    cases.op("exact", "MatMul", [int64([[2**40 + 1, -3], [1, 1]]), int64([[2**20 + 1, 0], [5, -1]])])
    cases.op("depths", "MatMul", [noise(2, 3), noise(2, 3)], error="3 columns meet 2 rows")
    a, b = noise(3, 2), noise(4, 3)
    both = {"transA": 1, "transB": 1, "alpha": 0.5, "beta": -2.0}
    for shape in ((), (4,), (2, 1), (2, 4)):
        close(f"addend {shape}", "Gemm", [a, b, noise(*shape)], both)
    close("beta 0", "Gemm", [a, b, float32(np.nan)], both | {"beta": 0.0})
    cases.op("large addend", "Gemm", [a, b, noise(1, 2, 4)], both, error="does not broadcast")
    whole = int32([[1, -2], [3, 4]])
    cases.op("integers", "Gemm", [whole] * 3, {"alpha": -2.0}, expected=[whole - 2 * whole @ whole])
    cases.op("half an integer", "Gemm", [whole] * 2, {"alpha": 0.5}, error="alpha")

    left, right = random.integers(0, 256, (2, 3, 4)).astype(uint8), random.integers(-64, 64, (4, 3)).astype(int8)
    cases.op("by column", "MatMulInteger", [left, right, uint8(9), int8([1, -2, 3])])
    rows = np.array([1, 2, 3], uint8)
    by_row = (int32(left[0]) - rows[:, None]) @ int32(right)
    cases.op("by row", "MatMulInteger", [left[0], right, rows], expected=[by_row])
    scaled = [left, float32(0.02), uint8(128), right, float32([0.01, 0.02, 0.2]), int8([0, 0, 0])]
    cases.op("by column", "QLinearMatMul", [*scaled, float32(0.05), uint8(99)])


def einsums() -> None:
    for equation, shapes in (
        ("bhqd, bhkd -> bhqk", [(2, 2, 3, 2), (2, 2, 1, 2)]),
        ("ij,jk,kl", [(2, 3), (3, 2), (2, 4)]),
        ("...ij,...j->i...", [(2, 1, 2, 3), (4, 3)]),
        ("iji->j", [(2, 3, 2)]),
        ("aB", [(2, 3)]),
        ("ij,kl->li", [(2, 3), (4, 2)]),
        (",i->i", [(), (3,)]),
        ("ij,jk", [(2, 0), (0, 2)]),
    ):
        inputs = [noise(*shape) for shape in shapes]
        close(equation, "Einsum", inputs, {"equation": equation}, expected=[np.einsum(equation, *inputs)])
    for equation, error in (("ij,j", "a term"), ("i", "does not fit"), ("ij->k", "no input has"), ("i.", "letters")):
        cases.op(equation, "Einsum", [noise(2, 3)], {"equation": equation}, error=error)
    cases.op("no diagonal", "Einsum", [noise(2, 3)], {"equation": "ii"}, error="must be equal")


def softmaxes() -> None:
    x = noise(2, 3, 2)
    for op in ("Softmax", "LogSoftmax", "Hardmax"):
        close("trailing axes", op, [x], opset=11)
        close("middle axis", op, [x], {"axis": 1})
    masked = float32([[0, -np.inf, -1e9, 0] * 5, [np.nan, *range(19)], [-np.inf] * 20, [np.inf, *range(19)]])
    cases.op("masks and NaN", "Softmax", [masked], engine=reference)
    cases.op("far apart", "LogSoftmax", [float32([0, -200, -np.inf])], expected=[float32([0, -200, -np.inf])])
    cases.op("float64", "Softmax", [float64(x)])
    cases.op("bad axis", "Softmax", [x], {"axis": 3}, error="axis")


def normalizations() -> None:
    x = noise(2, 4, 3)
    statistics = [noise(4), noise(4), noise(4), noise(4) ** 2]
    close("rank 2", "BatchNormalization", [x[..., 0], *statistics], opset=9)
    close("training", "BatchNormalization", [x, *statistics], {"training_mode": 1, "momentum": 0.7}, 15, outputs=3)
    trained = runtime(*single_node("BatchNormalization", [x, *statistics], {"training_mode": 1}, 15, 3))
    saved = [*trained, x.mean((0, 2)), x.var((0, 2))]
    close("five outputs", "BatchNormalization", [x, *statistics], opset=9, outputs=5, expected=saved)
    close("not spatial", "BatchNormalization", [x, *[noise(4, 3) ** 2 for _ in range(4)]], {"spatial": 0}, 7)
    cases.op("short scale", "BatchNormalization", [x, noise(3), *statistics[1:]], error="must have the shape 4")
    close("broadcast", "LayerNormalization", [x, noise(3), noise(4, 1)], {"axis": 1}, outputs=3, engine=reference)
    close("scale for each row", "LayerNormalization", [x, noise(2, 1, 3)], engine=reference)
    far = float32([[4096, 4097, 4098, 4099]])
    close("large mean", "LayerNormalization", [far, float32([1] * 4)], expected=[(far - 4097.5) / float32(1.25**0.5)])
    cases.op("float16", "LayerNormalization", [float16(x * 200), float16([1, 2, 3])], outputs=3, tolerance=(2e-3, 0))
    close("one axis", "InstanceNormalization", [x, *statistics[:2]], {"epsilon": 0.1})
    close("by group", "GroupNormalization", [x, noise(2), noise(2)], {"num_groups": 2}, 18)
    close("by channel", "GroupNormalization", [x, *statistics[:2]], {"num_groups": 2}, 21)
    cases.op("uneven", "GroupNormalization", [x, *statistics[:2]], {"num_groups": 3}, 21, error="3 equal parts")
    close("two axes", "RMSNormalization", [x, noise(4, 3)], {"axis": -2}, 23)
    for p in (1, 2):
        close(f"p {p}", "LpNormalization", [float32([[0, -3], [0, 4]])], {"p": p, "axis": 0})
    close("axes", "MeanVarianceNormalization", [x], {"axes": [0, 2]})
    close("odd size", "LRN", [noise(1, 5, 2, 2)], {"size": 3, "alpha": 0.9, "beta": 0.6, "bias": 2.0})
    even = float32([[[1 / (1 + 5 / 2)], [2 / (1 + 13 / 2)], [3 / (1 + 9 / 2)]]])
    close("even size", "LRN", [float32([[[1], [2], [3]]])], {"size": 2, "alpha": 1.0, "beta": 1.0}, expected=[even])


def recurrences() -> None:
    def inputs(gates: int, directions: int, lengths: Any = None) -> list[Any]:
        shapes = [(3, 3, 2), (directions, gates * 2, 2), (directions, gates * 2, 2), (directions, gates * 4)]
        given = [*(noise(*shape) for shape in shapes), lengths, noise(directions, 3, 2)]
        return given + [noise(directions, 3, 2), noise(directions, 6)] if gates == 4 else given

    for op, gates, outputs in (("RNN", 1, 2), ("GRU", 3, 2), ("LSTM", 4, 3)):
        both = {"hidden_size": 2, "direction": "bidirectional"}
        close("ragged", op, inputs(gates, 2, int32([2, 3, 1 if op == "RNN" else 0])), both, outputs=outputs)
        backwards = {"hidden_size": 2, "direction": "reverse", "clip": 0.4}
        close("clipped", op, inputs(gates, 1), backwards, 7, outputs=outputs)
        given = inputs(gates, 2)
        results = runtime(*single_node(op, given, both, outputs=outputs))
        swapped = [x.swapaxes(0, 1) if i in (0, 5, 6) else x for i, x in enumerate(given)]
        expected = [np.moveaxis(result, -2, 0) for result in results]
        close("batch first", op, swapped, both | {"layout": 1}, outputs=outputs, expected=expected)
    close("reset after product", "GRU", inputs(3, 1), {"hidden_size": 2, "linear_before_reset": 1})
    close("coupled", "LSTM", inputs(4, 1), {"hidden_size": 2, "input_forget": 1}, outputs=3)
    odd = {
        "activations": ["HardSigmoid", "LeakyRelu", "Softsign", "Sigmoid", "ScaledTanh", "Affine"],
        "activation_alpha": [0.3, 0.1, 1.5, 0.7],
        "activation_beta": [0.4, 0.6, 0.2],
    }
    close("activations", "LSTM", inputs(4, 2), both | odd)
    cases.op("unknown activation", "RNN", inputs(1, 1), {"activations": ["Gelu"]}, error="activations")
    cases.op("too long", "RNN", inputs(1, 1, int32([1, 4, 1])), error="cannot be 4 long")
    cases.op("one direction's weights", "GRU", inputs(3, 1), both, error="must have the shape 2×6×2")


def attention() -> None:
    q, k, v, past = noise(2, 4, 2, 2), noise(2, 2, 2, 2), noise(2, 2, 2, 3), [noise(2, 2, 1, 2), noise(2, 2, 1, 3)]
    close("shared heads", "Attention", [q, k, v, None, *past], {"is_causal": 1}, 23, outputs=3, engine=reference)
    close("mask", "Attention", [q, k, v, np.array([[True, False], [True, True]])], {"scale": 0.3}, 23)
    close("lengths", "Attention", [q, k, v, noise(2, 1, 2, 2), None, None, int64([1, 2])], opset=24, engine=reference)
    for mode in range(4):
        staged = {"qk_matmul_output_mode": mode, "softcap": 1.5 * bool(mode), "q_num_heads": 2, "kv_num_heads": 1}
        packed = [noise(1, 2, 4), noise(1, 3, 2), noise(1, 3, 1), noise(2, 3)]
        close(f"stage {mode}", "Attention", packed, staged, 23, outputs=4, engine=reference)
    cases.op("uneven heads", "Attention", [noise(2, 3, 2, 2), k, v], opset=23, error="2 equal parts")

    angles = [noise(5, 2), noise(5, 2), int64([[4, 0], [1, 1]])]
    close("halves", "RotaryEmbedding", [noise(2, 1, 2, 4), *angles], opset=23)
    partly = {"interleaved": 1, "num_heads": 2, "rotary_embedding_dim": 4}
    close("interleaved in part", "RotaryEmbedding", [noise(2, 2, 12), *angles], partly, 23)
    cases.op("position", "RotaryEmbedding", [noise(1, 1, 1, 4), *angles[:2], int64([[5]])], opset=23, error="5")

    sequence, heads = [noise(2, 3, 8), noise(2, 3, 4), noise(2, 3, 6)], {"q_num_heads": 4, "kv_num_heads": 2}
    for rule, gates in (
        ("linear", []),
        ("gated", [noise(2, 2, 2, 3), -(noise(2, 3, 2) ** 2)]),
        ("gated_delta", [None, -(noise(2, 3, 4) ** 2), noise(2, 3, 1)]),
    ):
        close(rule, "LinearAttention", sequence + gates, heads | {"update_rule": rule}, 27, outputs=2, engine=reference)
    cases.op("no gates", "LinearAttention", sequence, heads, 27, 2, error="input 4 is missing")
    carried = [noise(1, 2, 1), noise(2, 1, 3), noise(2), noise(1, 2, 2)]
    close("one step", "CausalConvWithState", carried, {"activation": "silu"}, 27, outputs=2, engine=reference)
    close("no state", "CausalConvWithState", [noise(1, 2, 4), noise(2, 1, 2)], opset=27, outputs=2, engine=reference)


def losses() -> None:
    inputs = [noise(2, 3, 2), int64([[0, -100], [2, 1]]), noise(3) ** 2]
    for reduction in ("none", "sum", "mean"):
        close(reduction, "SoftmaxCrossEntropyLoss", inputs, {"reduction": reduction, "ignore_index": -100}, outputs=2)
    cases.op("bad label", "NegativeLogLikelihoodLoss", [noise(1, 3), int64([3])], error="3")


def symbols() -> None:
    ports = "float[b,s,4] x, float[4,4] w, float[4] g, float[1,4,4] r"
    feeds = {"x": noise(2, 3, 4), "w": noise(4, 4), "g": noise(4), "r": noise(1, 4, 4)}
    for node, inferred in (
        ("MatMul(x, w)", "b×s×4"),
        ("LayerNormalization(x, g)", "b×s×4"),
        ("RMSNormalization(x, g)", "b×s×4"),
        ('Einsum<equation="bqd,bkd->bqk">(x, x)', "b×s×s"),
        ("Attention<q_num_heads=2, kv_num_heads=2, is_causal=1>(x, x, x)", "b×s×4"),
        ("RNN<hidden_size=4>(x, r, r)", "b×1×s×4"),
    ):
        model = parse(f"({ports}) => (y) {{ y = {node} }}", 23)
        cases.model(f"{node} keeps symbols", model, feeds, inferred=[f"float32 {inferred}"], tolerance=CLOSE)
    model = parse("(float[b,4,s] x, float[4] g) => (y) { y = InstanceNormalization(x, g, g) }")
    feeds = {"x": noise(2, 4, 3), "g": noise(4)}
    cases.model("InstanceNormalization keeps symbols", model, feeds, inferred=["float32 b×4×s"], tolerance=CLOSE)


if __name__ == "__main__":
    for record in (products, einsums, softmaxes, normalizations, recurrences, attention, losses, symbols):
        record()
    cases.write()
