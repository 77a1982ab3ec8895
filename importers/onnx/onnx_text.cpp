#include "importers/onnx/onnx_text.h"

#include "core/ir/limits.h"
#include "core/ir/walk.h"
#include "core/ops/dialect.h"
#include "importers/files.h"
#include "importers/onnx/onnx_reader.h"
#include "importers/protobuf/skeleton.h"

#include <onnx/defs/parser.h>

#include <algorithm>

namespace opscope {
namespace {

/// The library's parser recurses without a limit, and would take minutes over too many nodes.
void checkLimits(std::string_view text)
{
    int depth = 0;
    size_t nodes = 0;
    for (const char c : text) {
        // Inside a graph's braces, a bracket opens the inputs of a node.
        if (c == '(' && depth > 0 && ++nodes > mostNodes)
            refuseNodeCount();
        depth = std::max(0, depth + (c == '{' || c == '(') - (c == '}' || c == ')'));
        if (depth > 2 * deepestNesting)
            refuseNesting();
    }
}

template <class Proto>
Proto parse(const std::string& text)
{
    checkLimits(text);
    Proto proto;
    onnx::OnnxParser parser(text.c_str());
    std::string mistake;
    try {
        const auto status = parser.Parse(proto);
        if (status.IsOK() && parser.EndOfInput())
            return proto;
        mistake = status.IsOK() ? tr("more text follows its end") : status.ErrorMessage();
    } catch (const std::logic_error&) {
        mistake = tr("a number is malformed or out of range");
    }
    std::ranges::replace(mistake, '\n', ' ');
    throw Invalid(tr("it is not valid ONNX text: %1", mistake));
}

void importDomains(const google::protobuf::RepeatedPtrField<onnx::NodeProto>& nodes, int opset,
                   onnx::FunctionProto& function)
{
    for (const auto& node : nodes) {
        auto& entry = *function.add_opset_import();
        entry.set_domain(node.domain());
        entry.set_version(node.domain().empty() || node.domain() == onnxDomain ? opset : 1);
        for (const auto& attribute : node.attribute())
            importDomains(attribute.g().node(), opset, function);
    }
}

} // namespace

Model parseOnnxText(std::string_view text, const std::string& path)
{
    return readOnnx(parse<onnx::ModelProto>(std::string(withoutByteOrderMark(text))), path);
}

Model parseOnnxFunctionText(std::string_view text, int opset)
{
    auto function = parse<onnx::FunctionProto>("body " + std::string(text));
    importDomains(function.node(), opset, function);
    return readOnnxFunction(function);
}

} // namespace opscope
