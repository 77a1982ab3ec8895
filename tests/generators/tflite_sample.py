"""Writes the start page's sample resources/samples/clipped_int8.tflite, with seeded weights. Needs TensorFlow."""

from pathlib import Path

import numpy as np
import tensorflow as tf

random = np.random.default_rng(16)
SHAPE = (1, 16, 16, 3)
FILTER, TAPS, MATRIX = (
    random.normal(0, 0.5, shape).astype("float32") for shape in ((3, 3, 3, 8), (3, 3, 8, 1), (8, 4))
)


def classify(picture: tf.Tensor) -> tf.Tensor:
    x = tf.nn.relu(tf.nn.conv2d(picture, FILTER, 2, "SAME", name="stem"), name="stem_relu")
    x = tf.nn.depthwise_conv2d(x, TAPS, [1, 1, 1, 1], "SAME", name="depthwise")
    return tf.nn.softmax(tf.matmul(tf.reduce_mean(x, [1, 2], name="pool"), MATRIX, name="logits"), name="scores")


function = tf.function(classify).get_concrete_function(tf.TensorSpec(SHAPE, name="picture"))
converter = tf.lite.TFLiteConverter.from_concrete_functions([function])
converter.optimizations = [tf.lite.Optimize.DEFAULT]
# These pictures are dim, so that ordinary ones clip.
converter.representative_dataset = lambda: ([random.uniform(0, 0.4, SHAPE).astype("float32")] for _ in range(8))
(Path(__file__).resolve().parents[2] / "resources/samples/clipped_int8.tflite").write_bytes(converter.convert())
