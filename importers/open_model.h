#pragma once

#include "core/ir/model.h"

namespace opscope {

/// Opens a model of any supported format, which it tells from the content. Weights stay in the file until they are
/// read. A model with faults in it opens; for a file that is no model, the Error names the file and says what it is.
Model openModel(const std::string& path);

} // namespace opscope
