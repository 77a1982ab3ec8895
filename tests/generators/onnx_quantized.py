"""Records the cases of the ops that ONNX Runtime's quantisers write."""

from typing import Any

import numpy as np
from numpy import float32, int8, int32, int64, uint8
from onnx_recording import Fixture, runtime, single_node

random = np.random.default_rng(2)
cases = Fixture("quantized")


def normal(*shape: int) -> Any:
    return random.normal(size=shape).astype(float32)


def steps(dtype: Any, *shape: int) -> Any:
    return random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max + 1, shape).astype(dtype)


def weights_of(*shape: int) -> Any:
    """Of 7 bits: without VNNI, ONNX Runtime saturates the sum of two products of uint8 and int8."""
    return steps(int8, *shape) // 2


def coding(dtype: Any, scale: float) -> list[Any]:
    return [float32(scale), dtype(121 if dtype == uint8 else -7)]


def coded(dtype: Any, *shape: int, scale: float = 0.0213) -> list[Any]:
    return [steps(dtype, *shape), *coding(dtype, scale)]


def add(name: str, op: str, inputs: list[Any], outputs: int = 1, **attributes: Any) -> None:
    cases.op(name, f"com.microsoft::{op}", inputs, attributes, 1, outputs, tolerance=(1e-4, 1e-5))


def linear_family() -> None:
    for dtype in (uint8, int8):
        name, y = dtype.__name__, coding(dtype, 0.0317)
        add(name, "QLinearAdd", [*coded(dtype, 2, 9), *coded(dtype, 9, scale=0.0171), *y])
        add(name, "QLinearMul", [*coded(dtype, 2, 9), *coded(dtype, 2, 1, scale=0.0171), *y])
        add(name, "QLinearSigmoid", [*coded(dtype, 20), *coding(dtype, 1 / 127)])
        add(name, "QLinearLeakyRelu", [*coded(dtype, 1100), *y], alpha=0.3)
        add(name, "QLinearGlobalAveragePool", [*coded(dtype, 1, 3, 2, 5), *y])
        add(name, "QLinearAveragePool", [*coded(dtype, 1, 4, 3, 2), *y], kernel_shape=[2, 3], channels_last=1)
        add(name, "QLinearConcat", [*y, *coded(dtype, 2, 3), *coded(dtype, 2, 1, scale=0.05)], axis=1)
        add(name, "QLinearWhere", [normal(2, 3) > 0, *coded(dtype, 2, 3), *coded(dtype, 3, scale=0.05), *y])
        add(name, "NhwcMaxPool", [steps(dtype, 1, 4, 4, 2)], kernel_shape=[2, 2], strides=[2, 1])
        lowest = dtype(np.iinfo(dtype).min)
        for opset in (11, 13):
            scores = [*coded(dtype, 2, 3, 2), float32(1 / 256), lowest]
            add(f"{name} of opset {opset}", "QLinearSoftmax", scores, axis=1, opset=opset)
    convolved = [*coded(uint8, 1, 4, 3, 2), *coded(uint8, 3, 2, 2, 2), *coding(uint8, 0.11), int32([900, -50, 3])]
    add("channels last", "QLinearConv", convolved, channels_last=1, pads=[1, 0, 0, 1])
    for dtype in (np.uint16, np.int16):
        add(dtype.__name__, "QuantizeLinear", [normal(2, 3) * 99, float32([0.01, 0.002, 1]), dtype([9, 0, 300])])
        add(dtype.__name__, "DequantizeLinear", [steps(dtype, 2, 3), float32([0.01, 2]), dtype([9, 300])], axis=0)


