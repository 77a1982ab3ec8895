#include "core/ops/registry.h"

#include "core/base/spelling.h"
#include "core/ir/model.h"
#include "core/ops/default_attributes.h"
#include "core/ops/expander.h"
#include "core/ops/op_table.h"
#include "core/ops/signature_catalog.h"

#include <algorithm>
#include <unordered_map>

namespace opscope {
namespace {

struct BuiltIns {
    OpTable table;
    std::unordered_map<std::string, std::vector<const OpDefinition*>> byName;

    BuiltIns()
    {
        for (const Dialect& dialect : dialects()) {
            table.domain(dialect.domain);
            dialect.defineOps(table);
        }
        for (const auto& definition : table.definitions())
            byName[definition->name].push_back(definition.get());
        // The newest version of an op speaks for the older ones.
        for (const auto& older : table.definitions()) {
            for (const OpDefinition* other : byName[older->name]) {
                if (other->domain == older->domain && other->lastVersion == OpDefinition::anyLaterVersion)
                    std::tie(older->roles, older->family, older->cost) =
                        std::tuple(other->roles, other->family, other->cost);
            }
        }
    }
};

const BuiltIns& builtInOps()
{
    static const BuiltIns ops;
    return ops;
}

std::span<const OpDefinition* const> definitionsNamed(const std::string& name)
{
    const auto found = builtInOps().byName.find(name);
    return found == builtInOps().byName.end() ? std::span<const OpDefinition* const>() : found->second;
}

const OpDefinition* anyVersionOf(const OpId& op)
{
    const auto namesakes = definitionsNamed(op.name);
    const auto found = std::ranges::find(namesakes, op.domain, &OpDefinition::domain);
    return found == namesakes.end() ? nullptr : *found;
}

const Signature* openSignature()
{
    static const Signature signature = [] {
        Signature open;
        open.open = true;
        return open;
    }();
    return &signature;
}

/// Completes the definition of an op that is computed by calling a graph: a mapping's body or the model's function.
OpDefinition asCall(OpDefinition definition)
{
    const auto bodyOf = [own = definition.body](const OpContext& context) {
        if (own)
            return Body{own.get(), own->mainGraph().id, attributesForBody(context.node(), *own)};
        return Body{&context.model(), context.model().function(context.node().op)->id, context.node().attributes};
    };
    definition.traits = 1U << static_cast<unsigned>(Trait::Native);
    definition.rule = [bodyOf](ShapeContext& c) { c.setOutputs(c.infer(bodyOf(c), c.inputs())); };
    definition.kernel = [bodyOf](KernelContext& c) { c.setOutputs(c.runtime().call(bodyOf(c), c.allData())); };
    return definition;
}

std::string refusalOf(const OpId& op)
{
    const auto explain = dialectOf(op.domain).explainRefusal;
    return explain ? explain(op) : "";
}

[[noreturn]] void refuseTarget(const OpId& from, const OpId& as)
{
    std::vector<std::string> names;
    for (const OpDefinition* definition : Registry::builtIns()) {
        if (definition->domain == as.domain)
            names.push_back(definition->name);
    }
    const std::string closest = closestName(as.name, names);
    if (closest == as.name)
        throw Invalid(tr("%1 cannot be mapped to %2, which opset %3 does not have", from, as, as.version));
    const std::optional<OpId> meant = closest.empty() ? Registry::namesake(as) : OpId{as.domain, closest};
    if (meant)
        throw Invalid(tr("%1 cannot be mapped to %2, which opscope does not know; did you mean %3?", from, as, *meant));
    throw Invalid(tr("%1 cannot be mapped to %2, which opscope does not know", from, as));
}

} // namespace

struct Registry::Mapped {
    Mapping mapping;
    OpDefinition definition;
    const Signature* signature;
};

ResolvedOp Registry::builtIn(const OpId& op)
{
    for (const OpDefinition* definition : definitionsNamed(op.name)) {
        if (definition->domain != op.domain || !definition->covers(op.version) || isTooNew(op))
            continue;
        if (const Signature* signature = definition->signature ? definition->signature.get() : standardSignature(op))
            return {definition, signature};
    }
    return {nullptr, standardSignature(op)};
}

std::vector<const OpDefinition*> Registry::builtIns()
{
    std::vector<const OpDefinition*> definitions;
    for (const auto& definition : builtInOps().table.definitions())
        definitions.push_back(definition.get());
    return definitions;
}

ResolvedOp Registry::resolve(const OpId& op) const
{
    const ResolvedOp known = builtIn(op);
    const ResolvedOp mapped = known ? ResolvedOp() : resolveMapping(op);
    return mapped ? mapped : known;
}

ResolvedOp Registry::resolve(const Model& model, const OpId& op) const
{
    static const OpDefinition call = asCall({.domain = "", .name = "", .category = Category::Control});
    // A file's own function is what the file means, except in the standard's domain, where runtimes prefer their op.
    if (model.function(op) && !(isStandard(op) && builtIn(op)))
        return {&call, openSignature()};
    return resolve(op);
}

ResolvedOp Registry::resolveMapping(const OpId& op) const
{
    for (auto entry = m_mapped.rbegin(); entry != m_mapped.rend(); ++entry) {
        const OpDefinition& definition = (*entry)->definition;
        if (definition.name == op.name && definition.domain == op.domain && definition.covers(op.version))
            return {&definition, (*entry)->signature};
    }
    return {};
}

void Registry::addMapping(Mapping mapping)
{
    OpDefinition definition{mapping.from.domain, mapping.from.name, mapping.firstVersion, mapping.lastVersion};
    const Signature* signature = openSignature();
    if (mapping.as) {
        mapping.as->version = isStandard(*mapping.as) ? mapping.opset : mapping.as->version;
        const ResolvedOp target = builtIn(*mapping.as);
        if (!target)
            refuseTarget(mapping.from, *mapping.as);
        if (target.has(Trait::Native) || target.has(Trait::Stateful))
            throw Unsupported(tr("%1 cannot be mapped to %2, which steers the run", mapping.from, *mapping.as));
        definition.category = target.definition->category;
        definition.traits = target.definition->traits;
        definition.expansion = [as = *mapping.as](Expander& e) {
            // Defaults, the node's notes and TensorFlow's type attributes mean nothing to an op that does not have
            // them.
            Attributes attributes = attributesWithDefaults(e.node());
            std::erase_if(attributes, [&](const Attribute& attribute) {
                return !builtIn(as).signature->attribute(attribute.name) &&
                       (!e.hasAttribute(attribute.name) || attribute.name.starts_with('_') ||
                        attribute.value.kind() == AttributeKind::Type);
            });
            e.setOutputs(e.checked(as, e.inputs(), attributes, e.outputCount()));
        };
    } else if (mapping.body) {
        definition.body = mapping.body;
        definition = asCall(std::move(definition));
    } else {
        throw Invalid(tr("the mapping of %1 names no op and has no body", mapping.from));
    }

    std::erase_if(m_mapped, [&](const auto& old) {
        const Mapping& other = old->mapping;
        return other.from.domain == mapping.from.domain && other.from.name == mapping.from.name &&
               definition.covers(other.firstVersion) && definition.covers(other.lastVersion);
    });
    m_mapped.push_back(std::make_shared<const Mapped>(Mapped{std::move(mapping), std::move(definition), signature}));
}

void Registry::removeMapping(size_t index)
{
    m_mapped.erase(m_mapped.begin() + static_cast<ptrdiff_t>(index));
}

std::vector<Mapping> Registry::mappings() const
{
    std::vector<Mapping> all;
    all.reserve(m_mapped.size());
    for (const auto& entry : m_mapped)
        all.push_back(entry->mapping);
    return all;
}

void Registry::addRule(PatternRule rule)
{
    const auto old = std::ranges::find(m_rules, rule.name, &PatternRule::name);
    (old == m_rules.end() ? m_rules.emplace_back() : *old) = std::move(rule);
}

void Registry::removeRule(const std::string& name)
{
    std::erase_if(m_rules, [&](const PatternRule& rule) { return rule.name == name; });
}

std::optional<OpId> Registry::namesake(const OpId& op)
{
    for (const OpDefinition* definition : definitionsNamed(op.name)) {
        OpId other{definition->domain, op.name, isStandard({definition->domain}) ? libraryOpset : 1};
        const ResolvedOp resolved = builtIn(other);
        // TensorFlow and ONNX both have a Pad, say, and mean different things by it.
        if (other.domain != op.domain && !standardSignature(op) && refusalOf(op).empty() && resolved &&
            !resolved.has(Trait::Native) && !resolved.has(Trait::Stateful))
            return other;
    }
    return std::nullopt;
}

std::string Registry::explainUnsupported(const OpId& op)
{
    if (std::string refusal = refusalOf(op); !refusal.empty())
        return refusal;
    if (isTooNew(op))
        return tr("%1 is of opset %2, which is newer than any that opscope knows", op, op.version);
    if (const auto other = namesake(op))
        return tr("%1 is not supported; if it means %2, map it to that op", op, *other);
    if (anyVersionOf(op))
        return tr("%1 is not supported at opset %2; a mapping can define it", op, op.version);
    return tr("%1 is not supported; a mapping can define it", op);
}

bool hasRole(const Node& node, Role role)
{
    return hasRole(node, {role});
}

bool hasRole(const Node& node, std::initializer_list<Role> anyOf)
{
    const OpDefinition* op = anyVersionOf(node.op);
    return op && std::ranges::any_of(anyOf, [op](Role role) { return op->has(role); });
}

Tensor storedTensor(const Model& model, ValueId value)
{
    const Node* node = model.producer(value);
    if (!node)
        return model.value(value).initializer;
    const AttributeValue* held = hasRole(*node, Role::Constant) ? findAttribute(node->attributes, "value") : nullptr;
    return held && held->kind() == AttributeKind::Tensor && !held->isList() ? held->toTensor() : Tensor();
}

const std::string& familyOf(const OpId& op)
{
    const OpDefinition* definition = anyVersionOf(op);
    return definition ? definition->family : op.name;
}

} // namespace opscope
