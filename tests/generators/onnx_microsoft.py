"""Records the cases of the ops that ONNX Runtime's optimisers put into transformer models."""

from typing import Any

import numpy as np
from numpy import float32, int32, int64, uint8
from onnx_recording import Fixture, runtime, single_node

random = np.random.default_rng(1)
cases = Fixture("microsoft")


def normal(*shape: int) -> Any:
    return random.normal(size=shape).astype(float32)


def add(name: str, op: str, inputs: list[Any], outputs: int = 1, error: str = "", **attributes: Any) -> None:
    demands: dict[str, Any] = {"error": error} if error else {"tolerance": (1e-4, 1e-5)}
    cases.op(name, f"com.microsoft::{op}", inputs, attributes, 1, outputs, **demands)


def layers() -> None:
    x = normal(2, 2, 4) * 2
    add("plain", "Gelu", [x])
    add("plain", "BiasGelu", [x, normal(4)])
    add("plain", "FastGelu", [x])
    add("with a bias", "FastGelu", [x, normal(4)])
    add("plain", "QuickGelu", [x])
    add("transposed", "FusedMatMul", [normal(2, 3, 2), normal(4, 3)], transA=1, transB=1, alpha=0.5)
    add("rows first", "FusedMatMul", [normal(3, 2, 4), normal(5, 2, 4)], transBatchA=1, transBatchB=1, transB=1)
    add("a vector", "FusedMatMul", [normal(3), normal(3, 2)], transA=1)

    cases.op("two axes", "SimplifiedLayerNormalization", [x, normal(2, 4)], {"axis": 1}, tolerance=(1e-5, 1e-6))
    add("everything", "SkipLayerNormalization", [x, normal(2, 4), normal(4), normal(4), normal(4)], epsilon=0.1)
    add("plain", "SkipLayerNormalization", [x, normal(2, 2, 4), normal(4)])
    add("with a bias", "SkipSimplifiedLayerNormalization", [x, normal(2, 2, 4), normal(4), normal(4)])
    ids, mask = np.array([[2, 0, 1], [1, 1, 2]], int32), int32([[1, 1, 1], [1, 0, 0]])
    words, places, norm = normal(3, 4), normal(4, 4), [normal(4), normal(4)]
    add("plain", "EmbedLayerNormalization", [ids, None, words, places, None, *norm], 2)
    add("everything", "EmbedLayerNormalization", [ids, mask, words, places, normal(2, 4), *norm, mask, ids[:1] + 1], 3)


