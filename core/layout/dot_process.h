#pragma once

namespace opscope {

/// Has the process that runs Graphviz load meanwhile, so that the first layout need not wait for it. Returns at once.
void prepareDot();

} // namespace opscope
