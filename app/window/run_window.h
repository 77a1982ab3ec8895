#pragma once

#include "importers/open_model.h"

namespace opscope {

/// Shows the window, with a tab for each of these models and workspaces, and returns the exit status once it is closed.
/// `mappingsPath` may name op mappings to start with, and `inputsPath` inputs on which the last model is run. Throws
/// Error if the mappings cannot be read, or there is no display.
int runWindow(int argc, char** argv, const std::vector<std::string>& paths, const std::string& mappingsPath = {},
              const OpenOptions& options = {}, const std::string& inputsPath = {});

/// The same with one model, or with none if `modelPath` is empty.
inline int runWindow(int argc, char** argv, const std::string& modelPath, const std::string& mappingsPath = {},
                     const OpenOptions& options = {})
{
    return runWindow(argc, argv, std::vector<std::string>(modelPath.empty() ? 0 : 1, modelPath), mappingsPath, options);
}

} // namespace opscope
