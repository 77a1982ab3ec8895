#include "core/dialects/onnx/ops/microsoft/families.h"

#include "core/ops/families.h"

namespace opscope {

void defineMicrosoftOps(OpTable& table)
{
    microsoft::defineActivations(table);
    microsoft::defineAttention(table);
    microsoft::defineFusions(table);
    microsoft::defineGroupQueryAttention(table);
    microsoft::defineMatrixProducts(table);
    microsoft::defineNormalizations(table);
    microsoft::defineRotaryEmbedding(table);
}

} // namespace opscope
