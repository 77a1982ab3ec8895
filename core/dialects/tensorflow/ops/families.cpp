#include "core/dialects/tensorflow/ops/families.h"

#include "core/dialects/tensorflow/dialect.h"

namespace opscope {

void defineTensorFlowOps(OpTable& table)
{
    tf::defineArithmetic(table);
    tf::defineArrays(table);
    tf::defineAssertions(table);
    tf::defineAudioOps(table);
    tf::defineBeamSearch(table);
    tf::defineBitOps(table);
    tf::defineBlocks(table);
    tf::defineColors(table);
    tf::defineComplexOps(table);
    tf::defineControlFlow(table);
    tf::defineDetection(table);
    tf::defineDiagonals(table);
    tf::defineEinsum(table);
    tf::defineExampleOps(table);
    tf::defineFourierOps(table);
    tf::defineFusedOps(table);
    tf::defineGradients(table);
    tf::defineHashing(table);
    tf::defineJoining(table);
    tf::defineLayers(table);
    tf::defineLinearAlgebra(table);
    tf::defineLists(table);
    tf::defineLogic(table);
    tf::defineLosses(table);
    tf::defineMediaOps(table);
    tf::defineNumberTextOps(table);
    tf::definePatches(table);
    tf::defineQuantization(table);
    tf::defineRaggedOps(table);
    tf::defineRandomOps(table);
    tf::defineRearranging(table);
    tf::defineRecurrentOps(table);
    tf::defineReductions(table);
    tf::defineResizing(table);
    tf::defineSampling(table);
    tf::defineScattering(table);
    tf::defineSearching(table);
    tf::defineSegments(table);
    tf::defineShapes(table);
    tf::defineSlicing(table);
    tf::defineSources(table);
    tf::defineSparseOps(table);
    tf::defineSpecialFunctions(table);
    tf::defineStrings(table);
    tf::defineTables(table);
    tf::defineTextFormats(table);
    tf::defineTokenOps(table);
    tf::defineTransposedConvolutions(table);
    tf::defineUnary(table);
    tf::defineVariables(table);
    tf::defineWindows(table);
}

} // namespace opscope
