#include "core/ops/families.h"

namespace opscope {

void defineOnnxTensorOps(OpTable&) {}

} // namespace opscope
