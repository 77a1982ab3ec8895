#pragma once

// Finding which tensor of a checkpoint belongs to which node of a main graph.

#include "core/ir/model.h"

namespace opscope {

class Checkpoint;

namespace graphdef {
class MetaGraph;
}

/// The arguments of Checkpoint::tensor().
struct CheckpointKey {
    std::string key;
    std::string slice{};
    /// The restore op gives it the variable's shape.
    bool reshapes = false;
};

/// By the value that stands for the variable or table: one key for a variable, and those of a table's keys and values.
using CheckpointKeys = std::map<ValueId, std::vector<CheckpointKey>>;

/// `model` is the whole graph of `proto`. In TensorFlow 2, the object graph leads from each function's captured
/// inputs to their keys. For all else, the keys are those that the restore op reads; without such an op, the variables'
/// names. `checkpoint` is null if it cannot be opened.
CheckpointKeys findCheckpointKeys(const Model& model, const graphdef::MetaGraph& proto, Checkpoint* checkpoint);

} // namespace opscope
