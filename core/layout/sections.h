#pragma once

#include "core/layout/grouping.h"

namespace opscope {

/// A box or a group, while a graph is being grouped.
struct Part {
    /// noIndex for a group.
    size_t box = noIndex;
    GroupKind kind = GroupKind::Scope;
    /// Of a box, the scope that was too small to become a group. Empty for a section of parts that have no names.
    std::string name{};
    std::string scope{};
    std::vector<Part> parts{};
    size_t boxCount = 1;
    /// How many of the parts up to this one are read by later ones.
    size_t crossings = 0;
};

/// Gathers consecutive parts into sections if there are too many, cutting where the fewest values cross.
/// `isOverview` asks for few enough to fit on a screen.
void cutIntoSections(std::vector<Part>& parts, bool isOverview);

} // namespace opscope
