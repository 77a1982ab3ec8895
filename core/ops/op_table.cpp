#include "core/ops/op_table.h"

#include "core/ops/signature_text.h"

namespace opscope {

std::string familyOfName(std::string name)
{
    name = lowered(std::move(name));
    for (const std::string_view prefix : {"_", "fused", "qlinear"}) {
        if (name.starts_with(prefix))
            name.erase(0, prefix.size());
    }
    for (const std::string_view suffix : {"v2", "v3", "2d", "3d"}) {
        if (name.ends_with(suffix))
            name.erase(name.size() - suffix.size());
    }
    return name;
}

OpTable::Entry& OpTable::Entry::rule(ShapeRule rule)
{
    m_definition.rule = std::move(rule);
    return *this;
}

OpTable::Entry& OpTable::Entry::kernel(Kernel kernel)
{
    m_definition.kernel = std::move(kernel);
    return *this;
}

OpTable::Entry& OpTable::Entry::expansion(Expansion expansion)
{
    m_definition.expansion = std::move(expansion);
    return *this;
}

OpTable::Entry& OpTable::Entry::caveat(std::string text)
{
    m_definition.caveat = std::move(text);
    return *this;
}

OpTable::Entry& OpTable::Entry::shortcut(Shortcut shortcut)
{
    m_definition.shortcut = std::move(shortcut);
    return *this;
}

OpTable::Entry& OpTable::Entry::ambiguity(AmbiguityTest test)
{
    m_definition.ambiguity = std::move(test);
    return *this;
}

OpTable::Entry& OpTable::Entry::traits(std::initializer_list<Trait> traits)
{
    for (const Trait trait : traits)
        m_definition.traits |= 1U << static_cast<unsigned>(trait);
    if (m_definition.has(Trait::Writes))
        m_definition.traits |= 1U << static_cast<unsigned>(Trait::Stateful);
    return *this;
}

OpTable::Entry& OpTable::Entry::roles(std::initializer_list<Role> roles)
{
    for (const Role role : roles)
        m_definition.roles |= uint64_t{1} << static_cast<unsigned>(role);
    return *this;
}

OpTable::Entry& OpTable::Entry::cost(CostRule rule)
{
    m_definition.cost = std::move(rule);
    return *this;
}

OpTable::Entry& OpTable::Entry::like(const std::string& name)
{
    m_definition.family = familyOfName(name);
    return *this;
}

OpTable::Entry& OpTable::Entry::signature(std::string_view text)
{
    m_definition.signature = std::make_shared<const Signature>(parseSignature(text));
    return *this;
}

OpTable::Entry& OpTable::Entry::summary(std::string text)
{
    m_definition.summary = std::move(text);
    return *this;
}

void OpTable::category(Category category, std::initializer_list<Role> roles, CostRule cost)
{
    m_next = {.domain = m_next.domain, .name = {}, .category = category, .cost = std::move(cost)};
    Entry(m_next).roles(roles);
}

OpTable::Entry OpTable::add(const std::string& domain, const std::string& name, int firstVersion, int lastVersion)
{
    OpDefinition& added = *m_definitions.emplace_back(std::make_unique<OpDefinition>(m_next));
    added.domain = domain;
    added.name = name;
    added.firstVersion = firstVersion;
    added.lastVersion = lastVersion;
    return Entry(added).like(name);
}

OpTable::Entry OpTable::op(const std::string& name, int firstVersion, int lastVersion)
{
    return add(m_next.domain, name, firstVersion, lastVersion);
}

} // namespace opscope
