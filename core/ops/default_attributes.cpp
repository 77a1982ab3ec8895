#include "core/ops/default_attributes.h"

#include "core/base/error.h"
#include "core/ops/signature_catalog.h"

#include <algorithm>
#include <set>

namespace opscope {

Attributes attributesWithDefaults(const Node& node)
{
    Attributes attributes = node.attributes;
    if (const Signature* signature = standardSignature(node.op)) {
        for (const AttributeSpec& spec : signature->attributes) {
            if (spec.defaultValue && !findAttribute(attributes, spec.name))
                attributes.push_back({spec.name, *spec.defaultValue});
        }
    }
    return attributes;
}

Attributes attributesForBody(const Node& node, const Model& body)
{
    std::set<std::string> referred;
    for (const NodeId id : body.nodes()) {
        for (const Attribute& attribute : body.node(id).attributes) {
            if (attribute.value.kind() == AttributeKind::Reference)
                referred.insert(attribute.value.toText());
        }
    }
    Attributes attributes = attributesWithDefaults(node);
    const auto lacking =
        std::ranges::find_if(referred, [&](const std::string& name) { return !findAttribute(attributes, name); });
    const auto ignored = std::ranges::find_if(node.attributes, [&](const Attribute& attribute) {
        return !referred.contains(attribute.name) && !attribute.name.starts_with('_') &&
               attribute.value.kind() != AttributeKind::Type;
    });
    if (lacking != referred.end() && ignored != node.attributes.end())
        throw Invalid(tr("its mapping refers to the attribute “%1”, but the node has “%2”", *lacking, ignored->name));
    return attributes;
}

} // namespace opscope
