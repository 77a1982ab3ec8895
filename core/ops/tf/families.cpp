#include "core/ops/families.h"

namespace opscope {

void defineTensorFlowOps(OpTable&) {}

} // namespace opscope
