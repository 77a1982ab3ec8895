#pragma once

#include "importers/source_file.h"

#include <vector>

namespace opscope {

/// Whether the file begins like a zip or tar archive, or a compressed one.
bool isArchive(const FileSlice& file);

/// Unpacks the SavedModel in an archive into a temporary folder, which lasts as long as the result: the path of its
/// saved_model.pb. Null if the archive holds none. Throws Error if it holds several, or is damaged or too large.
std::shared_ptr<const std::string> unpackSavedModel(const std::string& path);
/// The names of the TensorFlow Lite models in an archive, such as MediaPipe's .task files.
std::vector<std::string> liteModelsIn(const std::string& path);
/// The path of one member, which lasts as long as the result.
std::shared_ptr<const std::string> unpackMember(const std::string& path, const std::string& member);

} // namespace opscope
