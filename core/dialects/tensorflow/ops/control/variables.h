#pragma once

#include "core/ops/expander.h"

namespace opscope::tf {

/// Whether a handle's node asks for a variable or table that no other node shares.
bool isAnonymous(const Node& node);

/// The key in Runtime::state() of the variable or table that the running node names: its shared name or else its own.
/// An anonymous one in a body is another each time.
std::string resourceName(const KernelContext& c);

/// What an op that reads or writes a variable means when its first input is the variable's value. Output 0 is what it
/// reads, or the variable's new value. Null for any other op.
const Expansion* valueForm(const OpId& op);

} // namespace opscope::tf
