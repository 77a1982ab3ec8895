#pragma once

#include <cstddef>

namespace opscope {

class Model;

/// The most nodes that a model may have, as it is opened or after any step. The largest real ones have some 100,000.
inline constexpr size_t mostNodes = 2'000'000;

[[noreturn]] void refuseNodeCount();
[[noreturn]] void refuseNesting();

/// Throws LimitExceeded if calls and subgraphs nest too deeply, or if there are too many nodes with each call counted
/// as its body: functions that call each other twice over make a small file take for ever. A recursive call counts as
/// one.
void requireWithinLimits(const Model& model);

} // namespace opscope
