#include "core/analysis/blocks/graph_text.h"

#include "core/ir/walk.h"
#include "core/ops/expander.h"
#include "core/ops/signature_catalog.h"
#include "core/run/node_error.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace opscope {
namespace {

constexpr int64_t longestList = 8;

/// The parser takes a number without a point for an integer.
std::string realText(std::string number)
{
    if (number.find('.') == std::string::npos)
        number.insert(std::min(number.find('e'), number.size()), ".0");
    return number;
}

bool isSpellable(const Tensor& tensor)
{
    const DType dtype = tensor.dtype();
    return tensor.size() > 0 && (isInteger(dtype) || dtype == DType::Bool ||
                                 (isFloat(dtype) && std::ranges::all_of(tensor.toDoubles(), [](double number) {
                                      return std::isfinite(number);
                                  })));
}

/// Whether it belongs to what the nodes do, and is no weight that they do it with.
bool isPartOfPattern(const Tensor& tensor)
{
    const bool isIndex = tensor.dtype() == DType::Int64 || tensor.dtype() == DType::Int32;
    return tensor.rank() <= 1 && tensor.size() <= (isIndex ? longestList : 1) &&
           (isIndex || tensor.dtype() == DType::Float32) && isSpellable(tensor);
}

/// Empty if the syntax cannot spell it.
std::string literalOf(const AttributeValue& value)
{
    std::vector<std::string> items;
    for (size_t i = 0; i < value.size(); ++i) {
        if (value.kind() == AttributeKind::Int)
            items.push_back(std::to_string(value.toInts()[i]));
        else if (value.kind() == AttributeKind::Type)
            items.push_back(std::to_string(static_cast<int>(value.toTypes()[i])));
        else if (value.kind() == AttributeKind::Float && std::isfinite(value.toFloats()[i]))
            items.push_back(realText(numberText(value.toFloats()[i])));
        else if (value.kind() == AttributeKind::String &&
                 value.toTexts()[i].find_first_of("\"\\\n") == std::string::npos)
            items.push_back('"' + value.toTexts()[i] + '"');
        else
            return {};
    }
    return value.isList() && !items.empty() ? '[' + join(items) + ']' : join(items);
}

/// Without those that a pattern passes over.
Attributes statedAttributes(const Node& node)
{
    const Signature* signature = Registry::builtIn(node.op).signature;
    Attributes attributes = node.attributes;
    std::erase_if(attributes, [&](const Attribute& attribute) {
        const auto states = [&](const PortSpec& port) {
            return port.type == attribute.name || port.countAttribute == attribute.name;
        };
        const AttributeSpec* spec = signature ? signature->attribute(attribute.name) : nullptr;
        return attribute.name.starts_with('_') || (signature && std::ranges::any_of(signature->inputs, states)) ||
               (spec && spec->defaultValue && sameAttribute(*spec->defaultValue, attribute.value));
    });
    return attributes;
}

} // namespace

std::string callText(const OpId& op, const Attributes& attributes)
{
    std::vector<std::string> parts;
    for (const auto& [name, value] : attributes) {
        const std::string literal = literalOf(value);
        // A pattern does not hold a reference to its type.
        parts.push_back(literal.empty() ? join({name, ": tensor = @", op.name, "_", name}, "")
                                        : join({name, literal}, " = "));
    }
    return (isStandard(op) ? "" : op.domain + '.') + op.name + (parts.empty() ? "" : '<' + join(parts) + '>');
}

