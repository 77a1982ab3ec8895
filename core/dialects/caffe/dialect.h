#pragma once

#include "core/ops/dialect.h"

namespace opscope {

inline constexpr const char* caffeDomain = "caffe";

Dialect caffeDialect();

} // namespace opscope
