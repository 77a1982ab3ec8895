#pragma once

#include "core/ir/node.h"

namespace opscope {

/// The types that a port takes. A set with nothing in it takes anything.
struct TypeSet {
    /// Bit n stands for tensors of DType n.
    uint64_t tensors = 0;
    /// Bit n stands for DataKind n, whatever it holds.
    uint32_t containers = 0;
    bool takesAnything = true;

    /// Adds a dtype's name, "seq", "optional" or "map". A type that opscope does not have adds nothing.
    void add(std::string_view name);
    bool allows(DType dtype) const;
    /// True as well if the fact does not say.
    bool allows(const Fact& fact) const;
    /// The type of tensor if the set holds nothing else; otherwise Unknown.
    DType onlyType() const;
};

std::string toString(const TypeSet& types);

enum class Arity : uint8_t { One, Optional, AnyNumber, OneOrMore, Counted };

struct PortSpec {
    std::string name;
    /// A key of Signature::types. Ports with one key have one type, unless they are `mixed`.
    std::string type;
    Arity arity = Arity::One;
    /// For a Counted port, the TensorFlow attribute that gives the count: an integer, or a list of types.
    std::string countAttribute{};
    bool mixed = false;
    /// A TensorFlow reference variable passes here as such, without being read.
    bool isReference = false;
    std::string doc{};
};

struct AttributeSpec {
    std::string name;
    AttributeKind kind = AttributeKind::Int;
    bool isList = false;
    bool required = false;
    std::optional<AttributeValue> defaultValue{};
    /// The strings or integers that are allowed; empty if any is.
    std::vector<std::string> choices{};
    std::string doc{};
    /// Its integers are 0 and 1, and its files store them as bools.
    bool isBool = false;
};

/// What one version of an op takes and gives.
struct Signature {
    std::vector<PortSpec> inputs;
    std::vector<PortSpec> outputs;
    std::vector<std::pair<std::string, TypeSet>> types;
    std::vector<AttributeSpec> attributes;
    /// The opset that brought this version of the op.
    int since = 1;
    /// The standard withdrew the op at this version.
    bool deprecated = false;
    /// Takes any inputs and attributes, as a call of a function does.
    bool open = false;
    std::string doc;

    const AttributeSpec* attribute(std::string_view name) const;
    const TypeSet& typesOf(const PortSpec& port) const;
};

/// The place of one of a node's inputs or outputs in its signature.
struct PortSlot {
    /// Null for one too many.
    const PortSpec* spec = nullptr;
    /// The position within a port that takes several.
    size_t index = 0;
};

/// Assigns each of `count` inputs or outputs of a node with these attributes to its port.
std::vector<PortSlot> assignPorts(const std::vector<PortSpec>& ports, const Attributes& attributes, size_t count);
/// How many values a Counted port has on a node with these attributes; nothing if they do not say.
std::optional<size_t> countOf(const PortSpec& port, const Attributes& attributes);

} // namespace opscope
