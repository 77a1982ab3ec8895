"""Opening, running, errors and interrupts, and a function for each subcommand."""

import gc
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import onnx.parser
import pytest

import opscope

pytestmark = pytest.mark.filterwarnings("ignore::opscope.Note")
X = np.array([[1, -2, 3]], np.float32)


def proto(graph):
    model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "ai.onnx.ml" : 1]> ' + graph)
    for node in model.graph.node:
        node.name = "node_" + node.output[0]
    return model


def chain(middle="Exp"):
    return proto(f"g (float[n, 3] x) => (float[n, 3] y) {{ a = Neg(x) b = {middle}(a) y = Add(b, x) }}")


def test_any_tensor_is_fed_and_fetched():
    model = opscope.open(chain())
    assert model.inputs == [opscope.results.Port("x", "float32", ["n", 3])]
    np.testing.assert_allclose(model.run({"x": X})["y"], np.exp(-X) + X, 1e-6)
    assert list(model.run(X, ["node_b", "a"])) == ["node_b", "a"]
    np.testing.assert_array_equal(model.run((X,), "node_a")["node_a"], -X)
    np.testing.assert_array_equal(model.run({"b": X, "x": X})["y"], 2 * X)
    assert set(model.run(X, all=True)) == {"a", "b", "y"}


def test_arrays_are_taken_in_any_layout_and_converted_with_a_note():
    model = opscope.open(chain())
    given = np.arange(12, dtype=">f8").reshape(3, 4).T[::2]
    with pytest.warns(opscope.Note, match="converted from float64") as notes:
        result = model.run(given, "a")["a"]
    assert notes[0].filename == __file__
    np.testing.assert_array_equal(result, -given)
    assert result.flags.writeable


def test_strings_sequences_and_maps_cross():
    texts = opscope.open(proto("g (string[2] x) => (string[2] y) { y = Identity(x) }"))
    assert texts.run(np.array(["ä", "bc"], object))["y"].tolist() == ["ä".encode(), b"bc"]
    lists = opscope.open(proto("g (seq(float[n]) s, float[1] x) => (seq(float[n]) y) { y = SequenceInsert(s, x) }"))
    assert [item.tolist() for item in lists.run({"s": [X[0]], "x": [7]})["y"]] == [[1, -2, 3], [7]]
    maps = "g (float[1, 3] x) => (seq(map(int64, float)) y) {y = ai.onnx.ml.ZipMap<classlabels_int64s = [4, 5, 6]>(x)}"
    assert opscope.open(proto(maps)).run(X)["y"] == [{4: 1, 5: -2, 6: 3}]


def test_an_error_carries_its_node():
    model = opscope.open(proto("g (float[3] x, int64[1] i) => (float[1] y) { y = Gather(x, i) }"))
    inputs = {"x": X[0], "i": [9]}
    for job in (lambda: model.run(inputs), lambda: opscope.run(model, inputs)):
        with pytest.raises(opscope.Error, match="Gather") as caught:
            job()
        assert pickle.loads(pickle.dumps(caught.value)).node == "node_y"
    with pytest.raises(opscope.Error, match="no value is given for the input “i”"):
        model.run({"x": X[0]})
    with pytest.raises(opscope.Error) as caught:
        opscope.convert(chain("Unheard"), "out.onnx")
    assert caught.value.node == "node_b"


@pytest.mark.parametrize(
    ("job", "words"),
    [
        (lambda: opscope.open("absent.onnx"), "absent.onnx: there is no such file"),
        (lambda: opscope.open(3), "is not a path"),
        (lambda: opscope.open(chain()).run({"x": X[:, :2]}), "must be float32"),
        (lambda: opscope.open(chain()).run({"x": object()}), "not a tensor"),
        (lambda: opscope.open(chain()).run((X, X)), "2 are given"),
        (lambda: opscope.inspect(chain(), colour="red"), "--colour"),
        (lambda: opscope.render(chain(), "picture.doc"), "picture.doc"),
    ],
)
def test_mistakes_are_named(job, words):
    with pytest.raises(opscope.Error, match=words) as caught:
        job()
    assert caught.value.node is None


