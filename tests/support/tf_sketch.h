#pragma once

#include "core/ir/model.h"

namespace opscope::test {

/// A TensorFlow graph from lines such as
///
///     x = input                 a float32 placeholder of two elements
///     p = flag                  a bool scalar placeholder
///     v = variable              a float32 reference variable of two elements
///     c = 2.5 ^after            a float32 scalar constant
///     y = AddV2 x c ^after      any op, with its inputs
///
/// and these outputs; with none, those that the importer chooses.
Model tfSketch(const std::vector<std::string>& lines, const std::vector<std::string>& outputs);

/// The lines of TensorFlow 1's guarded assert on the bool `condition`, under the scope "guard"; they end in
/// "guard/Merge".
std::vector<std::string> guardedAssert(const std::string& condition);

std::vector<std::string> operator+(std::vector<std::string> first, const std::vector<std::string>& second);

} // namespace opscope::test
