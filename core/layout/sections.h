#pragma once

#include "core/layout/part.h"

namespace opscope {

/// Gathers consecutive parts into sections if there are too many, cutting where a picture gets smaller, and
/// where the fewest values cross.
/// `isOverview` asks for few enough to fit on a screen.
void cutIntoSections(std::vector<Part>& parts, bool isOverview);

} // namespace opscope
