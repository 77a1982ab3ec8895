#include "tests/support/models.h"

#include "core/run/names.h"
#include "importers/onnx/onnx_text.h"
#include "importers/tensorflow/graph_def_text.h"
#include "importers/tensors/literal.h"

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
