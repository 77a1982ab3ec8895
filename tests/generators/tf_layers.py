"""Records the cases of TensorFlow's products, convolutions, pools and normalisations."""

from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, counting, normal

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


if __name__ == "__main__":
    for family in (products, convolutions, pools, normalizations):
        family()
    cases.write()
