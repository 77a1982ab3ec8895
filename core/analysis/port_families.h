#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// A name with a star for each number in it, as in "layers.*".
std::string stemOf(std::string_view name);

/// Inputs or outputs that are listed as one.
struct PortFamily {
    /// As in "past_key_values.*.key". That of a port that stands alone is its own.
    std::string name;
    /// Their places among the ports.
    std::vector<size_t> members;
};

/// Four or more ports of one type and rank, whose names differ only in numbers, are a family. Any other stands alone.
/// They come in the order of their first members.
std::vector<PortFamily> familiesOf(const std::vector<Port>& ports, const std::function<const Fact&(ValueId)>& factOf);

} // namespace opscope
