#pragma once

// Data for a model's values, from files and literals. Numbers of another type are converted when that loses nothing
// but rounding, and `notes` is told so. Any other mismatch is an Error that says what was expected and what came.

#include "core/ops/registry.h"
#include "core/run/interpreter.h"

namespace opscope {

/// From an .npz keyed by the names of values, or a folder of input_N.pb for the inputs that have no default.
Feeds readFeeds(const Model& model, const std::string& path, std::vector<std::string>* notes = nullptr,
                const Registry& registry = {});

using DataByName = std::vector<std::pair<std::string, Data>>;
Feeds fitFeeds(const Model& model, const DataByName& given, std::vector<std::string>* notes, const Registry& registry);

/// From an .npy, an ONNX .pb, a CSV file, an .npz that holds one array or one with the value's name, or a folder of
/// input_N.pb. A JPEG, PNG or WAV file becomes one string.
Data readFeed(const Model& model, ValueId value, const Fact& wanted, const std::string& path,
              std::vector<std::string>* notes = nullptr);

/// From a literal; see parseLiteral(). A string needs no quotes, and one element no brackets.
Data parseFeed(const Model& model, ValueId value, const Fact& wanted, std::string_view literal);

} // namespace opscope
