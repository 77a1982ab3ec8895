#pragma once

// How workspace files spell the members of enumerations, in their order. A released word never changes.

#include <array>

namespace opscope::workspace_words {

inline constexpr const char* format = "opscope-workspace";
inline constexpr std::array sources{"sample", "constant", "literal", "file", "held"};
inline constexpr std::array resizes{"stretch", "crop", "pad"};
inline constexpr std::array layouts{"auto", "nchw", "nhwc"};
inline constexpr std::array scales{"auto", "unit", "signed", "imagenet", "caffe", "bytes"};
inline constexpr std::array edits{"set-attribute", "set-constant",  "set-shape", "rename",      "bypass",
                                  "mark-output",   "unmark-output", "set-type",  "load-weight", "rewire",
                                  "insert",        "delete",        "replace",   "mark-input",  "set-layout",
                                  "add-control",   "remove-control"};
/// The attributes that users can edit are among these.
inline constexpr std::array attributeKinds{"int", "float", "string", "tensor", "graph", "function", "type"};

} // namespace opscope::workspace_words
