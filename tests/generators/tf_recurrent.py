"""Records tests/data/tf/recurrent.jsonl: Keras's recurrent layers, whose loops become single ops of ONNX."""

from typing import Any

import tensorflow as tf
import tf_keras
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
from tf_recording import Fixture, Open, normal

layers = tf_keras.layers
cases = Fixture("recurrent")


def add(name: str, layer: Any, is_masked: bool = False) -> None:
    layer.build((None, None, 2))
    layer.set_weights([normal(*weight.shape) / 2 for weight in layer.get_weights()])

    def call(x: Any) -> Any:
        return layer(x, mask=x[:, :, 0] > 0 if is_masked else None)

    traced = tf.function(call).get_concrete_function(tf.TensorSpec((None, None, 2)))
    frozen = convert_variables_to_constants_v2(traced, lower_control_flow=False)
    names = [output.name for output in frozen.outputs]

    def imported(x: Any) -> Any:
        return tf.import_graph_def(frozen.graph.as_graph_def(), {frozen.inputs[0].name: x}, names)

    x = normal(3, 4, 2)
    # A mask hides steps at the start, in the middle and at the end, or all of them.
    x[:, :, 0] = abs(x[:, :, 0]) * [[-1, 1, -1, 1], [1, 1, 1, -1], [-1, -1, -1, -1]]
    cases.add(name, imported, Open(x, axes=(0, 1)), tolerance=(1e-5, 1e-6))


if __name__ == "__main__":
    add("LSTM", layers.LSTM(3, return_sequences=True, return_state=True))
    add("LSTM of other gates", layers.LSTM(3, "relu", "hard_sigmoid", use_bias=False, go_backwards=True))
    add("GRU", layers.GRU(3))
    add("GRU that resets first", layers.GRU(3, reset_after=False, return_sequences=True))
    add("GRU with dropout", layers.GRU(3, recurrent_dropout=0.1))
    add("RNN", layers.SimpleRNN(3))
    add("GRU with a mask", layers.GRU(3, return_sequences=True, return_state=True), True)
    add("LSTM with a mask that gives zeros", layers.LSTM(3, return_state=True, zero_output_for_mask=True), True)
    add("RNN with a mask that gives zeros", layers.SimpleRNN(3, return_sequences=True, zero_output_for_mask=True), True)
    cases.write()
