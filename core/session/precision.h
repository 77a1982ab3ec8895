#pragma once

// The jobs of core/precision, on a session's model and data set. Each refuses inputs that are mere random samples.

#include "core/precision/narrower.h"
#include "core/session/model_session.h"

namespace opscope {

/// For the conversion without any narrowing that it has.
Narrower makeNarrower(ModelSession session, DType type, Calibration calibration);
Study studyNarrowed(const ModelSession& session, const Model& narrow);

/// What keeps a repair from narrowing the products that another tool left wide.
Pins pinsOfWideLayers(const Study& study);

ConversionOptions withoutNarrowing(ConversionOptions options);
/// With `narrowsPorts`, inputs and outputs of float32 become float16.
ConversionOptions withNarrowing(const ConversionOptions& options, const Study& study, bool narrowsPorts);

/// The keyword argument, as a JSON object, with which ONNX Runtime's converter keeps the same nodes of the opened file
/// wide. Throws Invalid if that is no ONNX file, or does not name them.
std::string wideListOf(const Model& original, const Study& study);

/// What is narrow, the error and the size, in a sentence or two.
std::string summaryOf(const Study& study);

} // namespace opscope
