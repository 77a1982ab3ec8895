#pragma once

#include "views/graph/paint/highlights.h"
#include "views/graph/scene/scene.h"

namespace opscope {

/// A scene in Graphviz's language, with a cluster for each open group and an edge for each stub too.
QString dotOf(const Scene& scene, const Highlights& highlights);

} // namespace opscope
