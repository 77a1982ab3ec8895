"""Writes the SavedModels and MetaGraphs in tests/data/tf_formats, for tests/importers/saved_model_test.cpp.

Beside each model, CASE.in.npz and CASE.out.npz hold the inputs and the outputs of a run in TensorFlow, from the file.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

v1 = tf.compat.v1
FOLDER = Path(__file__).resolve().parent.parent / "data" / "tf_formats"
random = np.random.default_rng(1)
WORDS = np.array([b"two", b"none", b"zero"])


def normal(*shape: int) -> Any:
    return random.normal(size=shape).astype(np.float32)


def record(name: str, inputs: dict[str, Any], outputs: dict[str, Any]) -> None:
    arrays = {key: np.asarray(value) for key, value in outputs.items()}
    np.savez(f"{name}.in.npz", **inputs)
    np.savez(f"{name}.out.npz", **{key: a.astype("S") if a.dtype == object else a for key, a in arrays.items()})


def session() -> Any:
    return v1.Session(config=v1.ConfigProto(device_count={"CPU": 2}))


def record_v1(name: str, model: str, inputs: dict[str, Any], key: str = "serving_default", tag: str = "serve") -> None:
    with tf.Graph().as_default(), session() as s:
        signature = v1.saved_model.load(s, [tag], model).signature_def[key]
        feeds = {signature.inputs[port].name: array for port, array in inputs.items()}
        record(name, inputs, s.run({port: info.name for port, info in signature.outputs.items()}, feeds))


def record_v2(name: str, model: str, inputs: dict[str, Any], key: str = "serving_default") -> None:
    loaded = tf.saved_model.load(model)
    record(name, inputs, loaded.signatures[key](**{port: tf.constant(array) for port, array in inputs.items()}))


def signatures(**ports: tuple[dict[str, Any], dict[str, Any]]) -> dict[str, Any]:
    return {key: v1.saved_model.predict_signature_def(inputs, outputs) for key, (inputs, outputs) in ports.items()}


def v1_variables() -> None:
    """Two shards, slices whose keys take two bytes for a bound, strings, and a graph for training before the one for
    serving. The key "x" is an input and an output, and the signature "tail" feeds a tensor that the graph computes."""
    with tf.Graph().as_default(), session() as s:
        x = v1.placeholder(tf.float32, [None, 2], "features")
        gain = v1.placeholder_with_default(2.0, [], "gain")
        seeded = v1.random_normal_initializer(seed=1)
        parts = v1.fixed_size_partitioner(2, axis=1)
        wide = v1.get_variable("wide", [2, 130], initializer=seeded, partitioner=parts, use_resource=False)
        with tf.device("/cpu:1"):
            bias = v1.Variable(normal(1), name="bias", use_resource=True)
        names = v1.Variable(["", "a" * 200, "c"], name="names", use_resource=False)
        hidden = tf.matmul(x, tf.convert_to_tensor(wide), name="hidden")
        y = tf.add(hidden * gain, bias, "y")
        s.run(v1.global_variables_initializer())
        builder = v1.saved_model.Builder("v1_variables")
        saver = v1.train.Saver(sharded=True)
        builder.add_meta_graph_and_variables(s, ["train"], signatures(probe=({"x": x}, {"h": hidden})), saver=saver)
        served = signatures(
            serving_default=({"x": x, "gain": gain}, {"x": y, "names": tf.identity(names)}),
            tail=({"h": hidden}, {"y": y}),
        )
        builder.add_meta_graph(["serve"], served, saver=saver, strip_default_attrs=True)
        builder.save()
    record_v1("v1_variables", "v1_variables", {"x": normal(2, 2)})
    record_v1("v1_tail", "v1_variables", {"h": normal(1, 130)}, "tail")
    record_v1("v1_train", "v1_variables", {"x": normal(1, 2)}, "probe", "train")


def v1_text(vocabulary: str) -> None:
    """As text, without variables, and with a table that the main op fills from an asset."""
    with tf.Graph().as_default(), session() as s:
        words = v1.placeholder(tf.string, [None], "words")
        table = v1.lookup.StaticHashTable(tf.lookup.TextFileInitializer(vocabulary, tf.string, -2, tf.int64, -1), -1)
        builder = v1.saved_model.Builder("v1_text")
        builder.add_meta_graph_and_variables(
            s,
            ["serve"],
            signatures(serving_default=({"words": words}, {"ids": table.lookup(words)})),
            v1.get_collection(v1.GraphKeys.ASSET_FILEPATHS),
            main_op=v1.tables_initializer(),
        )
        builder.save(as_text=True)
    record_v1("v1_text", "v1_text", {"words": WORDS})


def meta_graph() -> None:
    """A training graph whose checkpoint has a key that is not its variable's name."""
    with tf.Graph().as_default(), session() as s:
        labels = v1.placeholder(tf.float32, [None, 1], "labels")
        x = v1.placeholder(tf.float32, [None, 2], "x")
        weights = v1.Variable(normal(2, 1), name="weights", use_resource=False)
        prediction = tf.tanh(x @ weights, "prediction")
        loss = tf.reduce_sum(tf.square(prediction - labels), name="loss")
        step = v1.train.GradientDescentOptimizer(0.1).minimize(loss)
        s.run(v1.global_variables_initializer())
        inputs = {"x": normal(3, 2), "labels": normal(3, 1)}
        feeds = {f"{name}:0": array for name, array in inputs.items()}
        s.run(step, feeds)
        v1.train.Saver({"renamed": weights}).save(s, "meta/model", global_step=1)
        record("meta", inputs, s.run({"prediction": prediction, "loss": loss}, feeds))


