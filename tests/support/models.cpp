#include "tests/support/models.h"

#include "core/run/names.h"
#include "importers/onnx/onnx_text.h"
#include "importers/tensorflow/graph_def_text.h"
#include "importers/tensors/literal.h"

#include <cmath>

namespace opscope::test {

Model onnxModel(const std::string& graph, int opset)
{
    return parseOnnxText(R"(<ir_version: 8, opset_import: ["" : )" + std::to_string(opset) +
                         R"(, "ai.onnx.ml" : 3, "com.microsoft" : 1, "com.example" : 1, "local" : 1]> )" + graph);
}

Model tfModel(const std::string& text)
{
    return parseGraphDefText(text);
}

Tensor tensorOf(DType dtype, std::string_view literal)
{
    Tensor parsed = parseLiteral(literal);
    if (parsed.dtype() == dtype)
        return parsed;
    return isInteger(dtype) ? Tensor::fromInts(dtype, parsed.shape(), parsed.toInts())
                            : Tensor::fromDoubles(dtype, parsed.shape(), parsed.toDoubles());
}

Feeds feedsOf(const Model& model, const NamedData& data)
{
    Feeds feeds;
    for (const auto& [name, value] : data)
        feeds[findValue(model, name, Use::Fed)] = value;
    return feeds;
}

const Node& nodeNamed(const Model& model, const std::string& label)
{
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : model.nodesOf(graph)) {
            if (model.label(model.node(id)) == label)
                return model.node(id);
        }
    }
    throw std::logic_error("no node is labelled " + label);
}

std::vector<Data> runByName(const Model& model, const NamedData& inputs, const std::vector<std::string>& fetches,
                            const Registry& registry)
{
    RunRequest request = fetches.empty() ? wholeModel(model) : RunRequest();
    for (const std::string& name : fetches)
        request.fetches.push_back(findValue(model, name, Use::Fetched));
    return run(model, registry, feedsOf(model, inputs), request);
}

std::string wavFile(int rate, int channels, const std::vector<double>& samples)
{
    const auto bytes = [](int64_t number, size_t count) {
        std::string text;
        for (size_t i = 0; i < count; ++i)
            text += static_cast<char>(number >> 8 * i);
        return text;
    };
    std::string data;
    for (const double sample : samples)
        data += bytes(std::llround(sample * 32768), 2);
    const int64_t frame = int64_t{2} * channels;
    return "RIFF" + bytes(36 + std::ssize(data), 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) + bytes(channels, 2) +
           bytes(rate, 4) + bytes(rate * frame, 4) + bytes(frame, 2) + bytes(16, 2) + "data" +
           bytes(std::ssize(data), 4) + data;
}

std::string errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace opscope::test
