#pragma once

#include "core/ops/definition.h"

namespace opscope {

/// A function in ONNX's text syntax, with the model that it parses to: its main graph is the function.
struct TextGraph {
    std::string text{};
    int opset = 17;
    /// Null if there is no text.
    std::shared_ptr<const Model> model{};
};

/// A small graph to look for, and perhaps one with as many inputs and outputs to put in its place.
struct PatternRule {
    std::string name;
    TextGraph find;
    TextGraph replace{};
};

/// A user's word on what an op means. It makes an unknown op run and convert; for a known op it changes only how the
/// op is converted.
struct Mapping {
    /// The version plays no part.
    OpId from;
    int firstVersion = 1;
    int lastVersion = OpDefinition::anyLaterVersion;
    /// The ONNX opset that `body` is written in, and the version of an ONNX op in `as`.
    int opset = 17;

    /// Either a built-in op that takes the same inputs and attributes...
    std::optional<OpId> as{};
    /// ...or a function in ONNX's text syntax, with the model that it parses to: its main graph is the function.
    std::string bodyText{};
    std::shared_ptr<const Model> body{};
};

} // namespace opscope
