#include "core/ops/families.h"

namespace opscope {

void defineOnnxNetworkOps(OpTable&) {}

} // namespace opscope
