#pragma once

#include "core/compare/recording.h"
#include "core/ir/model.h"

#include <variant>

namespace opscope {

/// What a model is compared with.
using Counterpart = std::variant<Model, Recording>;

} // namespace opscope
