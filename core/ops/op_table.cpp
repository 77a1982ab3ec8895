#include "core/ops/op_table.h"

#include "core/ops/signature_text.h"

namespace opscope {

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

OpTable::Entry OpTable::add(const std::string& domain, const std::string& name, int firstVersion, int lastVersion)
{
    m_definitions.push_back(
        std::make_unique<OpDefinition>(OpDefinition{domain, name, firstVersion, lastVersion, m_category}));
    return Entry(*m_definitions.back());
}

OpTable::Entry OpTable::onnx(const std::string& name, int firstVersion, int lastVersion)
{
    return add(onnxDomain, name, firstVersion, lastVersion);
}

OpTable::Entry OpTable::tf(const std::string& name)
{
    return add(tfDomain, name);
}

} // namespace opscope
