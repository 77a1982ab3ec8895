// Replaces an ONNX node by an earlier one, of its graph or one around it, with the same op, attributes and inputs. The
// two inputs of a commutative op may come in either order, and equal small constants count as one input. Last, equal
// weights of any size are merged themselves.
// Leaves ops with random results, state or subgraphs, three or more inputs in another order, which round differently,
// and weights that can be fed.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ir/editor.h"
#include "core/ir/walk.h"
#include "core/ops/default_attributes.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>
#include <cstring>
#include <set>
#include <unordered_set>

namespace opscope {
namespace {

/// Text that is the same for two tensors only if they are, bit for bit. Empty for a large one, or one of strings.
std::string fingerprint(const Tensor& tensor)
{
    if (!tensor || tensor.size() > Fact::mostElements || holdsStrings(tensor.dtype()))
        return {};
    std::string text = toString(tensor) + '=';
    if (tensor.size() > 0)
        text.append(static_cast<const char*>(tensor.data()), tensor.size() * elementSize(tensor.dtype()));
    return text;
}

/// Appends a part so that its end cannot be mistaken.
void append(std::string& key, const std::string& part)
{
    key += std::to_string(part.size()) + ':' + part;
}

/// False for an attribute that is too large or of a kind that is not compared.
bool appendAttribute(std::string& key, const Attribute& attribute)
{
    const AttributeValue& value = attribute.value;
    append(key, attribute.name);
    append(key, std::to_string(value.size()));
    for (size_t i = 0; i < value.size(); ++i) {
        switch (value.kind()) {
        case AttributeKind::Int: append(key, std::to_string(value.toInts()[i])); break;
        case AttributeKind::Float: append(key, numberText(value.toFloats()[i])); break;
        case AttributeKind::String: append(key, value.toTexts()[i]); break;
        case AttributeKind::Tensor:
            if (fingerprint(value.toTensors()[i]).empty())
                return false;
            append(key, fingerprint(value.toTensors()[i]));
            break;
        default: return false;
        }
    }
    return true;
}

/// Text that is the same for two nodes only if they compute the same; empty for a node that is not compared.
std::string keyOf(const PassContext& context, const Node& node)
{
    const OpDefinition& definition = *Registry::builtIn(node.op).definition;
    std::vector<std::string> inputs;
    for (const ValueId input : node.inputs) {
        const std::string constant = fingerprint(constantOf(context, input));
        inputs.push_back(constant.empty() ? std::to_string(static_cast<uint64_t>(input)) : constant);
    }
    if (inputs.size() == 2 && definition.commutes(context.facts.of(node.inputs.front()).dtype))
        std::ranges::sort(inputs);

    std::string key = node.op.name + ' ' + std::to_string(definition.firstVersion) + ' ';
    for (const ValueId output : node.outputs)
        key += output == ValueId::None ? '-' : '+';
    for (const std::string& input : inputs)
        append(key, input);
    key += ';';
    Attributes attributes = attributesWithDefaults(node);
    std::ranges::sort(attributes, {}, &Attribute::name);
    const auto isAppended = [&](const Attribute& attribute) { return appendAttribute(key, attribute); };
    return std::ranges::all_of(attributes, isAppended) ? key : std::string();
}

class DuplicateMerger {
public:
    explicit DuplicateMerger(const PassContext& context) : m_context(context), m_model(context.model) {}

    std::optional<Rewrite> operator()(const Node& node)
    {
        // What a wide node reads is merged when that is visited.
        if (node.inputs.size() > wideCount) {
            if (std::optional<Rewrite> rewrite = merge(node, predecessors(m_model, node, Edges::Data)))
                return rewrite;
        }
        const Node* reader = earlierTwin(node) ? wideReaderOf(m_model, node) : nullptr;
        const bool isLeft = reader && (m_plainReaders.contains(reader->id) || isPlain(m_context, *reader));
        if (isLeft)
            m_plainReaders.insert(reader->id);
        return isLeft ? std::nullopt : merge(node, {node.id});
    }

private:
    const Node* earlierTwin(const Node& node)
    {
        // An Identity that is still there gives a graph's output a node of its own.
        const std::string key = node.op.name == "Identity" || !isPlain(m_context, node) ? "" : keyOf(m_context, node);
        if (key.empty())
            return nullptr;
        for (const Node* inside = &node; inside; inside = m_model.find(m_model.graph(inside->graph).owner).get()) {
            const auto found = m_seen.find({inside->graph, key});
            if (found != m_seen.end() && found->second != node.id && m_model.find(found->second))
                return &m_model.node(found->second);
        }
        m_seen[{node.graph, key}] = node.id;
        return nullptr;
    }

