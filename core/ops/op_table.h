#pragma once

#include "core/ops/definition.h"

namespace opscope {

/// Collects the built-in definitions. A family's file fills it:
///
///     table.category(Category::Activation);
///     table.onnx("Relu", 6).rule(sameShape).kernel(relu);
///     table.tf("Relu6").summary("Clamps to [0, 6].").expansion(relu6);
class OpTable {
public:
    /// Completes the definition just added.
    class Entry {
    public:
        explicit Entry(OpDefinition& definition) : m_definition(definition) {}

        Entry& rule(ShapeRule rule);
        Entry& kernel(Kernel kernel);
        Entry& expansion(Expansion expansion);
        Entry& ambiguity(AmbiguityTest test);
        Entry& traits(std::initializer_list<Trait> traits);
        /// For an op that is not in the catalog; see parseSignature().
        Entry& signature(std::string_view text);
        Entry& summary(std::string text);

    private:
        OpDefinition& m_definition;
    };

    /// Sets the category of the definitions that follow.
    void category(Category category) { m_category = category; }

    /// A range of versions spans those in which a node means the same, so that it converts unchanged. Where the
    /// meaning or form changed, the older range has an expansion into the newer; upgrade-opset applies it.
    Entry add(const std::string& domain, const std::string& name, int firstVersion = 1,
              int lastVersion = OpDefinition::anyLaterVersion);
    Entry onnx(const std::string& name, int firstVersion = 1, int lastVersion = OpDefinition::anyLaterVersion);
    Entry tf(const std::string& name);

    const std::vector<std::unique_ptr<OpDefinition>>& definitions() const { return m_definitions; }

private:
    Category m_category = Category::Other;
    std::vector<std::unique_ptr<OpDefinition>> m_definitions;
};

} // namespace opscope
