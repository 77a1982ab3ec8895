#pragma once

#include "importers/open_model.h"

namespace opscope {

/// Shows the main window, on a model if `modelPath` is not empty, and returns the exit status once it is closed.
/// `mappingsPath` may name op mappings to start with. Throws Error if they cannot be read, or there is no display.
int runWindow(int argc, char** argv, const std::string& modelPath, const std::string& mappingsPath = {}, const OpenOptions& options = {});

} // namespace opscope
