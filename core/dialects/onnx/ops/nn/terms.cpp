#include "core/dialects/onnx/ops/nn/terms.h"

#include "core/ops/tensors/casting.h"

namespace opscope {

Term widen(const Term& x)
{
    return cast(x, computeType(x.dtype()));
}

Term alongChannels(const Term& vector, int64_t rank)
{
    return unsqueeze(vector, countUp(1, rank - 1));
}

Term indicesBelow(const Term& count)
{
    Expander& e = count.expander();
    return e.op("Range", {e.index(0), reshape(count, Ints()), e.index(1)});
}

} // namespace opscope
