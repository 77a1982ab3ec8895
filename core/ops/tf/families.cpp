#include "core/ops/tf/families.h"

#include "core/ops/families.h"

namespace opscope {

void defineTensorFlowOps(OpTable& table)
{
    tf::defineArithmetic(table);
    tf::defineArrays(table);
    tf::defineAssertions(table);
    tf::defineBlocks(table);
    tf::defineControlFlow(table);
    tf::defineJoining(table);
    tf::defineLayers(table);
    tf::defineLists(table);
    tf::defineLogic(table);
    tf::defineReductions(table);
    tf::defineShapes(table);
    tf::defineSlicing(table);
    tf::defineSources(table);
    tf::defineUnary(table);
    tf::defineVariables(table);
    tf::defineWindows(table);
}

} // namespace opscope
