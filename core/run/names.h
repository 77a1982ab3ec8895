#pragma once

// The names by which users refer to the values of the main graph.

#include "core/ir/model.h"

namespace opscope {

enum class Use : uint8_t { Fed, Fetched };

/// Looks among the ports (inputs first when fed, outputs first when fetched), then among the values. In TensorFlow,
/// "x" and "x:0" are the same. Throws Invalid, suggesting a name that is close.
ValueId findValue(const Model& model, const std::string& name, Use use);

/// The name of an input's port, or else the value's own.
std::string valueName(const Model& model, ValueId value);

/// The inputs that have no default, in order.
std::vector<ValueId> requiredInputs(const Model& model);

} // namespace opscope
