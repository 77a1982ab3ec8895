#pragma once

#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/ops/op_table.h"

// A node's inputs are its layer's bottoms, as many as the attribute `bottoms` says, and then its weights.

namespace opscope::caffe {

/// The ports and `attributes` are as in a signature, without types for the former.
OpTable::Entry layer(OpTable& table, const char* name, const std::vector<std::string>& inputs,
                     const std::string& attributes, Expansion expansion,
                     const std::vector<std::string>& outputs = {"top"});
/// Old files pad a weight's shape with ones. Without weights, inference goes on with the shape alone.
Term weight(Expander& e, size_t index, const Dims& shape);
void requireBottoms(const OpContext& c, int64_t count);
int64_t axisOf(const Expander& e, const char* name = "axis");
/// With the axes before `axis` made one, and the rest.
Term asMatrix(const Term& x, int64_t axis);

void defineDetection(OpTable& table);
void defineElementwise(OpTable& table);
void defineShapes(OpTable& table);
void defineWeighted(OpTable& table);
void defineWindows(OpTable& table);

} // namespace opscope::caffe
