"""Exports full-size Keras applications with seeded weights: keras_models.py FOLDER. Needs TensorFlow.

Each model gets a subfolder with saved_model/, inputs.npz, and expected.npz as TensorFlow computes it from that file.
Models that are there already are left.
"""

import sys
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

APPLICATIONS = {
    "resnet50": keras.applications.ResNet50,
    "mobilenet_v3": keras.applications.MobileNetV3Large,
    "efficientnet_b0": keras.applications.EfficientNetB0,
}
SIDE = 224


def images(random: np.random.Generator, count: int) -> Any:
    """Patches of colour under noise. Pure noise would look the same to the last layers every time."""
    patches = np.kron(random.uniform(0, 200, (count, 7, 7, 3)), np.ones((1, SIDE // 7, SIDE // 7, 1)))
    return (patches + random.uniform(0, 55, patches.shape)).astype(np.float32)


def seed_normalizations(model: Any, random: np.random.Generator) -> None:
    """Gives each batch normalisation the statistics of what reaches it. With Keras's initial ones, the signal dies out
    or overflows on its way through, and any program would get the output right."""
    for layer in model.layers:
        if isinstance(layer, keras.layers.BatchNormalization):
            layer.gamma.assign(random.uniform(0.5, 1, layer.gamma.shape))
            layer.beta.assign(random.normal(0, 0.3, layer.beta.shape))
            layer.momentum = 0.0
    model(images(random, 4), training=True)


def export(application: Any, folder: Path) -> None:
    keras.backend.clear_session()
    keras.utils.set_random_seed(1)
    random = np.random.default_rng(1)
    model = application(weights=None, input_shape=(SIDE, SIDE, 3))
    seed_normalizations(model, random)
    specification = tf.TensorSpec((None, SIDE, SIDE, 3), name="image")
    model.export(str(folder / "saved_model"), input_signature=[specification], verbose=False)

    image = images(random, 1)
    loaded = tf.saved_model.load(str(folder / "saved_model"))
    outputs = loaded.signatures["serving_default"](image=tf.constant(image))
    np.savez(folder / "inputs.npz", image=image)
    np.savez(folder / "expected.npz", **{key: tensor.numpy() for key, tensor in outputs.items()})


if __name__ == "__main__":
    for name, application in APPLICATIONS.items():
        if not (Path(sys.argv[1]) / name / "expected.npz").exists():
            export(application, Path(sys.argv[1]) / name)
