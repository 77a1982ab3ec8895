"""Records the cases of TensorFlow's products, convolutions, pools and normalisations."""

from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, allow_removed_ops, counting, normal, raw

cases = Fixture("layers")
CLOSE = (1e-5, 1e-5)
EXPLICIT = {"padding": "EXPLICIT", "explicit_paddings": [0, 0, 1, 0, 0, 1, 0, 0]}


def products() -> None:
    flags = [(False, False), (True, False), (False, True), (True, True)]
    cases.add(
        "MatMul",
        lambda a, b: [ops.MatMul(a=a, b=b, transpose_a=left, transpose_b=right) for left, right in flags],
        Open(normal(2, 2)),
        normal(2, 2),
        tolerance=CLOSE,
    )
    cases.add("MatMul of int32", tf.matmul, counting(2, 3, dtype=np.int32), counting(3, 1, dtype=np.int32))
    x, y = normal(2, 3, 2), normal(2, 1, 3)
    cases.add("BatchMatMul", lambda x, y: ops.BatchMatMul(x=x, y=y, adj_x=True, adj_y=True), x, y, tolerance=CLOSE)
    cases.add("BatchMatMulV2", lambda x, y: ops.BatchMatMulV2(x=x, y=y), Open(y[:, None]), x, tolerance=CLOSE)
    cases.add("BatchMatMulV3", lambda x, y: ops.BatchMatMulV3(x=x, y=y, Tout=tf.int32), counting(2, 9), counting(9, 9))
    cases.add("SparseMatMul", lambda a, b: ops.SparseMatMul(a=a, b=b, transpose_b=True), x[0], x[1], tolerance=CLOSE)
    equations = {
        "bij,bkJ->biJ": (x, y),
        "...ij,...jk->...ik": (x[0], x.transpose(0, 2, 1)),
        "iji->j": (x,),
        "i...->i...i": (x[0],),
        "ij,->jij": (x[0], x[0, 0, 0]),
    }
    for equation, operands in equations.items():
        cases.add(
            f"Einsum {equation}",
            lambda *x, text=equation: ops.Einsum(inputs=x, equation=text),
            *operands,
            tolerance=CLOSE,
        )


def windowed(name: str, op: Any, shape: tuple[int, ...], declined: str = "", /, **attributes: Any) -> None:
    """Adds a case whose sizes are stated, and one in which only the channels are."""
    x = normal(*shape)
    channels = 1 if attributes.get("data_format", "").startswith("NC") else len(shape) - 1
    operand = "value" if op is ops.AvgPool else "input"

    def build(fed: Any) -> Any:
        return op(**{operand: fed}, **attributes)

    cases.add(name, build, x, tolerance=CLOSE)
    opened = Open(x, [axis for axis in range(len(shape)) if axis != channels])
    if declined:
        cases.add(f"{name}, open", build, opened, tolerance=CLOSE, declined=declined)
    else:
        cases.add(f"{name}, open", build, opened, tolerance=CLOSE)


def convolutions() -> None:
    variants: dict[str, dict[str, Any]] = {
        "valid": {"strides": [1, 2, 1, 1], "padding": "VALID"},
        "same": {"strides": [1, 1, 1, 1], "padding": "SAME"},
        "strided": {"strides": [1, 2, 2, 1], "padding": "SAME"},
        "long strides": {"strides": [1, 4, 4, 1], "padding": "SAME"},
        "dilated": {"strides": [1, 2, 1, 1], "dilations": [1, 2, 2, 1], "padding": "SAME"},
        "explicit": {"strides": [1, 1, 2, 1], **EXPLICIT},
    }
    for name, attributes in variants.items():
        windowed(f"Conv2D {name}", ops.Conv2D, (1, 4, 5, 2), filter=normal(2, 3, 2, 1), **attributes)
    image = (1, 3, 4, 2)
    windowed("Conv2D grouped", ops.Conv2D, image, filter=normal(2, 2, 1, 4), **variants["valid"])
    channels_first = {"strides": [1, 1, 2, 2], "padding": "SAME", "data_format": "NCHW"}
    windowed("Conv2D NCHW", ops.Conv2D, image, filter=normal(2, 2, 3, 2), **channels_first)
    depthwise = ops.DepthwiseConv2dNative
    windowed("depthwise", depthwise, image, filter=normal(2, 3, 2, 2), **variants["strided"])
    windowed("depthwise explicit", depthwise, image, filter=normal(2, 2, 2, 1), strides=[1, 1, 1, 1], **EXPLICIT)
    windowed("depthwise NCHW", depthwise, image, filter=normal(2, 2, 3, 2), **channels_first)
    windowed(
        "Conv3D", ops.Conv3D, (1, 2, 3, 3, 1), filter=normal(2, 2, 1, 1, 2), strides=[1, 1, 2, 2, 1], padding="SAME"
    )
    cases.add(
        "Conv2D with other channels",
        lambda x: ops.Conv2D(input=x, filter=normal(1, 1, 2, 2), **variants["same"]),
        Open(normal(1, 1, 1, 3)),
        error="no multiple",
    )
    cases.add(
        "Conv",
        lambda x: ops.Conv(input=x, filter=normal(2, 2, 2, 3), strides=[1, 2, 1, 1], padding="SAME", batch_dims=2),
        normal(2, 1, 3, 2, 2),
        tolerance=CLOSE,
    )


