#pragma once

// The notes by which a node of a written file says what it came from. They are entries of its metadata; see
// docs/formats.md.

#include "core/ir/model.h"

namespace opscope {

/// A tensor of the file that was converted.
struct SourceTensor {
    std::string name;
    /// The written tensor is Transpose(that one, perm=permutation); empty if the two are equal.
    Ints permutation{};
};

/// The metadata of a node of `converted`, with notes that refer to `source` in place of any older ones.
Metadata withProvenance(const Model& source, const Model& converted, const Node& node);

/// The labels of the nodes that a node of a written file came from, with a call before the node inside its function.
std::vector<std::string> recordedSources(const Node& node);
/// What an output of a node of a written file stands for; nothing for a step on the way.
std::optional<SourceTensor> recordedTensor(const Node& node, size_t output);

} // namespace opscope
