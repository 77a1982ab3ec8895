#pragma once

#include "core/ops/dialect.h"

namespace opscope {

Dialect tensorFlowLiteDialect();

} // namespace opscope
