#pragma once

#include "core/ir/node.h"
#include "importers/tflite/flat_file.h"

namespace opscope::lite {

/// Throws Unsupported for a type that opscope lacks.
DType typeOf(int code);
/// Gives `value` the tensor's type, shape, quantisation and elements. Throws Error, and keeps what it has given so far.
void readTensor(const FlatFile& file, const litefile::Tensor& tensor, Value& value);

} // namespace opscope::lite
