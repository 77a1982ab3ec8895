#pragma once

#include "core/ir/model.h"
#include "core/ops/registry.h"

#include <unordered_map>

namespace opscope {

/// What is known of a model's values before a run, and why some of its nodes cannot run.
struct Facts {
    /// Inside a function, what holds for every call.
    std::unordered_map<ValueId, Fact> values;
    /// For each node that is invalid or uses something unsupported, the cause. Unsupported ops are not listed.
    std::unordered_map<NodeId, std::string> problems;
    std::unordered_map<NodeId, Ambiguity> ambiguities;
    /// Set if these are proven facts; see proven_facts.h. They take the sizes of inputs from here, no name of a size
    /// from the file, and nothing from a node that is in doubt.
    std::shared_ptr<const std::unordered_map<ValueId, Fact>> provenInputs;

    /// A fact that says nothing if there is no other.
    const Fact& of(ValueId value) const;
    std::vector<Fact> ofInputs(const Node& node) const;
    /// Whether the node has no problem, and its result is in no doubt.
    bool isSound(NodeId node) const;
};

/// Infers types, shapes and small constants in every graph. Reads no weights.
Facts inferFacts(const Model& model, const Registry& registry);

/// The same in place of `facts`, which stay proven ones if they are.
void inferAgain(const Model& model, const Registry& registry, Facts& facts);
/// Infers one node again, and its subgraphs, from the facts of its inputs.
void inferNode(const Model& model, const Registry& registry, const Node& node, Facts& facts);

/// What is known of a value that no node makes: a weight or an input.
Fact sourceFact(const Model& model, const Value& value);

} // namespace opscope
