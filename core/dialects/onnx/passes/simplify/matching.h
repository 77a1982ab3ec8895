#pragma once

// How the simplifying passes read a graph.

#include "core/rewrite/pass.h"
#include "core/rewrite/rewriter.h"

namespace opscope {

/// By how many elements one rewrite may grow the model.
inline constexpr int64_t mostGrowth = 1 << 16;

/// Whether a node may be moved, merged or dropped at will: it is a valid, built-in ONNX op of opset 13 or later, with
/// no subgraph, effect, random or doubtful result, or control edge.
bool isPlain(const PassContext& context, const Node& node);

/// A rule that hands `rule` the plain nodes of the graphs that have no cycle.
Rule onPlainNodes(const PassContext& context, Rule rule);

/// The node that makes `value`, if it is plain and in the graph of `reader`.
const Node* plainProducer(const PassContext& context, const Node& reader, ValueId value);
/// As above, if it is of this op too.
const Node* plainProducer(const PassContext& context, const Node& reader, ValueId value, std::string_view op);

/// Whether one input of one node is the only use of a value.
bool isReadOnce(const Model& model, ValueId value);
/// Whether changing a constant for one of its readers would add a large copy to the model.
bool isCostlyToCopy(const PassContext& context, ValueId constant);

/// None for an input that is left out.
ValueId inputOf(const Node& node, size_t index);
/// The tensor that a value always holds; null for any other value, such as a weight that can be fed.
Tensor constantOf(const PassContext& context, ValueId value);
/// Whether a tensor of floats holds no infinity and no NaN.
bool isFinite(const Tensor& tensor);
/// The integers of a constant input; `ifAbsent` if it is left out, and nothing if it is computed.
std::optional<Ints> constantInts(const PassContext& context, const Node& node, size_t index, Ints ifAbsent = {});

int64_t intAttribute(const Node& node, std::string_view name, int64_t fallback);
float floatAttribute(const Node& node, std::string_view name, float fallback);
std::string textAttribute(const Node& node, std::string_view name, const std::string& fallback);
Ints intsAttribute(const Node& node, std::string_view name, const Ints& fallback);

/// Whether the node is one of these ops of ONNX's default domain.
bool isAnyOf(const Node& node, std::initializer_list<std::string_view> ops);

/// What a Pad adds before each axis, then what it adds after each; nothing if that is not known.
std::optional<Ints> padsOf(const PassContext& context, const Node& pad);
/// The axes that a Slice cuts, counted from the front; nothing if they are not known.
std::optional<Ints> slicedAxes(const PassContext& context, const Node& slice);

/// Removes a node whose only result is `value`. Nothing for an Identity that a graph's output needs.
std::optional<Rewrite> bypass(const PassContext& context, const Node& node, ValueId value, std::string rule,
                              std::string description);

} // namespace opscope
