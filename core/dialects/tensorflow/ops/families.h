#pragma once

#include "core/ops/op_table.h"

namespace opscope::tf {

void defineArithmetic(OpTable& table);
void defineArrays(OpTable& table);
void defineAssertions(OpTable& table);
void defineAudioOps(OpTable& table);
void defineBeamSearch(OpTable& table);
void defineBitOps(OpTable& table);
void defineBlocks(OpTable& table);
void defineColors(OpTable& table);
void defineComplexOps(OpTable& table);
void defineControlFlow(OpTable& table);
void defineDetection(OpTable& table);
void defineDiagonals(OpTable& table);
void defineEinsum(OpTable& table);
void defineExampleOps(OpTable& table);
void defineFourierOps(OpTable& table);
void defineFusedOps(OpTable& table);
void defineGradients(OpTable& table);
void defineHashing(OpTable& table);
void defineJoining(OpTable& table);
void defineLayers(OpTable& table);
void defineLinearAlgebra(OpTable& table);
void defineLists(OpTable& table);
void defineLogic(OpTable& table);
void defineLosses(OpTable& table);
void defineMediaOps(OpTable& table);
void defineNumberTextOps(OpTable& table);
void definePatches(OpTable& table);
void defineQuantization(OpTable& table);
void defineRaggedOps(OpTable& table);
void defineRandomOps(OpTable& table);
void defineRearranging(OpTable& table);
void defineRecurrentOps(OpTable& table);
void defineReductions(OpTable& table);
void defineResizing(OpTable& table);
void defineSampling(OpTable& table);
void defineScattering(OpTable& table);
void defineSearching(OpTable& table);
void defineSegments(OpTable& table);
void defineShapes(OpTable& table);
void defineSlicing(OpTable& table);
void defineSources(OpTable& table);
void defineSparseOps(OpTable& table);
void defineSpecialFunctions(OpTable& table);
void defineStrings(OpTable& table);
void defineTables(OpTable& table);
void defineTextFormats(OpTable& table);
void defineTokenOps(OpTable& table);
void defineTransposedConvolutions(OpTable& table);
void defineUnary(OpTable& table);
void defineVariables(OpTable& table);
void defineWindows(OpTable& table);

} // namespace opscope::tf
