"""Objects of the frameworks, their libraries in one process with opscope's, and the manual's examples."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import opscope

pytestmark = pytest.mark.filterwarnings("ignore")
X = np.linspace(-1, 1, 8, dtype=np.float32).reshape(2, 4)
USES = {
    "opscope": "import opscope; assert len(opscope.convert(SAMPLE, 'out.onnx', verify=True).passes) > 1",
    "onnx": "import onnx; assert onnx.defs.has('Relu')",
    "onnxruntime": "import onnxruntime; onnxruntime.SessionOptions()",
    "tensorflow": "import tensorflow as tf; assert tf.add(1, 2) == 3",
    "torch": "import torch; assert torch.ones(2).sum() == 2",
}


def only(results):
    (array,) = results.values()
    return array


@pytest.mark.parametrize(
    "order",
    [
        "opscope torch tensorflow onnx onnxruntime",
        "onnxruntime onnx tensorflow torch opscope",
        "tensorflow opscope onnxruntime torch onnx",
    ],
)
def test_it_lives_beside_the_others(order, project, monkeypatch):
    # conda-forge's torch needs its own C++ library to be the first that is loaded.
    for library in Path(sys.prefix).glob("lib/libstdc++.so.6"):
        monkeypatch.setenv("LD_PRELOAD", str(library))
    script = [f"SAMPLE = {str(project / 'resources/samples/branches_and_calls.pbtxt')!r}"]
    script += [USES[name] for name in order.split() * 2]
    script += ["onnxruntime.InferenceSession('out.onnx'); onnx.checker.check_model('out.onnx')"]
    script += ["assert not opscope.compare('out.onnx', runtime='onnxruntime').first_difference"]
    script += ["try: opscope.open('absent')", "except opscope.Error: print('refused')"]
    done = subprocess.run([sys.executable, "-c", "\n".join(script)], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "refused\n"), done.stderr


def test_a_function_opens_with_its_variables():
    import tensorflow as tf

    weights = tf.Variable(X.T)
    function = tf.function(lambda x: tf.nn.softmax(x @ weights))
    np.testing.assert_allclose(only(opscope.open(function, (X,)).run(tf.constant(X))), function(X), 1e-6)
    with pytest.raises(opscope.Error, match="example inputs"):
        opscope.open(function)


def test_a_keras_model_opens_and_its_file_only_when_asked():
    import keras

    model = keras.Sequential([keras.Input([4]), keras.layers.Dense(3, "tanh")])
    np.testing.assert_allclose(only(opscope.open(model).run(X)), model(X), 1e-5, 1e-6)
    model.save("model.keras")
    for job in (opscope.open, lambda path: opscope.profile(path, runtime="onnxruntime")):
        with pytest.raises(opscope.Error, match="may run code"):
            job("model.keras")


def test_a_torch_module_opens():
    import torch

    module, x = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.GELU()).eval(), torch.tensor(X)
    np.testing.assert_allclose(only(opscope.open(module, (x,)).run(x)), module(x).detach(), 1e-5, 1e-6)


def test_torch_flushing_small_numbers_changes_no_result():
    import onnx.parser
    import torch

    text = '<ir_version: 8, opset_import: ["" : 17]> g (float[1] x) => (float[1] y) { y = Add(x, x) }'
    model, least = opscope.open(onnx.parser.parse_model(text)), np.array([1], np.int32).view(np.float32)
    torch.set_flush_denormal(True)
    try:
        assert model.run(least)["y"].view(np.int32) == [2]
    finally:
        torch.set_flush_denormal(False)


@pytest.mark.parametrize("page", ["docs/python.md", "README.md"])
def test_the_examples_run(page, project, monkeypatch):
    import torch

    module = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.Softmax(-1), torch.nn.Linear(3, 2)).eval()
    torch.onnx.export(module, (torch.tensor(X),), "model.onnx", input_names=["x"], dynamo=False)
    monkeypatch.setattr(opscope.Model, "show", lambda model, inputs: model.run(inputs))
    examples = re.findall(r"```python\n(.*?)```", (project / page).read_text(), re.DOTALL)
    assert examples
    exec("\n".join(examples), {"module": module, "x": torch.tensor(X)})
