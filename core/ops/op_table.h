#pragma once

#include "core/ops/cost.h"

namespace opscope {

/// The name without what tells versions, ranks and fusions apart.
std::string familyOfName(std::string name);

/// Collects the built-in definitions. A family's file fills it:
///
///     table.category(Category::Activation);
///     table.op("Relu", 6).roles({Role::Elementwise}).rule(sameShape).kernel(relu);
///     table.op("Relu6").summary("Clamps to [0, 6].").expansion(relu6);
class OpTable {
public:
    /// Completes the definition just added.
    class Entry {
    public:
        explicit Entry(OpDefinition& definition) : m_definition(definition) {}

        Entry& rule(ShapeRule rule);
        Entry& kernel(Kernel kernel);
        Entry& expansion(Expansion expansion);
        Entry& shortcut(Shortcut shortcut);
        Entry& caveat(std::string text);
        Entry& ambiguity(AmbiguityTest test);
        Entry& traits(std::initializer_list<Trait> traits);
        Entry& roles(std::initializer_list<Role> roles);
        Entry& cost(CostRule rule);
        /// Puts it in the family of the ops of this name, if its own name does not say so.
        Entry& like(const std::string& name);
        /// For an op that is not in the catalog; see parseSignature().
        Entry& signature(std::string_view text);
        Entry& summary(std::string text);

    private:
        OpDefinition& m_definition;
    };

    /// Sets the domain of the definitions that follow.
    void domain(std::string domain) { m_next.domain = std::move(domain); }
    /// Sets their category, and the roles and the cost with which each begins.
    void category(Category category, std::initializer_list<Role> roles = {}, CostRule cost = {});

    /// A range of versions spans those in which a node means the same, so that it converts unchanged. Where the
    /// meaning or form changed, the older range has an expansion into the newer; upgrade-opset applies it.
    Entry add(const std::string& domain, const std::string& name, int firstVersion = 1,
              int lastVersion = OpDefinition::anyLaterVersion);
    Entry op(const std::string& name, int firstVersion = 1, int lastVersion = OpDefinition::anyLaterVersion);

    const std::vector<std::unique_ptr<OpDefinition>>& definitions() const { return m_definitions; }

private:
    OpDefinition m_next;
    std::vector<std::unique_ptr<OpDefinition>> m_definitions;
};

} // namespace opscope