def transposed_convolutions() -> None:
    weights = normal(3, 2, 2, 3)
    variants: dict[str, tuple[tuple[int, ...], tuple[int, ...], dict[str, Any]]] = {
        "same": ((1, 5, 6, 2), (1, 3, 2, 3), {"strides": [1, 2, 3, 1], "padding": "SAME"}),
        "valid": ((1, 6, 3, 2), (1, 2, 2, 3), {"strides": [1, 2, 1, 1], "padding": "VALID"}),
        "explicit": ((1, 4, 3, 2), (1, 2, 3, 3), {"strides": [1, 2, 1, 1], **EXPLICIT}),
        "dilated, XLA": (
            (1, 3, 3, 2),
            (1, 3, 3, 3),
            {"strides": [1] * 4, "dilations": [1, 2, 2, 1], "padding": "SAME"},
        ),
        "NCHW": ((1, 2, 4, 2), (1, 3, 2, 2), {"strides": [1, 1, 2, 1], "padding": "SAME", "data_format": "NCHW"}),
    }
    for name, (sizes, shape, attributes) in variants.items():

        def spread(x: Any, fed: Any = sizes, attributes: dict[str, Any] = attributes) -> Any:
            return ops.Conv2DBackpropInput(input_sizes=fed, filter=weights, out_backprop=x, **attributes)

        cases.add(f"Conv2DBackpropInput {name}", spread, normal(*shape), tolerance=CLOSE)
        cases.add(
            f"Conv2DBackpropInput {name}, open", spread, Open(normal(*shape), [0, 2]), np.int32(sizes), tolerance=CLOSE
        )
    same = variants["same"][2]
    cases.add(
        "Conv2DBackpropInput of another size",
        lambda x: ops.Conv2DBackpropInput(input_sizes=[1, 5, 6, 2], filter=weights, out_backprop=x, **same),
        Open(normal(1, 2, 2, 3)),
        error="needs an input of size 3",
    )
    cases.add(
        "Conv3DBackpropInputV2",
        lambda x: ops.Conv3DBackpropInputV2(
            input_sizes=[1, 4, 2, 3, 1],
            filter=normal(3, 1, 2, 1, 2),
            out_backprop=x,
            strides=[1, 2, 1, 2, 1],
            padding="SAME",
        ),
        normal(1, 2, 2, 2, 2),
        tolerance=CLOSE,
    )
    cases.add(
        "DepthwiseConv2dNativeBackpropInput",
        lambda x: ops.DepthwiseConv2dNativeBackpropInput(
            input_sizes=[1, 3, 4, 2], filter=weights, out_backprop=x, strides=[1, 2, 2, 1], padding="SAME"
        ),
        normal(1, 2, 2, 6),
        tolerance=CLOSE,
    )


