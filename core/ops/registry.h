#pragma once

#include "core/ops/dialect.h"
#include "core/ops/mapping.h"

namespace opscope {

/// An op as the registry knows it. The pointers live as long as the registry or any copy of it.
struct ResolvedOp {
    /// Null for an unsupported op.
    const OpDefinition* definition = nullptr;
    /// Never null for a supported op, and often known for an unsupported one.
    const Signature* signature = nullptr;

    explicit operator bool() const { return definition != nullptr; }
    bool has(Trait trait) const { return definition && definition->has(trait); }
};

/// The built-in ops and a user's mappings and rules. A value, cheap to copy.
class Registry {
public:
    /// The built-in op or, if there is none, the user's mapping.
    ResolvedOp resolve(const OpId& op) const;
    /// As above, except that a function of the model comes before a mapping.
    ResolvedOp resolve(const Model& model, const OpId& op) const;
    /// The user's mapping, even of a built-in op.
    ResolvedOp resolveMapping(const OpId& op) const;

    /// Replaces the mappings of that op whose versions it covers. Throws Invalid if `as` is no built-in op.
    void addMapping(Mapping mapping);
    void removeMapping(size_t index);
    std::vector<Mapping> mappings() const;

    /// Replaces the rule of that name.
    void addRule(PatternRule rule);
    void removeRule(const std::string& name);
    const std::vector<PatternRule>& rules() const { return m_rules; }

    static ResolvedOp builtIn(const OpId& op);
    static std::vector<const OpDefinition*> builtIns();
    /// A built-in op of another domain with the same name: what an unsupported op may be meant as.
    static std::optional<OpId> namesake(const OpId& op);
    /// Why `op` is unsupported, and the way out if there is one.
    static std::string explainUnsupported(const OpId& op);

private:
    struct Mapped;
    std::vector<std::shared_ptr<const Mapped>> m_mapped;
    std::vector<PatternRule> m_rules;
};

/// Whether the node's op is built in, and has the role.
bool hasRole(const Node& node, Role role);
bool hasRole(const Node& node, std::initializer_list<Role> anyOf);
/// The weight that a value is, or the tensor that its node holds; none for any other. Its elements are not read.
Tensor storedTensor(const Model& model, ValueId value);
/// See OpDefinition::family. An unknown op is a family of its own.
const std::string& familyOf(const OpId& op);

} // namespace opscope
