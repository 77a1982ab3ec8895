#pragma once

#include "core/analysis/findings.h"
#include "core/rewrite/conversion.h"

namespace opscope {

/// What a converted model can be written as.
struct Target {
    /// As in "ONNX".
    std::string title;
    /// As Goal::dialect.
    std::string dialect;
    /// Of its files.
    std::string ending;
    /// The nodes of the result that keep it from being written, each with the reason. Unsupported ops come first,
    /// since what follows them is often left only because their results are unknown.
    std::vector<Finding> (*obstacles)(const Conversion& conversion, const Registry& registry);
    int (*opset)(const PassContext& context);
    /// Writes atomically, and returns the files. `source` is the model that was converted.
    std::vector<std::string> (*write)(const Model& model, const Facts& facts, int opset, const std::string& path,
                                      const Model& source);
};

/// Those of importers/frameworks.cpp. The first is the default.
std::vector<Target>& targets();

/// The one that writes what the goal leads to.
const Target& targetOf(const Goal& goal);

/// The opset at which to write the result. Throws Unsupported, with the nodes and the reasons, if it cannot be.
int exportOpset(const Conversion& conversion, const Registry& registry);

} // namespace opscope
