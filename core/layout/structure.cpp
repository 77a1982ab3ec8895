#include "core/layout/structure.h"

#include "core/ops/registry.h"

#include <algorithm>
#include <bit>

namespace opscope {
namespace {

size_t placeIn(const std::vector<size_t>& boxes, size_t box)
{
    const auto found = std::ranges::lower_bound(boxes, box);
    return found != boxes.end() && *found == box ? static_cast<size_t>(found - boxes.begin()) : noIndex;
}

uint64_t hashOfText(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

uint64_t hashOfAttribute(const Attribute& attribute)
{
    uint64_t hash = hashOfText(attribute.name);
    if (attribute.value.kind() == AttributeKind::Int) {
        for (const int64_t number : attribute.value.toInts())
            hash = mixHash(hash, static_cast<uint64_t>(number));
    } else if (attribute.value.kind() == AttributeKind::Float) {
        for (const float number : attribute.value.toFloats())
            hash = mixHash(hash, std::bit_cast<uint32_t>(number));
    } else if (attribute.value.kind() == AttributeKind::String && !attribute.name.ends_with("name")) {
        for (const std::string& text : attribute.value.toTexts())
            hash = mixHash(hash, hashOfText(text));
    }
    return hash;
}

/// Which boxes come before any of the layer's matrices, and are there for later layers as well.
std::vector<bool> sharedAmong(const Model& model, const Facts& facts, const Diagram& diagram,
                              const std::vector<size_t>& boxes)
{
    std::vector<bool> isEarly(boxes.size());
    for (size_t i = 0; i < boxes.size(); ++i) {
        const Diagram::Box& box = diagram.boxes[boxes[i]];
        isEarly[i] = std::ranges::none_of(box.insets, [&](const Diagram::Inset& inset) {
            const Fact& fact = facts.of(inset.value);
            return inset.kind == Diagram::Inset::Kind::Variable || (fact.shape && fact.rank() > 1);
        });
        for (size_t link = box.firstLink; link < box.endLink; ++link) {
            const size_t source = placeIn(boxes, diagram.links[link].from);
            isEarly[i] = isEarly[i] && (source >= i || isEarly[source]);
        }
    }
    std::vector<bool> isShared(boxes.size());
    const bool hasMatrices = std::find(isEarly.begin(), isEarly.end(), false) != isEarly.end();
    for (size_t i = boxes.size(); hasMatrices && i-- > 0;) {
        for (const ValueId output : model.node(diagram.boxes[boxes[i]].node).outputs) {
            for (const NodeId user : isEarly[i] ? model.users(output) : std::vector<NodeId>()) {
                const auto box = diagram.boxOfNode.find(user);
                const size_t reader = box == diagram.boxOfNode.end() ? i : placeIn(boxes, box->second);
                isShared[i] = isShared[i] || reader == noIndex || isShared[reader];
            }
        }
    }
    return isShared;
}

} // namespace

uint64_t structureOf(const Model& model, const Facts& facts, const Diagram::Box& box)
{
    const Node& node = model.node(box.node);
    uint64_t hash = hashOfText(node.op.name);
    for (const Attribute& attribute : node.attributes)
        hash += attribute.name.starts_with('_') ? 0 : hashOfAttribute(attribute);
    std::vector<ValueId> weights;
    std::ranges::transform(box.insets, std::back_inserter(weights), &Diagram::Inset::value);
    // A kernel may be made by other nodes.
    if (node.inputs.size() > 1 && hasRole(node, {Role::Filters, Role::MatrixProduct}) &&
        facts.of(node.inputs[1]).hasNumericShape())
        weights.push_back(node.inputs[1]);
    for (const ValueId weight : weights) {
        const Fact& fact = facts.of(weight);
        hash = mixHash(hash, static_cast<uint64_t>(fact.dtype));
        for (size_t axis = 0; fact.hasNumericShape() && axis < fact.dims().size(); ++axis)
            hash = mixHash(hash, static_cast<uint64_t>(fact.dims()[axis].number()));
    }
    return mixHash(hash, 1);
}

uint64_t structureOf(const Model& model, const Facts& facts, const Diagram& diagram, const std::vector<size_t>& boxes)
{
    std::vector<uint64_t> hashes(boxes.size());
    const std::vector<bool> isShared = sharedAmong(model, facts, diagram, boxes);
    uint64_t sum = 0;
    for (size_t i = 0; i < boxes.size(); ++i) {
        const Diagram::Box& box = diagram.boxes[boxes[i]];
        if (box.isShapeArithmetic || isShared[i])
            continue;
        hashes[i] = structureOf(model, facts, box);
        for (size_t link = box.firstLink; link < box.endLink; ++link) {
            const size_t from = diagram.links[link].from;
            const size_t source = placeIn(boxes, from);
            if (diagram.links[link].value != ValueId::None && !diagram.boxes[from].isShapeArithmetic)
                hashes[i] = mixHash(hashes[i], source == noIndex ? 0 : hashes[source]);
        }
        sum += hashes[i];
    }
    return sum;
}

} // namespace opscope