def reshaped() -> None:
    """A variable that is restored from a tensor of another shape."""
    with tf.Graph().as_default(), session() as s:
        v1.Variable(np.arange(4, dtype=np.float32), name="w", use_resource=False)
        s.run(v1.global_variables_initializer())
        v1.train.Saver().save(s, "reshaped/model", write_meta_graph=False, write_state=False)
    with tf.Graph().as_default(), session() as s:
        x = v1.placeholder(tf.float32, [None, 2], "x")
        y = tf.matmul(x, v1.Variable(tf.zeros([2, 2]), name="w", use_resource=False), name="y")
        saver = v1.train.Saver(reshape=True)
        saver.restore(s, "reshaped/model")
        saver.export_meta_graph("reshaped/model.meta")
        inputs = {"x": np.array([[1, -3]], np.float32)}
        record("reshaped", inputs, s.run({"y": y}, {x: inputs["x"]}))


def v2_variables() -> None:
    """Variables of several types, cut across shards, two signatures, and a write."""
    root = tf.Module()
    root.inner = tf.Module()
    root.inner.kernel = tf.Variable(normal(3, 40), name="kernel")
    root.flags = tf.Variable([True, False], name="flags")
    root.names = tf.Variable(["left", "right"], name="names")
    root.calls = tf.Variable(5, dtype=tf.int64, name="calls")

    @tf.function  # type: ignore[misc]
    def project(x: Any) -> Any:
        return tf.nn.relu(tf.matmul(x, root.inner.kernel, name="product"))

    def serve(x: Any) -> dict[str, Any]:
        y = tf.tanh(tf.multiply(project(x), 0.5, name="halved"))
        return {"y": y, "flags": root.flags.read_value(), "names": root.names.read_value()}

    def count(step: Any) -> dict[str, Any]:
        root.calls.assign_add(step)
        return {"calls": root.calls * 2}

    functions = {
        "serving_default": tf.function(serve).get_concrete_function(tf.TensorSpec([None, 3])),
        "count": tf.function(count).get_concrete_function(tf.TensorSpec([], tf.int64)),
    }
    options = tf.saved_model.SaveOptions(experimental_sharding_callback=tf.train.experimental.MaxShardSizePolicy(300))
    tf.saved_model.save(root, "v2_variables", functions, options)
    record_v2("v2_variables", "v2_variables", {"x": normal(2, 3)})
    record_v2("v2_count", "v2_variables", {"step": np.int64(3)}, "count")


