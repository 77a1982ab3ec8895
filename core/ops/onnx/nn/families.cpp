#include "core/ops/onnx/nn/families.h"

#include "core/ops/families.h"

namespace opscope {

void defineOnnxNetworkOps(OpTable& table)
{
    defineProducts(table);
    defineConvolutions(table);
    definePools(table);
    defineSoftmax(table);
    defineNormalizations(table);
    defineResize(table);
}

} // namespace opscope
