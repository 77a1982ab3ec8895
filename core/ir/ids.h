#pragma once

#include <cstdint>

namespace opscope {

// Ids are unique in the process and never reused, so that selections, histories and caches can rely on them.
// Those made later are larger: sorting by id gives the order of the file.
enum class NodeId : uint64_t { None };
enum class ValueId : uint64_t { None };
enum class GraphId : uint64_t { None };

NodeId newNodeId();
ValueId newValueId();
GraphId newGraphId();

} // namespace opscope