def v2_bodies() -> None:
    """Variables that are read in a loop, in branches, and in one function that is called with either of two."""
    root = tf.Module()
    root.first, root.second = tf.Variable(normal(2, 2), name="first"), tf.Variable(normal(2, 2), name="second")

    @tf.function  # type: ignore[misc]
    def project(x: Any, handle: Any) -> Any:
        return x @ tf.raw_ops.ReadVariableOp(resource=handle, dtype=tf.float32)

    def body(i: Any, x: Any) -> Any:
        x = tf.cond(i > 0, lambda: project(x, root.first.handle), lambda: project(x, root.second.handle))
        return i + 1, tf.ensure_shape(x, [1, 2])

    def serve(x: Any, steps: Any) -> dict[str, Any]:
        return {"y": tf.while_loop(lambda i, _: i < steps, body, [0, x])[1]}

    function = tf.function(serve).get_concrete_function(tf.TensorSpec([1, 2]), tf.TensorSpec([], tf.int32))
    tf.saved_model.save(root, "v2_bodies", function)
    record_v2("v2_bodies", "v2_bodies", {"x": normal(1, 2), "steps": np.int32(3)})


def v2_tables(vocabulary: str) -> None:
    """Tables from constants, from an asset and from the checkpoint."""
    root = tf.Module()
    root.fixed = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["zero", "two"], [0.5, 2.5]), -1.0)
    root.read = tf.lookup.StaticHashTable(tf.lookup.TextFileInitializer(vocabulary, tf.string, -2, tf.int64, -1), -1)
    root.learnt = tf.lookup.experimental.MutableHashTable(tf.string, tf.int64, -1)
    root.learnt.insert(["none"], [7])

    def serve(words: Any) -> dict[str, Any]:
        return {name: getattr(root, name).lookup(words) for name in ("fixed", "read", "learnt")}

    tf.saved_model.save(root, "v2_tables", tf.function(serve).get_concrete_function(tf.TensorSpec([None], tf.string)))
    record_v2("v2_tables", "v2_tables", {"words": WORDS})


def unstated(name: str, enable_control_flow: Callable[[], None]) -> None:
    """A bare GraphDef with all that checks, conditionals and variables leave unread. Only its ports are named."""
    enable_control_flow()
    with tf.Graph().as_default() as graph:
        flag = v1.placeholder(tf.bool, [], "flag")
        x = v1.placeholder(tf.float32, [None, 2], "x")
        tf.shape(x, name="sizes")
        scale = v1.Variable(2.0, use_resource=False) * v1.Variable(3.0, use_resource=True)
        v1.Variable(1.0, use_resource=False)
        checks = [
            v1.assert_rank(x, 2),
            v1.assert_rank_at_least(x, 1),
            v1.assert_positive(x),
            v1.assert_near(x, x),
            v1.debugging.assert_shapes([(x, ("N", 2))]),
        ]
        with tf.control_dependencies(checks):
            tf.multiply(x * scale, tf.cond(flag, lambda: 1.0, lambda: 2.0), "y")
        v1.assert_less(x, 9.0)
        tf.identity(flag, "copy")
    written = graph.as_graph_def()
    ports = ("flag", "x", "sizes", "y", "copy")
    names = {node.name: f"scope/{node.name if node.name in ports else i}" for i, node in enumerate(written.node)}
    for node in written.node:
        node.name = names[node.name]
        node.input[:] = [re.sub(r"[^^:]+", lambda found: names[found[0]], source, count=1) for source in node.input]
    Path(name).write_bytes(written.SerializeToString(deterministic=True))


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    # The files record the paths that they were written under.
    os.chdir(FOLDER)
    with tempfile.TemporaryDirectory() as scratch:
        words_file = Path(scratch) / "words.txt"
        words_file.write_text("zero\none\ntwo\n")
        v1_variables()
        v1_text(str(words_file))
        meta_graph()
        reshaped()
        v2_variables()
        v2_bodies()
        v2_tables(str(words_file))
    unstated("unstated_v1.pb", v1.disable_control_flow_v2)
    unstated("unstated_v2.pb", v1.enable_control_flow_v2)
    for unread in FOLDER.glob("*/fingerprint.pb"):
        unread.unlink()
