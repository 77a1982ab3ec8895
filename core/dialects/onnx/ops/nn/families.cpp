#include "core/dialects/onnx/ops/nn/families.h"

#include "core/dialects/onnx/dialect.h"

namespace opscope {

void defineOnnxNetworkOps(OpTable& table)
{
    defineProducts(table);
    defineConvolutions(table);
    definePools(table);
    defineSoftmax(table);
    defineNormalizations(table);
    defineResize(table);
    defineSampling(table);
    defineDetection(table);
    defineLosses(table);
    defineQuantizedLayers(table);
    defineAttention(table);
    defineStateSpaceLayers(table);
    defineEinsum(table);
    defineRecurrentLayers(table);
}

} // namespace opscope
