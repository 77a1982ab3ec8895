#pragma once

// One input of the fuzzer is a set of files. It is a protobuf message with a field for each, so that the mutator gets
// into the files that are messages themselves.

#include <string>
#include <string_view>
#include <vector>

namespace opscope::fuzz {

/// The path of each file in its folder; its field's number is its position, counted from 1.
const std::vector<std::string>& bundlePaths();

/// A field of bytes. Bundles and messages are made by joining them.
std::string field(int number, const std::string& bytes);
/// The field for one of bundlePaths().
std::string file(const std::string& path, const std::string& bytes);

/// A checkpoint's index has checksums, which no mutation would pass. Under this path it is a message of rows, each with
/// its key and its value, and is made into a table when it is unpacked.
inline constexpr const char* indexRows = "variables/index-rows";

/// Empties the folder, and writes the files into it.
void unpack(std::string_view bundle, const std::string& folder);

} // namespace opscope::fuzz
