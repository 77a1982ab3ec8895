#pragma once

#include <memory>

namespace opscope {

/// Uninitialised memory, aligned to a cache line; null if the system has none.
///
/// Touching fresh pages costs more than most ops do. So large blocks are cut from huge pages, and freed ones are kept
/// for the next tensor, up to a sixteenth of the machine's memory. mimalloc makes a first run that keeps every tensor
/// 1.7 times as slow.
std::shared_ptr<void> allocateElements(size_t bytes);

/// The machine's memory in bytes, or as much of it as this process may use.
size_t physicalMemory();

} // namespace opscope
