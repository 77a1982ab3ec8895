#include "core/analysis/provenance.h"

#include "core/base/text.h"

#include <algorithm>
#include <sstream>

namespace opscope {
namespace {

constexpr std::string_view sourcePrefix = "opscope.source.";
constexpr std::string_view outputPrefix = "opscope.output.";
constexpr const char* permutationSuffix = ".perm";

std::string keyOf(std::string_view prefix, size_t index)
{
    return std::string(prefix) + std::to_string(index);
}

const std::string* noteOf(const Node& node, const std::string& key)
{
    const auto found = std::ranges::find(node.metadata, key, &Metadata::value_type::first);
    return found == node.metadata.end() ? nullptr : &found->second;
}

} // namespace

Metadata withProvenance(const Model& source, const Model& converted, const Node& node)
{
    Metadata metadata = node.metadata;
    std::erase_if(metadata, [](const auto& entry) {
        return entry.first.starts_with(sourcePrefix) || entry.first.starts_with(outputPrefix);
    });
    size_t count = 0;
    for (const NodeId id : node.origins()) {
        if (source.find(id))
            metadata.emplace_back(keyOf(sourcePrefix, count++), source.label(source.node(id)));
    }
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs[i] == ValueId::None)
            continue;
        const Value& value = converted.value(node.outputs[i]);
        const ValueId original = source.find(value.id) ? value.id : value.relayoutOf;
        if (original == ValueId::None || !source.find(original))
            continue;
        metadata.emplace_back(keyOf(outputPrefix, i), source.value(original).name);
        if (original != value.id) {
            std::vector<std::string> axes;
            for (const int64_t axis : value.permutation)
                axes.push_back(std::to_string(axis));
            metadata.emplace_back(keyOf(outputPrefix, i) + permutationSuffix, join(axes, " "));
        }
    }
    return metadata;
}

std::vector<std::string> recordedSources(const Node& node)
{
    std::vector<std::string> labels;
    for (const auto& [key, label] : node.metadata) {
        if (key.starts_with(sourcePrefix))
            labels.push_back(label);
    }
    return labels;
}

std::optional<SourceTensor> recordedTensor(const Node& node, size_t output)
{
    const std::string* name = noteOf(node, keyOf(outputPrefix, output));
    if (!name)
        return std::nullopt;
    SourceTensor tensor{*name};
    if (const std::string* text = noteOf(node, keyOf(outputPrefix, output) + permutationSuffix)) {
        std::istringstream axes(*text);
        for (int64_t axis = 0; axes >> axis;)
            tensor.permutation.push_back(axis);
        if (!axes.eof() || !std::ranges::is_permutation(tensor.permutation, countUp(0, std::ssize(tensor.permutation))))
            return std::nullopt;
    }
    return tensor;
}

} // namespace opscope
