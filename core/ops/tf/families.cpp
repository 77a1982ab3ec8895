#include "core/ops/tf/families.h"

#include "core/ops/families.h"

namespace opscope {

void defineTensorFlowOps(OpTable& table)
{
    tf::defineAssertions(table);
    tf::defineControlFlow(table);
    tf::defineSources(table);
    tf::defineVariables(table);
}

} // namespace opscope