    std::optional<Rewrite> merge(const Node& anchor, const std::vector<NodeId>& candidates)
    {
        Rewriter rewriter(m_context, anchor, isPlain);
        std::unordered_set<NodeId> merged;
        std::string description;
        for (const NodeId id : candidates) {
            const Node& duplicate = m_model.node(id);
            const Node* kept = earlierTwin(duplicate);
            if (!kept || merged.contains(kept->id) || !merged.insert(id).second)
                continue;
            addSource(rewriter.change(kept->id), duplicate);
            rewriter.remove(duplicate.id);
            for (size_t i = 0; i < duplicate.outputs.size(); ++i) {
                if (duplicate.outputs[i] != ValueId::None)
                    rewriter.forward(duplicate.outputs[i], kept->outputs[i]);
            }
            description = merged.size() > 1
                              ? tr("Nodes that compute the same as another are merged with it: %1", merged.size())
                              : tr("%1 computes the same as “%2”", duplicate.op.name, m_model.label(*kept));
        }
        return merged.empty() ? std::nullopt : std::optional(rewriter.finish("merge-duplicate", description));
    }

    const PassContext& m_context;
    const Model& m_model;
    /// A node that keeps its id may get other inputs, but still computes what its key says.
    std::map<std::pair<GraphId, std::string>, NodeId> m_seen;
    std::unordered_set<NodeId> m_plainReaders;
};

/// An order in which two weights of a graph tie only if they are equal, bit for bit. It seldom reads much of them.
struct ByContents {
    bool operator()(const Value* a, const Value* b) const
    {
        const auto kindOf = [](const Value* value) {
            return std::tuple(value->graph, value->initializer.dtype(), value->initializer.shape());
        };
        if (kindOf(a) != kindOf(b))
            return kindOf(a) < kindOf(b);
        const size_t bytes = a->initializer.size() * elementSize(a->initializer.dtype());
        return bytes > 0 && std::memcmp(a->initializer.data(), b->initializer.data(), bytes) < 0;
    }
};

std::optional<Rewrite> mergeConstants(const PassContext& context)
{
    const Model& model = context.model;
    std::set<const Value*, ByContents> firsts;
    std::unordered_map<ValueId, ValueId> kept;
    const auto keptFor = [&](ValueId id) {
        const auto [entry, isNew] = kept.try_emplace(id, id);
        if (isNew && id != ValueId::None && !model.isInput(id) && model.graphsReturning(id).empty()) {
            if (const Value& value = model.value(id); value.initializer && !holdsStrings(value.initializer.dtype()))
                entry->second = (*firsts.insert(&value).first)->id;
        }
        return entry->second;
    };

    Editor editor(model);
    for (const NodeId id : writtenNodes(model)) {
        const Node& node = model.node(id);
        if (std::ranges::all_of(node.inputs, [&](ValueId input) { return keptFor(input) == input; }))
            continue;
        Node changed = node;
        std::ranges::transform(changed.inputs, changed.inputs.begin(), keptFor);
        editor.put(std::move(changed));
    }
    Patch patch = editor.finish();
    if (patch.empty())
        return std::nullopt;
    const std::string description = tr("Constants that equal another are merged with it: %1", patch.values.size());
    return Rewrite{"merge-constants", description, std::move(patch)};
}

} // namespace

Pass mergeDuplicatesPass()
{
    return {"merge-duplicates", tr("Computes once what the graph computes twice."),
            [](const PassContext& context) { return onPlainNodes(context, DuplicateMerger(context)); }, mergeConstants};
}

} // namespace opscope
