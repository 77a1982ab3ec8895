#pragma once

#include "core/rewrite/conversion.h"
#include "core/run/interpreter.h"

namespace opscope::test {

/// Says how a conversion first breaks one of its promises; empty if it keeps all:
/// - After each pass the outputs are the same, and so is each value of the main graph that kept its id. One that is a
///   relayout of another is its Transpose. No value is left that nothing makes.
/// - Undoing all steps gives the very records of the original, and redoing them those of the result.
std::string firstBrokenPromise(const Model& original, const Conversion& conversion, const std::vector<Feeds>& feeds);

} // namespace opscope::test