def fused() -> None:
    image, weights, bias = normal(1, 3, 3, 2), normal(2, 2, 2, 2), normal(2)
    window = {"strides": [1, 1, 1, 1], "padding": "SAME"}
    statistics = [normal(2), normal(2), normal(2), normal(2) ** 2]
    endings = [(["BiasAdd"], [bias]), (["BiasAdd", "LeakyRelu"], [bias]), (["FusedBatchNorm", "Relu6"], statistics)]
    cases.add(
        "_FusedConv2D",
        lambda x: [
            raw("_FusedConv2D", [x, weights, args, []], num_args=len(args), fused_ops=names, **window)
            for names, args in endings
        ],
        image,
        tolerance=CLOSE,
    )
    cases.add(
        "_FusedMatMul",
        lambda x: [
            raw("_FusedMatMul", [x, weights[0, 0], [bias]], transpose_b=True, fused_ops=["BiasAdd", name])
            for name in ("Relu", "Elu", "Tanh", "Sigmoid", "GeluApproximate", "GeluExact")
        ],
        normal(3, 2),
        like=lambda x: [
            activate(tf.matmul(x, weights[0, 0], transpose_b=True) + bias)
            for activate in (tf.nn.relu, tf.nn.elu, tf.tanh, tf.sigmoid, lambda y: tf.nn.gelu(y, True), tf.nn.gelu)
        ],
        tolerance=CLOSE,
    )
    ending = {"fused_ops": ["BiasAdd", "Relu"]}
    cases.add(
        "_FusedDepthwiseConv2dNative",
        lambda x: raw("_FusedDepthwiseConv2dNative", [x, weights[..., :1], [bias]], **ending, **window),
        image,
        like=lambda x: tf.nn.relu(tf.nn.depthwise_conv2d(x, weights[..., :1], **window) + bias),
        tolerance=CLOSE,
    )
    cases.add(
        "_FusedConv3D",
        lambda x: raw("_FusedConv3D", [x, weights[None], [bias]], **ending, strides=[1] * 5, padding="VALID"),
        image[None],
        like=lambda x: tf.nn.relu(tf.nn.conv3d(x, weights[None], [1] * 5, "VALID") + bias),
        tolerance=CLOSE,
    )
    doubled = [np.tile(numbers, 2) for numbers in statistics]
    cases.add(
        "_FusedBatchNormEx",
        lambda x: raw("_FusedBatchNormEx", [x, *doubled, []], activation_mode="Relu", is_training=False)[0],
        np.tile(image, 2),
        like=lambda x: tf.nn.relu(raw("FusedBatchNormV3", [x, *doubled], is_training=False)[0]),
        tolerance=CLOSE,
    )
    common = {"paddings": [[0, 0], [1, 0], [0, 2], [0, 0]], "filter": weights, **window}
    cases.add(
        "convolutions with a mirrored border",
        lambda x: [
            ops.FusedPadConv2D(input=x, mode="SYMMETRIC", **common),
            ops.FusedResizeAndPadConv2D(input=x, size=[2, 4], mode="REFLECT", resize_align_corners=True, **common),
        ],
        image,
        tolerance=CLOSE,
    )


def cells() -> None:
    state = {"cs_prev": normal(2, 2), "h_prev": normal(2, 2)}
    lstm = {**state, "w": normal(5, 8), "b": normal(8), "wci": normal(2), "wcf": normal(2), "wco": normal(2)}
    x = normal(3, 2, 3)
    cases.add(
        "LSTMBlockCell",
        lambda x: ops.LSTMBlockCell(x=x, **lstm, use_peephole=True, cell_clip=0.5),
        x[0],
        tolerance=CLOSE,
    )
    cases.add("BlockLSTM", lambda x: ops.BlockLSTM(seq_len_max=3, x=x, **lstm), x, tolerance=CLOSE)
    cases.add(
        "the hidden states of a BlockLSTM",
        lambda x, n: [
            op(seq_len_max=n, x=x, **lstm, use_peephole=True, cell_clip=-1).h for op in (ops.BlockLSTM, ops.BlockLSTMV2)
        ],
        Open(x, [0]),
        np.int64(2),
        tolerance=CLOSE,
    )
    cases.add(
        "the open cell states of a BlockLSTM",
        lambda x: ops.BlockLSTMV2(seq_len_max=2, x=x, **lstm).cs,
        Open(x, [0]),
        tolerance=CLOSE,
        declined="unrolling",
    )
    gru = {"w_ru": normal(5, 4), "w_c": normal(5, 2), "b_ru": normal(4), "b_c": normal(2)}
    cases.add("GRUBlockCell", lambda x, h: ops.GRUBlockCell(x=x, h_prev=h, **gru), x[0], normal(2, 2), tolerance=CLOSE)


