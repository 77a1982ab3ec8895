#pragma once

#include "core/ir/tensor.h"

namespace opscope {

/// The tensors that another runtime computed. They are read one at a time, since all together may not fit in memory.
struct Recording {
    std::string path{};
    std::vector<std::string> names{};
    /// Takes a position in `names`. Any thread may call it.
    std::function<Tensor(size_t)> read{};
};

} // namespace opscope
