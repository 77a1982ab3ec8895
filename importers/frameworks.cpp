// The one list of frameworks. Every program links this file, and so has them before main() begins.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/tensorflow/dialect.h"
#include "importers/onnx/formats.h"
#include "importers/tensorflow/formats.h"

namespace opscope {
namespace {

const bool areAdded = [] {
    addFramework(onnxDialect(), onnxFormats(), {onnxTarget()});
    addFramework(tensorFlowDialect(), tensorFlowFormats());
    return true;
}();

} // namespace
} // namespace opscope