def products() -> None:
    a, columns = coded(uint8, 3, 5), [float32([0.01, 0.02, 0.004, 0.03]), int8([0, 1, -2, 0])]
    bias = int32([1000, -2000, 5, 0])
    add("to floats", "QGemm", [*a, weights_of(5, 4), *columns, bias], alpha=0.5)
    add("to bytes", "QGemm", [*a, weights_of(4, 5), *columns, bias, *coding(uint8, 0.13)], transB=1)
    add("transposed", "QGemm", [*a, *coded(uint8, 3, 2), steps(int8, 5, 2).astype(int32)], transA=1)
    for kind in (0, 1):
        sizes = {"K": 24, "N": 3, "block_size": 16, "quant_type": kind}
        add(f"type {kind}", "MatMulBnb4", [normal(2, 24), steps(uint8, 36), normal(5)], 1, **sizes)
    rows = [steps(uint8, 5, 16), int64([[4, 0], [-1, 2]])]
    add("4 bits", "GatherBlockQuantized", [*rows, normal(5, 2), steps(uint8, 5, 1)], block_size=16)
    add("8 bits", "GatherBlockQuantized", [*rows, normal(5, 1)], block_size=16, bits=8)


def layers() -> None:
    x, weights = coded(uint8, 2, 3, 4), [weights_of(4, 12), *coding(int8, 0.007)]
    operands = [x[0], weights[0], normal(12), x[1], weights[1], int32([3, 2]), x[2], weights[2]]
    add("with lengths", "QAttention", operands, num_heads=2)
    add("a past", "QAttention", [*operands[:5], None, *operands[6:], normal(2, 2, 2, 1, 2)], 2, num_heads=2)

    ids, mask = int32([[2, 0, 1], [1, 1, 2]]), int32([[1, 1, 1], [1, 0, 0]])
    tables = [steps(uint8, *shape) for shape in ((3, 4), (4, 4), (2, 4), (4,), (4,))]
    codings = [float32(0.01 * (i + 1)) for i in range(5)] + [uint8(100 + 9 * i) for i in range(5)]
    add("everything", "QEmbedLayerNormalization", [ids, mask, *tables, mask, *codings], 2)

    for name, shape in (("by tensor", (2,)), ("by column", (2, 12))):
        scales = [np.abs(normal(*shape)) / 200, np.zeros(shape, int8)]
        weights = [weights_of(2, 4, 12), weights_of(2, 3, 12), normal(2, 24)]
        inputs = [normal(3, 2, 4), *weights, None, None, None, None, *scales, *scales]
        attributes = {"hidden_size": 3, "direction": "bidirectional"}
        levels, step, zero = runtime(*single_node("DynamicQuantizeLinear", inputs[:1], outputs=3))
        matrices = [(part * scales[0].reshape(2, 1, -1)).transpose(0, 2, 1) for part in weights[:2]]
        floats = [(levels.astype(float32) - zero) * step, *matrices, weights[2]]
        converted = runtime(*single_node("LSTM", floats, attributes, outputs=3))
        op = "com.microsoft::DynamicQuantizeLSTM"
        cases.op(name, op, inputs, attributes, 1, 3, tolerance=(1e-4, 1e-5), converted=converted)


def experts() -> None:
    x, router = normal(3, 8), normal(3, 4)
    plain = [x, router, normal(4, 6, 8), normal(4, 6), normal(4, 8, 6), normal(4, 8)]
    for activation in ("relu", "gelu", "silu"):
        add(activation, "MoE", plain, k=2, activation_type=activation, normalize_routing_weights=activation == "relu")
    gated: dict[str, Any] = {"k": 2, "activation_type": "swiglu", "swiglu_fusion": 1, "normalize_routing_weights": 1}
    gated |= {"activation_alpha": 1.7, "activation_beta": 1.0, "swiglu_limit": 2.0}
    add("swiglu", "MoE", [x, router, normal(4, 12, 8), normal(4, 12), *plain[4:]], 1, **gated)
    for bits in (4, 8):
        first = [steps(uint8, 4, 16, bits), np.abs(normal(4, 16)) / 2**bits, normal(4, 16)]
        second = [steps(uint8, 4, 8, bits), np.abs(normal(4, 8)) / 2**bits, normal(4, 8)]
        add(f"{bits} bits", "QMoE", [x, router, *first, *second], 1, expert_weight_bits=bits, **gated)


if __name__ == "__main__":
    for family in (linear_family, products, layers, experts):
        family()
    cases.write()