std::string definitionText(const std::string& name, const Tensor& tensor)
{
    const DType dtype = tensor.dtype();
    if (!isSpellable(tensor))
        throw Unsupported(tr("ONNX's text syntax cannot spell %1", elementsText(tensor, longestList)));
    const bool isDouble = dtype == DType::Float64;
    std::vector<std::string> items;
    items.reserve(tensor.size());
    for (int64_t i = 0; i < tensor.size(); ++i)
        items.push_back(!isFloat(dtype) ? std::to_string(tensor.intAt(i))
                                        : realText(isDouble ? numberText(tensor.doubleAt(i))
                                                            : numberText(static_cast<float>(tensor.doubleAt(i)))));
    // The parser has few types, and the others are cast.
    const bool isCast = dtype != DType::Float32 && !isDouble && dtype != DType::Int64 && dtype != DType::Int32;
    const std::string type = isDouble ? "double" : isFloat(dtype) ? "float" : dtype == DType::Int32 ? "int32" : "int64";
    const std::string stem = type == "float" ? "value_float" : "value_int";
    const std::string value =
        isDouble || dtype == DType::Int32 || tensor.rank() > 1
            ? "value = " + type + (tensor.rank() > 0 ? literalOf(tensor.shape()) : "") + " {" + join(items) + '}'
        : tensor.rank() == 1 ? stem + "s = [" + join(items) + ']'
                             : stem + " = " + items.front();
    const std::string line = "  " + name + (isCast ? "_wide" : "") + " = Constant<" + value + ">()\n";
    return isCast ? line + "  " + name + " = Cast<to = " + std::to_string(static_cast<int>(dtype)) + ">(" + name +
                        "_wide)\n"
                  : line;
}

WrittenNodes writeNodes(const Model& model, const Facts& facts, const std::vector<NodeId>& nodes)
{
    WrittenNodes written{{}, 0, {}, {}, {}};
    const std::unordered_set<NodeId> chosen(nodes.begin(), nodes.end());
    for (const NodeId id : nodes.empty() ? nodes : topologicalOrder(model, model.node(nodes.front()).graph).nodes) {
        if (chosen.contains(id) && !hasRole(model.node(id), {Role::Constant, Role::Input}))
            written.nodes.push_back(id);
    }
    if (written.nodes.empty())
        throw Invalid(tr("select some nodes that compute"));

    std::map<ValueId, std::string> names{{ValueId::None, ""}};
    std::map<char, int> counts;
    const auto name = [&](ValueId id, char letter) {
        const int count = counts[letter]++;
        return names[id] = letter + (count == 0 ? "" : std::to_string(count + 1));
    };
    const Crossings crossings = crossingsOf(model, written.nodes);
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::string body;
    for (const ValueId id : crossings.entering) {
        const Data& known = facts.of(id).value;
        if (known.isTensor() && isPartOfPattern(known.tensor())) {
            body += definitionText(name(id, 'c'), known.tensor());
        } else {
            written.inputs.push_back(id);
            inputs.push_back(name(id, known ? 'w' : 'x'));
        }
    }
    written.outputs = crossings.leaving;
    // A search begins at the first output, and is quickest from the end.
    std::ranges::reverse(written.outputs);
    outputs.reserve(written.outputs.size());
    for (const ValueId id : written.outputs)
        outputs.push_back(name(id, 'y'));
    for (const NodeId id : written.nodes) {
        const Node& node = model.node(id);
        if (!node.subgraphs().empty())
            throw NodeError(model, {}, node, tr("a node with a subgraph cannot be written as text"));
        written.opset = std::max(written.opset, isStandard(node.op) ? node.op.version : 0);
        std::vector<std::string> operands;
        std::vector<std::string> results;
        operands.reserve(node.inputs.size());
        for (const ValueId input : node.inputs)
            operands.push_back(names.at(input));
        results.reserve(node.outputs.size());
        for (const ValueId output : node.outputs)
            results.push_back(names.contains(output) ? names.at(output) : name(output, 't'));
        body += "  " + join(results) + " = " + callText(node.op, statedAttributes(node)) + '(' + join(operands) + ")\n";
    }
    // A newer opset leaves more ops to write a replacement with.
    const auto isSameLater = [&](NodeId id) {
        const OpId& op = model.node(id).op;
        return !isStandard(op) ||
               (standardSignature(op) &&
                Registry::builtIn(op).definition == Registry::builtIn({op.domain, op.name, expansionOpset}).definition);
    };
    if (written.opset < expansionOpset && std::ranges::all_of(written.nodes, isSameLater))
        written.opset = expansionOpset;
    written.text = '(' + join(inputs) + ") => (" + join(outputs) + ") {\n" + body + '}';
    return written;
}

} // namespace opscope
