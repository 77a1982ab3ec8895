#pragma once

// What TensorFlow's users have that is no graph, and how they get one.

#include "importers/source_file.h"

#include <filesystem>

namespace opscope {

/// Throws Unsupported, with advice, for a Keras file, a TensorFlow Lite model or a part of a checkpoint. `head` is how
/// the file begins.
void refuseTensorFlowRelative(const FileSlice& file, std::string_view head);

/// The file to read for a path: itself, or for a folder its SavedModel or its latest or only MetaGraph, or for the
/// prefix of a checkpoint its MetaGraph. Throws Error, with advice, for a folder or prefix that has none.
std::filesystem::path modelFileAt(const std::filesystem::path& path);

/// Whether `file` is the file at `path`, or one of the graph and checkpoint files of the TensorFlow model there.
bool isPartOf(const std::filesystem::path& file, const std::filesystem::path& path);

} // namespace opscope
