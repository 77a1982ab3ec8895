#pragma once

#include "core/analysis/blocks/blocks.h"

namespace opscope {

std::vector<Recogniser> commonRecognisers();

} // namespace opscope
