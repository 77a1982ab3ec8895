"""Records tests/data/tf/recurrent.jsonl: Keras's recurrent layers, whose loops become single ops of ONNX."""

from typing import Any

import tensorflow as tf
import tf_keras
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
from tf_recording import Fixture, Open, normal

layers = tf_keras.layers
cases = Fixture("recurrent")


def add(name: str, layer: Any) -> None:
    layer.build((None, None, 2))
    layer.set_weights([normal(*weight.shape) / 2 for weight in layer.get_weights()])
    traced = tf.function(layer).get_concrete_function(tf.TensorSpec((None, None, 2)))
    frozen = convert_variables_to_constants_v2(traced, lower_control_flow=False)
    names = [output.name for output in frozen.outputs]

    def imported(x: Any) -> Any:
        return tf.import_graph_def(frozen.graph.as_graph_def(), {frozen.inputs[0].name: x}, names)

    cases.add(name, imported, Open(normal(2, 4, 2), axes=(0, 1)), tolerance=(1e-5, 1e-6))


if __name__ == "__main__":
    add("LSTM", layers.LSTM(3, return_sequences=True, return_state=True))
    add("LSTM of other gates", layers.LSTM(3, "relu", "hard_sigmoid", use_bias=False, go_backwards=True))
    add("GRU", layers.GRU(3))
    add("GRU that resets first", layers.GRU(3, reset_after=False, return_sequences=True))
    add("GRU with dropout", layers.GRU(3, recurrent_dropout=0.1))
    add("RNN", layers.SimpleRNN(3))
    cases.write()