def quantized() -> None:
    a, scales = normal(2, 40), normal(2, 3) / 16
    for bits in (2, 4, 8):
        weights = random.integers(0, 256, (2, 3, 2 * bits)).astype(uint8)
        zeros = random.integers(0, 256, (2, -(-3 * bits // 8))).astype(uint8)
        sizes = {"K": 40, "N": 2, "block_size": 16, "bits": bits}
        add(f"{bits} bits", "MatMulNBits", [a, weights, scales], 1, "", **sizes)
        add(
            f"{bits} bits with zero points", "MatMulNBits", [a, weights, scales, zeros, None, normal(2)], 1, "", **sizes
        )
        if bits == 4:
            add("float zero points", "MatMulNBits", [a, weights, scales, normal(2, 3)], 1, "", **sizes)
            add("reordered", "MatMulNBits", [a, weights, scales, None, np.arange(40, dtype=int32) % 3], 1, "", **sizes)


def fusions() -> None:
    a, close = normal(2, 3), (1e-5, 1e-6)
    cases.op("before its time", "LayerNormalization", [a, normal(3), normal(3)], {"epsilon": 0.1}, 13, tolerance=close)
    add("leaky", "FusedGemm", [a, normal(4, 3), normal(4)], transB=1, activation="LeakyRelu", activation_alpha=0.3)
    convolved = [normal(1, 1, 3, 3), normal(2, 1, 2, 2), normal(2), normal(1, 2, 2, 2)]
    add("with a sum", "FusedConv", convolved, activation="Relu")
    for activation, parameters in (("Clip", [0.0, 1.0]), ("HardSigmoid", [0.3, 0.4]), ("LeakyRelu", [0.2])):
        add(activation, "FusedConv", convolved[:3], activation=activation, activation_params=parameters, pads=[1] * 4)
    weights, scales = uint8([[1, 200], [7, 90], [130, 0]]), float32([0.1, 0.02])
    add("by column", "DynamicQuantizeMatMul", [a, weights, scales, uint8([3, 100]), normal(2)])
    add("by column", "MatMulIntegerToFloat", [weights.T, weights, float32(0.01), scales, uint8(9), uint8([3, 100])])


def rotary() -> None:
    caches, positions = [normal(5, 2), normal(5, 2)], int64([[4, 0], [1, 2]])
    add("from an offset", "RotaryEmbedding", [normal(2, 2, 8), int64([2]), *caches])
    add("interleaved", "RotaryEmbedding", [normal(2, 1, 2, 4), positions, *caches], interleaved=1)
    add("partial", "RotaryEmbedding", [normal(2, 2, 12), positions, *caches], num_heads=2, rotary_embedding_dim=4)


def attention() -> None:
    x, projection = normal(2, 3, 4), [normal(4, 12), normal(12)]
    masks = {
        "no mask": None,
        "lengths": int32([3, 1]),
        "ends and starts": int32([3, 2, 1, 0]),
        "a mask of keys": int32([[1, 1, 0], [0, 1, 1]]),
        "a mask for each query": (normal(2, 3, 3) > -1).astype(int32),
    }
    for name, mask in masks.items():
        add(name, "Attention", [x, *projection, mask], num_heads=2)
    add("a past", "Attention", [x, *projection, None, normal(2, 2, 2, 1, 2)], 2, num_heads=2, unidirectional=1)
    uneven = {"num_heads": 2, "qkv_hidden_sizes": [2, 2, 8], "scale": 0.3}
    add("uneven", "Attention", [x, *projection, None, None, normal(1, 2, 3, 3)], 1, "", **uneven)

    op, key, value = "MultiHeadAttention", normal(2, 3, 4), normal(2, 3, 4)
    add("wider values", op, [x[:, :2], key, normal(2, 3, 6), normal(14), masks["a mask of keys"]], num_heads=2)
    add("one causal query", op, [x[:, :1], key, value], num_heads=2, unidirectional=1)
    add("keys in heads", op, [x, normal(2, 2, 1, 2), normal(2, 2, 1, 2)], num_heads=2)
    pasts = [normal(2, 2, 1, 2), normal(2, 2, 1, 2)]
    add("a past", op, [x, key, value, None, None, normal(2, 1, 3, 4), *pasts], 3, num_heads=2, unidirectional=1)


def computed(op: str, inputs: list[Any], outputs: int = 1, **attributes: Any) -> list[Any]:
    return list(runtime(*single_node(f"com.microsoft::{op}", inputs, attributes, 1, outputs)))


def attention_for_gpus() -> None:
    """What ONNX Runtime refuses on a processor, by the equivalents that it runs."""

    def case(name: str, op: str, inputs: list[Any], expected: list[Any], **attributes: Any) -> None:
        attributes["num_heads"] = 2
        op = f"com.microsoft::{op}"
        cases.op(name, op, inputs, attributes, 1, len(expected), expected=expected, tolerance=(1e-4, 1e-5))

    x, weights, bias = normal(2, 3, 4), normal(4, 24), normal(24)
    parts = np.split(x @ weights + bias, 3, axis=2)
    angles = np.outer(np.arange(3), [1, 0.01]).astype(float32)
    turned = [computed("RotaryEmbedding", [part, int64([0]), np.cos(angles), np.sin(angles)])[0] for part in parts[:2]]
    rotary = computed("MultiHeadAttention", [*turned, parts[2]], num_heads=2)
    case("rotary", "Attention", [x, weights, bias], rotary, do_rotary=1)

    buffer = normal(2, 2, 2, 6, 4)
    y, present = computed("Attention", [x, weights, bias, None, buffer[:, :, :, :2]], 2, num_heads=2)
    written = np.concatenate([present, buffer[:, :, :, 5:]], 3)
    inputs = [x, weights, bias, None, buffer, None, int32(2)]
    case("a shared buffer", "Attention", inputs, [y, written], past_present_share_buffer=1)

    packed = np.stack([part.reshape(2, 3, 2, 4) for part in parts], 3)
    plain = computed("MultiHeadAttention", parts, num_heads=2)
    case("all packed", "MultiHeadAttention", [packed], plain)
    case("keys and values packed", "MultiHeadAttention", [parts[0], packed[:, :, :, 1:]], plain)


def scores_and_beams() -> None:
    def case(name: str, op: str, inputs: list[Any], **attributes: Any) -> None:
        model, feeds = single_node(f"com.microsoft::{op}", inputs, attributes, 1, 4)
        # ONNX Runtime does not infer the type of the scores.
        model.graph.output[3].type.tensor_type.elem_type = 1
        cases.model(f"com.microsoft::{op}-1 {name}", model, feeds, tolerance=(1e-4, 1e-5))

    qkv = [normal(1, 3, 16 * heads) for heads in (2, 1, 1)]
    for shown in (1, 2):
        inputs = [*qkv, None, None, int32([2]), int32(3)]
        case(f"scores of kind {shown}", "GroupQueryAttention", inputs, num_heads=2, kv_num_heads=1, qk_output=shown)
    token, pasts = [normal(2, 1, 4) for _ in "qkv"], [normal(2, 2, 4, 2) for _ in "kv"]
    case("scores", "MultiHeadAttention", [*token, None, None, None, *pasts], num_heads=2)
    beams = [*token, None, None, None, *pasts, int32([2]), int32([[[1, 0, 0, 0], [1, 1, 1, 1]]])]
    add("beams", "MultiHeadAttention", beams, 3, num_heads=2)


def removed() -> None:
    x, close = normal(1, 2, 4, 5), (1e-5, 1e-6)
    for op in ("ScaledTanh", "ParametricSoftplus"):
        cases.op("plain", op, [x], {"alpha": 1.5, "beta": 0.4}, 9, tolerance=close)
    cases.op("a border", "Crop", [x], {"border": [1, 0, 2, 1]}, 9)
    cases.op("a size", "Crop", [x], {"border": [1, 2, 0, 0], "scale": [2, 3]}, 9)
    cases.op("with axes", "DynamicSlice", [x, int64([1, -3]), int64([3, 99]), int64([3, 2])], {}, 9)


def grouped() -> None:
    def case(name: str, length: int, ends: list[int], capacity: int, more: list[Any], **attributes: Any) -> None:
        batch = len(ends)
        qkv = [normal(batch, length, 16 * heads) for heads in (2, 1, 1)]
        if name.startswith("packed"):
            qkv = [np.concatenate(qkv, 2), None, None]
        pasts = [normal(batch, 1, capacity, 16) if capacity else None for _ in "kv"]
        inputs = [*qkv, *pasts, int32(ends) - 1, int32(max(ends)), *more]
        add(name, "GroupQueryAttention", inputs, 3, "", num_heads=2, kv_num_heads=1, **attributes)

    caches = [normal(4, 8), normal(4, 8)]
    case("a prompt", 3, [3], 0, [], local_window_size=2, softcap=1.5)
    case("packed", 2, [2], 0, caches, do_rotary=1, rotary_interleaved=1, smooth_softmax=1)
    case("ids in a first prompt", 2, [2, 2], 0, [*caches, int64([[1, 0], [3, 3]])], do_rotary=1)
    case("the next token", 1, [3, 2], 2, caches, do_rotary=1)
    case(
        "a second prompt", 2, [3], 4, [*caches, int64([[3, 0]]), normal(1, 2, 2, 3), normal(2)], do_rotary=1, scale=0.1
    )
    case("one token on a full cache", 1, [3, 3], 2, caches, do_rotary=1)
    case("packed, on a full cache", 1, [4], 3, caches, do_rotary=1, rotary_interleaved=1, scale=0.1)


if __name__ == "__main__":
    families = (layers, quantized, rotary, attention, grouped, fusions, attention_for_gpus, scores_and_beams, removed)
    for family in families:
        family()
    cases.write()
