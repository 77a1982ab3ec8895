#pragma once

#include "core/ops/signature.h"

namespace opscope {

/// Throws Invalid if the value is of another type than the attribute, or not among its choices.
void checkAttribute(const AttributeSpec& spec, const AttributeValue& value);

/// Throws Invalid if the node lacks an input or attribute that the signature requires, or has one it does not allow.
void checkStructure(const Signature& signature, const Node& node);

/// Throws Invalid if an input is of a type that the signature does not allow there. `inputs` match node.inputs.
void checkInputTypes(const Signature& signature, const Node& node, std::span<const Fact> inputs);

/// The types of the node's outputs, as far as the signature alone gives them.
std::vector<Fact> outputTypes(const Signature& signature, const Node& node, std::span<const Fact> inputs);

} // namespace opscope
