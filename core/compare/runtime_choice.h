#pragma once

#include <map>
#include <string>

namespace opscope {

/// One of the user's runtimes. It comes from their options or settings, and never from a model or a workspace.
struct RuntimeChoice {
    std::string python = "python3";
    /// "onnxruntime", "litert", "tensorflow", or the path of an adapter, which ends in ".py".
    std::string name{};
    /// Empty for the runtime's first.
    std::string provider{};
    std::map<std::string, std::string> options{};
    /// Seconds after which a run counts as hung.
    double patience = 120;
};

} // namespace opscope
