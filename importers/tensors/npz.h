#pragma once

// numpy's .npz archives. Errors name the file.

#include "core/compare/recording.h"
#include "core/ir/data.h"

namespace opscope {

using NamedTensors = std::vector<std::pair<std::string, Tensor>>;

/// In the order of the archive, which may be compressed.
NamedTensors readNpz(const std::string& path);
/// The same, with each array left in the file until it is asked for.
Recording openNpz(const std::string& path);

/// Atomic. Of entries with one name, the first is kept.
void writeNpz(const NamedTensors& tensors, const std::string& path);

/// Adds the tensors in `data`: "name" for a tensor or an optional, "name[0]" and so on for a sequence, and
/// "name.keys" and "name.values" for a map.
void addTensors(NamedTensors& tensors, const std::string& name, const Data& data);

} // namespace opscope
