#include "core/ops/families.h"

namespace opscope {

void defineOnnxMathOps(OpTable&) {}

} // namespace opscope
