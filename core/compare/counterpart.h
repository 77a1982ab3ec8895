#pragma once

#include "core/compare/recording.h"
#include "core/compare/runtime_choice.h"
#include "core/ir/model.h"

#include <variant>

namespace opscope {

/// What a model is compared with.
using Counterpart = std::variant<Model, Recording, RuntimeChoice>;

} // namespace opscope
