#include "core/ir/ids.h"

#include <atomic>

namespace opscope {
namespace {

std::atomic<uint64_t> lastId = 0;

} // namespace

NodeId newNodeId()
{
    return NodeId{++lastId};
}

ValueId newValueId()
{
    return ValueId{++lastId};
}

GraphId newGraphId()
{
    return GraphId{++lastId};
}

} // namespace opscope
