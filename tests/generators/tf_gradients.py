"""Records tests/data/tf/gradients.jsonl."""

from typing import Any

import tensorflow as tf
from numpy import float32, int32
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, normal, raw

cases = Fixture("gradients")
X = float32([-7, -0.5, 0, 0.25, 6, 7])


def gradient_of(function: Any) -> Any:
    return lambda x: tf.gradients(tf.square(function(x)), x)


def broadcast_axes(*shapes: Any) -> Any:
    return [ops.BroadcastGradientArgs(s0=shapes[0], s1=other) for other in shapes]


def pooled(x: Any) -> Any:
    return tf.nn.max_pool(x, 3, 2, "SAME")


if __name__ == "__main__":
    for op in ("Tanh", "Sigmoid", "Sqrt", "Rsqrt", "Reciprocal", "Relu", "Relu6", "LeakyRelu", "Elu", "Softplus"):
        cases.add(op, lambda a, b, op=op: [raw(f"{op}Grad", pair) for pair in ((a, b), (b, a))], Open(X), normal(6))
    cases.add(
        "BiasAdd", lambda x: [ops.BiasAddGrad(out_backprop=x, data_format=f) for f in ("NHWC", "NCHW")], normal(2, 3, 2)
    )
    cases.add("broadcast axes", broadcast_axes, *map(int32, ([2, 1, 1, 3], [5, 1, 1], [], [2, 4, 1, 3])))
    cases.add("StridedSlice", gradient_of(lambda x: x[::-2, None, ..., 1]), Open(normal(3, 2, 2)))
    cases.add("MaxPool", gradient_of(pooled), Open(normal(2, 5, 4, 2), [0]))
    window = {"filter": normal(2, 2, 3, 2), "strides": [1, 2, 2, 1], "padding": "SAME"}
    cases.add(
        "Conv2DBackpropInputV2",
        lambda x: ops.Conv2DBackpropInputV2(input=tf.zeros([1, 3, 4, 3]), out_backprop=x, **window),
        normal(1, 2, 2, 2),
        like=lambda x: ops.Conv2DBackpropInput(input_sizes=[1, 3, 4, 3], out_backprop=x, **window),
        tolerance=(1e-6, 1e-6),
    )
    cases.write()
