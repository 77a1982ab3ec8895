// The one list of frameworks. Every program links this file, and so has them before main() begins.

#include "core/dialects/caffe/dialect.h"
#include "core/dialects/onnx/dialect.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tflite/dialect.h"
#include "importers/caffe/formats.h"
#include "importers/onnx/formats.h"
#include "importers/tensorflow/formats.h"
#include "importers/tensorflow/graph_def_writer.h"
#include "importers/tflite/formats.h"

namespace opscope {
namespace {

const bool areAdded = [] {
    addFramework(onnxDialect(), onnxFormats(), {onnxTarget()});
    // Its ops become TensorFlow's, so its pass runs first.
    addFramework(tensorFlowLiteDialect(), tensorFlowLiteFormats());
    addFramework(tensorFlowDialect(), tensorFlowFormats(), {graphDefTarget()});
    addFramework(caffeDialect(), caffeFormats());
    return true;
}();

} // namespace
} // namespace opscope