def pools() -> None:
    image, window = (1, 4, 5, 1), [1, 2, 3, 1]
    for name, op in (("MaxPool", ops.MaxPool), ("AvgPool", ops.AvgPool), ("MaxPoolV2", ops.MaxPoolV2)):
        windowed(f"{name} valid", op, image, ksize=window, strides=[1, 1, 2, 1], padding="VALID")
        windowed(f"{name} same", op, image, ksize=window, strides=[1, 1, 2, 1], padding="SAME")
    windowed("MaxPool with long strides", ops.MaxPool, image, ksize=window, strides=[1, 4, 4, 1], padding="SAME")
    windowed(
        "AvgPool with long strides", ops.AvgPool, image, "longer", ksize=window, strides=[1, 4, 4, 1], padding="SAME"
    )
    windowed("MaxPool explicit", ops.MaxPool, image, ksize=window, strides=[1, 1, 1, 1], **EXPLICIT)
    windowed(
        "MaxPool of channels", ops.MaxPool, (1, 1, 2, 6), ksize=[1, 1, 1, 3], strides=[1, 1, 1, 3], padding="VALID"
    )
    for name, op in (("MaxPool", ops.MaxPool), ("AvgPool", ops.AvgPool)):
        windowed(
            f"{name} NCHW",
            op,
            (1, 2, 3, 3),
            ksize=[1, 1, 2, 2],
            strides=[1, 1, 2, 1],
            padding="SAME",
            data_format="NCHW",
        )
    for name, op in (("MaxPool3D", ops.MaxPool3D), ("AvgPool3D", ops.AvgPool3D)):
        windowed(name, op, (1, 3, 2, 3, 1), ksize=[1, 2, 2, 2, 1], strides=[1, 2, 1, 2, 1], padding="SAME")
    for batch in (False, True):
        more = {"ksize": window, "strides": [1, 2, 2, 1], "padding": "SAME", "include_batch_in_index": batch}
        windowed(f"MaxPoolWithArgmax, batch {batch}", ops.MaxPoolWithArgmax, (2, 3, 3, 2), **more)


def normalizations() -> None:
    statistics = {"scale": normal(2), "offset": normal(2), "mean": normal(2), "variance": normal(2) ** 2}
    image = normal(2, 2, 3, 2)
    variants: dict[str, tuple[Any, Any, dict[str, Any]]] = {
        "FusedBatchNorm": (ops.FusedBatchNorm, image, {"is_training": False, "epsilon": 0.1}),
        "FusedBatchNormV2": (ops.FusedBatchNormV2, image, {"is_training": False, "data_format": "NCHW"}),
        "FusedBatchNormV3": (
            ops.FusedBatchNormV3,
            normal(1, 2, 1, 2, 2),
            {"is_training": False, "data_format": "NDHWC"},
        ),
        "training": (ops.FusedBatchNormV3, image, {}),
        "training with a running mean": (ops.FusedBatchNormV3, image, {"exponential_avg_factor": 0.25}),
    }
    for name, (op, x, more) in variants.items():
        cases.add(name, lambda x, op=op, more=more: op(x=x, **statistics, **more)[:3], Open(x), tolerance=CLOSE)
    cases.add(
        "LRN",
        lambda x: [
            ops.LRN(input=x),
            *(ops.LRN(input=x, depth_radius=1, bias=2, alpha=0.3, beta=b) for b in (0.75, -1)),
        ],
        Open(normal(1, 2, 1, 4)),
        tolerance=CLOSE,
    )

    def globally(x: Any) -> Any:
        allow_removed_ops()
        operands = [x, normal(2), normal(2) ** 2, normal(2), normal(2)]
        return raw("BatchNormWithGlobalNormalization", operands, variance_epsilon=0.1, scale_after_normalization=True)

    cases.add("BatchNormWithGlobalNormalization", globally, image, tolerance=CLOSE)

    def losses(x: Any, labels: Any) -> list[Any]:
        return [
            ops.L2Loss(t=x),
            ops.SoftmaxCrossEntropyWithLogits(features=x, labels=x * x),
            ops.SparseSoftmaxCrossEntropyWithLogits(features=x, labels=labels),
        ]

    cases.add("losses", losses, Open(normal(2, 3)), np.int32([2, 0]), tolerance=CLOSE)


if __name__ == "__main__":
    for family in (products, convolutions, pools, normalizations, transposed_convolutions, fused, cells):
        family()
    cases.write()
