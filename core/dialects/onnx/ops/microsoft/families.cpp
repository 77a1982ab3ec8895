#include "core/dialects/onnx/ops/microsoft/families.h"

#include "core/dialects/onnx/dialect.h"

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