@pytest.mark.parametrize("run", [lambda model: model.run(X), lambda model: opscope.run(model, X)])
def test_other_threads_run_and_ctrl_c_stops_it(run):
    endless = """g (float[1, 3] x) => (float[1, 3] y) <bool yes = {1}> {
        y = Loop<body = b (int64 i, bool c, float[1, 3] v) => (bool d, float[1, 3] w) { d = Identity(c) w = Neg(v) }>
            ("", yes, x) }"""
    model = opscope.open(proto(endless))
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        run(model)


def test_the_files_of_an_object_go_with_its_model():
    model = opscope.open(chain())
    path = model.path
    assert path.exists()
    del model
    gc.collect()
    assert not path.parent.exists()


def test_every_subcommand_has_its_function():
    usage = subprocess.run([sys.executable, "-m", "opscope", "--help"], capture_output=True, text=True, check=True)
    verbs = re.findall(r"^  (\w+)  ", usage.stdout.lower().split("subcommands:")[1], re.MULTILINE)
    assert len(verbs) > 10 and set(verbs) <= set(opscope.__all__)
    assert "| Softmax |" in opscope.ops()


def test_findings_are_results():
    assert opscope.run(chain("Log"), X, find_nan=True).first_nan.node == "node_b"
    found = opscope.compare(chain(), chain("Tanh"), inputs={"x": X})
    assert (found.first_difference.a, found.first_difference.verdict) == ("node_b", "differs")
    assert [change.a for change in opscope.diff(chain(), chain("Tanh")).changes] == ["node_b"]
    with pytest.raises(opscope.testing.Mismatch) as caught:
        opscope.testing.assert_same(chain(), chain("Tanh"), X)
    assert caught.value.node == "node_b"


def test_options_are_keywords():
    assert opscope.inspect(chain(), shape={"x": (5, 3)}).outputs[0].shape == [5, 3]
    assert opscope.run(chain(), input={"x": X}, fetch=["a"]).outputs[0].min == -3
    assert [port.name for port in opscope.extract(chain(), "part", from_=["a"], fetch=["b"]).inputs] == ["a"]
    with pytest.raises(opscope.Error, match="limit|at most|more than"):
        opscope.run(chain(), dim={"n": 1000}, memory_limit="1KB")
    assert opscope.run(chain(), dim={"n": 1000}).outputs[0].count == 3000


def test_the_runtime_is_that_of_this_environment(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    padded = proto("""g (float[1, 2, 8, 8] x) => (float[1, 2, 8, 8] y) <int64[8] pads = {0, 0, 1, 1, 0, 0, 1, 1}> {
        a = Exp(x) b = Neg(a) c = Pad(b, pads) y = MaxPool<kernel_shape = [3, 3]>(c) }""")
    assert opscope.compare(padded, runtime="onnxruntime").cause.optimizer == "Pad_Fusion"
    handler = signal.getsignal(signal.SIGINT)
    assert sorted(opscope.reduce(padded, "bug", runtime="onnxruntime").names) == ["node_c", "node_y"]
    assert signal.getsignal(signal.SIGINT) is handler
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def test_a_picture_is_an_input_and_a_model_is_a_picture():
    Path("model.png").write_bytes(opscope.open(chain())._repr_png_())
    model = proto("g (float[1, 3, 16, 16] x) => (float[1, 3, 16, 16] y) { y = Identity(x) }")
    (pixels,) = opscope.run(model, input={"x": "model.png"}).outputs
    assert 0 <= pixels.min < pixels.max <= 1


def test_the_window_gets_the_inputs(monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(opscope.Error, match="no display"):
        opscope.open(chain()).show()
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setenv("HOME", str(tmp_path))
    window = opscope.open(chain()).show(X, wait=False)
    try:
        gc.collect()
        time.sleep(0.5)
        assert window.poll() is None and window.args[1].exists()
        np.testing.assert_array_equal(np.load(os.fsdecode(window.args[2]).removeprefix("--inputs="))["x"], X)
    finally:
        window.kill()
