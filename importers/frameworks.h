#pragma once

#include "core/ops/dialect.h"
#include "importers/file_format.h"

namespace opscope {

/// Adds a framework to the built-in ones. Only before any model is opened and any op is looked up.
void addFramework(Dialect dialect, const std::vector<Format>& formats);
std::span<const Format> formats();

} // namespace opscope
