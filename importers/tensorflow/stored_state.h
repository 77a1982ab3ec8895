#pragma once

// Giving a graph what TensorFlow's loader would: the values of its variables and tables, and the paths of its assets.

#include "core/ir/model.h"

#include <filesystem>

namespace opscope {

namespace graphdef {
class MetaGraph;
}

/// Gives each stored variable its tensor, as a lazy weight that is the one input of its node, and each stored table a
/// node in Graph::setup that fills it. A file that is missing or damaged becomes a fault of the model, and reading what
/// it should hold throws. `model` is the whole graph of `proto`.
void restoreCheckpoint(Model& model, const graphdef::MetaGraph& proto, const std::string& prefix);

/// Makes each node that stands for an asset a constant with the path of that file in `folder`. A name that leads out of
/// the folder, or to no file, becomes a fault of the node.
void locateAssets(Model& model, const graphdef::MetaGraph& proto, const std::filesystem::path& folder);

} // namespace opscope
