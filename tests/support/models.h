#pragma once

// Models from a few lines of text, and runs by name.

#include "core/run/interpreter.h"

namespace opscope::test {

using NamedData = std::map<std::string, Data>;

/// From a graph in ONNX's text syntax, as in "g (float[2] x) => (float[2] y) { y = Relu(x) }", which functions may
/// follow. It imports `opset`, ai.onnx.ml 3, and version 1 of com.microsoft, com.example and local.
Model onnxModel(const std::string& graph, int opset = 17);
/// From a GraphDef in text format.
Model tfModel(const std::string& text);

/// A tensor from a literal such as "[[1, 2], [3, nan]]".
Tensor tensorOf(DType dtype, std::string_view literal);

Feeds feedsOf(const Model& model, const NamedData& data);
/// The first node of any graph that has this label; throws if there is none.
const Node& nodeNamed(const Model& model, const std::string& label);

/// Computes `fetches`, or else the whole model.
std::vector<Data> runByName(const Model& model, const NamedData& inputs, const std::vector<std::string>& fetches = {},
                            const Registry& registry = {});

/// The bytes of a 16-bit WAV file, from interleaved samples between -1 and 1.
std::string wavFile(int rate, int channels, const std::vector<double>& samples);

/// The message of the Error that `work` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& work);

} // namespace opscope::test
