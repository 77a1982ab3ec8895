#include "core/ops/families.h"

namespace opscope {

void defineOnnxControlOps(OpTable&) {}

} // namespace opscope
