#pragma once

#include "core/ir/model.h"
#include "importers/protobuf/skeleton.h"

namespace opscope {

namespace graphdef {
class Graph;
}

/// Reads a binary GraphDef with its function library. What is wrong inside it becomes a fault of a node.
Model readGraphDef(const FileSlice& file);

/// `info` gives the path and the format.
Model readGraphDef(const graphdef::Graph& proto, const StoredTensors& stored, ModelInfo info);

} // namespace opscope
