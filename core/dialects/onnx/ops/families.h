#pragma once

// One file each, in the folders beside this.

#include "core/ops/op_table.h"

namespace opscope {

void defineActivations(OpTable& table);
void defineArithmetic(OpTable& table);
void defineAttention(OpTable& table);
void defineCasts(OpTable& table);
void defineConstants(OpTable& table);
void defineConvolutions(OpTable& table);
void defineDetection(OpTable& table);
void defineEinsum(OpTable& table);
void defineIfAndLoop(OpTable& table);
void defineIndexing(OpTable& table);
void defineLogic(OpTable& table);
void defineLosses(OpTable& table);
void defineMatrixOps(OpTable& table);
void defineNgrams(OpTable& table);
void defineNormalizations(OpTable& table);
void defineOptionals(OpTable& table);
void definePadding(OpTable& table);
void definePools(OpTable& table);
void defineProducts(OpTable& table);
void defineQuantization(OpTable& table);
void defineQuantizedLayers(OpTable& table);
void defineRandomOps(OpTable& table);
void defineRearrangements(OpTable& table);
void defineRecurrentLayers(OpTable& table);
void defineReductions(OpTable& table);
void defineReshapes(OpTable& table);
void defineRemovedOps(OpTable& table);
void defineResize(OpTable& table);
void defineSampling(OpTable& table);
void defineScan(OpTable& table);
void defineSelections(OpTable& table);
void defineSequences(OpTable& table);
void defineSignalOps(OpTable& table);
void defineSlices(OpTable& table);
void defineSoftmax(OpTable& table);
void defineStateSpaceLayers(OpTable& table);
void defineStrings(OpTable& table);
void defineUnaryMath(OpTable& table);

namespace ml {
inline constexpr const char* domain = "ai.onnx.ml";

void defineEncoders(OpTable& table);
void defineLinearModels(OpTable& table);
void defineMaps(OpTable& table);
void definePreprocessors(OpTable& table);
void defineSupportVectorMachines(OpTable& table);
void defineTreeEnsembles(OpTable& table);
} // namespace ml

/// The ops that ONNX Runtime's tools write. Their definition is what its CPU kernels do.
namespace microsoft {
inline constexpr const char* domain = "com.microsoft";

void defineActivations(OpTable& table);
void defineAttention(OpTable& table);
void defineExperts(OpTable& table);
void defineFusions(OpTable& table);
void defineGroupQueryAttention(OpTable& table);
void defineNormalizations(OpTable& table);
void definePackedWeights(OpTable& table);
void defineQuantizedOps(OpTable& table);
void defineRotaryEmbedding(OpTable& table);
} // namespace microsoft

} // namespace opscope
